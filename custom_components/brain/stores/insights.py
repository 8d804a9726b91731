"""The insights."""

from dataclasses import dataclass

from homeassistant.core import HomeAssistant

from .file import ValueStore


@dataclass(slots=True, kw_only=True)
class InsightData:
    """What the file holds."""


class InsightStore(ValueStore[InsightData]):
    """Holds them."""

    def __init__(self, hass: HomeAssistant) -> None:
        super().__init__(hass, "insights", 1, InsightData)
