"""The run journal, and the tokens spent today."""

from dataclasses import dataclass, field

from homeassistant.core import HomeAssistant

from ..model.run import Run
from .file import ValueStore


@dataclass(slots=True, kw_only=True)
class RunsData:
    """What the file holds."""

    runs: list[Run] = field(default_factory=list)


class RunStore(ValueStore[RunsData]):
    """Holds the journal."""

    def __init__(self, hass: HomeAssistant) -> None:
        super().__init__(hass, "runs", 1, RunsData)
