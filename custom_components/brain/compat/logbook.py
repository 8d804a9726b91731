"""The logbook's entries, as its panel is given them."""

from collections.abc import Callable
from datetime import datetime
from typing import Any, Final

from homeassistant.components import logbook
from homeassistant.core import HomeAssistant, callback

from .probe import reading

_CORE: Final[Any] = logbook


@callback
def reader(hass: HomeAssistant) -> Callable[[datetime, datetime], list[dict[str, Any]]]:
    """Return a blocking read of the entries between two moments, without either end."""
    with reading("logbook"):
        types = _CORE.helpers.async_determine_event_types(hass, None, None)
        made = _CORE.processor.EventProcessor(
            hass, types, timestamp=True, include_entity_name=False
        )

    def read(start: datetime, end: datetime) -> list[dict[str, Any]]:
        with reading("logbook"):
            return list(made.get_events(start, end))

    return read
