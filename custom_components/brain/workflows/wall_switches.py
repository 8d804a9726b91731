"""Asks whether a person is behind changes that have no recorded cause, and acts on a yes."""

from collections.abc import Awaitable, Callable, Collection, Mapping

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ..model.ledger import LedgerView
from ..model.message import Message
from ..model.surroundings import Surroundings
from ..stores.proposals import ProposalStore
from .guesses import Guesses
from .presses import Presses


class WallSwitches:
    """The wall-switch question's part of a pass."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        *,
        guesses: Guesses,
        presses: Presses,
        store: ProposalStore,
        run_pass: Callable[[], Awaitable[None]],
    ) -> None:
        self._hass, self._entry, self._run_pass = hass, entry, run_pass
        self._guesses, self._presses, self._store = guesses, presses, store

    async def async_ask(
        self,
        ledger: LedgerView,
        automated: Mapping[tuple[str, str], Collection[str]],
        surroundings: Surroundings,
    ) -> None:
        """Ask about each entity that would have a routine if its changes were a person's."""

    def pointers(self) -> list[Message]:
        """Return what an empty list of proposals says about the open questions."""
        return []
