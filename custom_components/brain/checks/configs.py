"""The automations and scripts that Core has loaded, and what the automations did."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final
from urllib.parse import quote

from ..base.states import domain_of
from ..history.change import Move
from ..house.snapshot import Section


@dataclass(frozen=True, slots=True, kw_only=True)
class Loaded:
    """An automation or a script, as written, with its blueprint expanded."""

    entity_id: str
    name: str
    # `on` or `off`, or `unavailable` when Core rejected the config.
    state: str
    config: Mapping[str, Any]
    # The id by which its editor opens it.
    entry_id: str | None = None
    blueprint: str | None = None
    # From the config folder.
    file: str | None = None
    line: int | None = None

    @property
    def is_automation(self) -> bool:
        """Tell an automation from a script."""
        return domain_of(self.entity_id) == "automation"

    @property
    def link(self) -> str:
        """Return the page on which to edit it, or else to look at it."""
        domain = domain_of(self.entity_id)
        if self.entry_id and self.file in (None, f"{domain}s.yaml"):
            return f"/config/{domain}/edit/{quote(self.entry_id, safe='')}"
        return f"/config/{domain}/show/{self.entity_id}"


CONFIGS: Final = Section[Mapping[str, Loaded]]("configs", Mapping[str, Loaded])
# Every move of an automation that a person put back, oldest first.
OVERRIDES: Final = Section[tuple[Move, ...]]("overrides", tuple[Move, ...])
