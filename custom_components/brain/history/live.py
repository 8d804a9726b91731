"""Listens on the bus for changes and for the events that explain them."""

from collections.abc import Callable
from typing import Any

from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, HomeAssistant, callback

from . import events
from .signals import Signal


@callback
def async_listen(hass: HomeAssistant, take: Callable[[Signal], None]) -> list[CALLBACK_TYPE]:
    """Hand each relevant event to `take`, and return the ways to stop."""

    @callback
    def is_watched(data: EventStateChangedData) -> bool:
        new = data["new_state"]
        return new is not None and new.domain in events.WATCHED_DOMAINS

    @callback
    def on_state(event: Event[EventStateChangedData]) -> None:
        old, new = event.data["old_state"], event.data["new_state"]
        if old is None or new is None or old.state == new.state:
            return
        if what := events.read_change(new.entity_id, old.state, new.state):
            take(Signal(new.last_updated_timestamp, new.context.id, new.context.user_id, what))

    @callback
    def on_event(event: Event[Any]) -> None:
        if what := events.read_event(hass, str(event.event_type), event.data):
            take(Signal(event.time_fired_timestamp, event.context.id, event.context.user_id, what))

    stops = [hass.bus.async_listen(event_type, on_event) for event_type in events.EVENT_TYPES]
    return [*stops, hass.bus.async_listen(EVENT_STATE_CHANGED, on_state, event_filter=is_watched)]
