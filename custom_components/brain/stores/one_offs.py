"""The one_offs."""

from dataclasses import dataclass

from homeassistant.core import HomeAssistant

from .file import ValueStore


@dataclass(slots=True, kw_only=True)
class OneOffData:
    """What the file holds."""


class OneOffStore(ValueStore[OneOffData]):
    """Holds them."""

    def __init__(self, hass: HomeAssistant) -> None:
        super().__init__(hass, "one_offs", 1, OneOffData)
