"""The workflows of a loaded config entry, which features build on and surfaces call."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from .base.errors import NotLoadedError
from .base.listeners import Listeners
from .base.options import Options
from .base.status import BrainStatus
from .base.store.file import Stored, StoreFile
from .checks.snapshots import Snapshots
from .const import DOMAIN
from .findings.checking import Checks
from .findings.guesses import Guesses
from .findings.memory import Memory
from .findings.workflow import Findings
from .history.presses import Presses
from .history.tracks.workflow import Cues
from .language.briefings import Briefings
from .language.models import Models
from .proposals.offers import Offers
from .proposals.protection.workflow import Protection
from .proposals.workflow import Proposals
from .renames import Renames
from .replay.workflow import Replays
from .writer import Writer

type BrainEntry = ConfigEntry[Runtime]


@dataclass(frozen=True, slots=True, kw_only=True)
class Runtime:
    """The workflows that all share are fields. Any other is looked up by its class."""

    hass: HomeAssistant
    entry: ConfigEntry
    status: BrainStatus
    presses: Presses
    cues: Cues
    replays: Replays
    writer: Writer
    snapshots: Snapshots
    checks: Checks
    findings: Findings
    guesses: Guesses
    memory: Memory
    models: Models
    briefings: Briefings
    offers: Offers
    proposals: Proposals
    protection: Protection
    renames: Renames
    # What is read at set-up, started after it, and deleted when brAIn is removed.
    stores: list[Stored]
    on_load: Listeners[[]] = field(default_factory=Listeners)
    on_start: list[Callable[[], None]] = field(default_factory=list)
    on_erase: Listeners[[]] = field(default_factory=Listeners)
    # The types of what features keep in an edit's `origin`, by its key there.
    origins: dict[str, type] = field(default_factory=dict)
    _others: dict[type, Any] = field(default_factory=dict)

    def __getitem__[T](self, workflow: type[T]) -> T:
        found: T = self._others[workflow]
        return found

    def add(self, *workflows: object) -> None:
        """Let the surfaces reach some workflows."""
        self._others.update((type(workflow), workflow) for workflow in workflows)

    @property
    def options(self) -> Options:
        """Return the options in force. A yes to a wall-switch question adds to them."""
        return self.presses.options

    @property
    def files(self) -> tuple[StoreFile, ...]:
        """Return every store's file."""
        return tuple(store.file for store in self.stores)


@callback
def loaded(hass: HomeAssistant) -> Runtime:
    """Return the runtime of the loaded config entry."""
    entries: list[BrainEntry] = hass.config_entries.async_loaded_entries(DOMAIN)
    if not entries:
        raise NotLoadedError("not_loaded")
    return entries[0].runtime_data
