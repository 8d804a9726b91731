"""The `event` trigger, and Home Assistant's start."""

from bisect import bisect_right
from collections.abc import Callable, Mapping
from contextlib import suppress
from operator import attrgetter
from typing import Any, Final

from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import Context, Event, EventOrigin
from homeassistant.helpers.template import render_complex
from homeassistant.util.json import json_loads_object
import voluptuous as vol

from ...base.errors import Unknowable
from ...base.occurrence import Occurrence
from .wiring import Wiring

# The recorder keeps these in another form or not at all, or automations are not listening then.
_UNRECORDED: Final = frozenset(
    {
        "*",
        "homeassistant_close",
        "homeassistant_final_write",
        "homeassistant_start",
        "homeassistant_started",
        "homeassistant_stop",
        "state_changed",
        "state_reported",
    }
)
# What the recorder writes in place of data that is too large. No data at all is None.
_TOO_LARGE: Final = "{}"

type _Test = Callable[[Mapping[str, Any]], bool]


def attach_start(wiring: Wiring) -> None:
    """Fire if the triggers are being armed by a start."""
    playback = wiring.playback
    starts = playback.past.events(str(EVENT_HOMEASSISTANT_STARTED)).rows
    if any(row.at == playback.now for row in starts):
        trigger = {"event": "start", "description": "Home Assistant starting"}
        playback.at(playback.now, lambda: wiring.fire(trigger))


class EventTrigger:
    """Fires on the recorded events of some types whose data and context match."""

    def __init__(self, wiring: Wiring) -> None:
        self._wiring = wiring
        event_types, data, context = (
            render_complex(wiring.config.get(key, {}), wiring.variables, limited=True)
            for key in ("event_type", "event_data", "context")
        )
        self._data_matches, self._context_matches = _data_test(data), _context_test(context)
        for event_type in map(str, event_types):
            if event_type in _UNRECORDED:
                raise Unknowable("replay_event_not_kept", event_type=event_type)
            rows = wiring.playback.past.whole_events(event_type, data.get("entity_id"))
            coming = bisect_right(rows, wiring.playback.now, key=attrgetter("at"))
            self._wait(event_type, rows, coming)

    def _wait(self, event_type: str, rows: tuple[Occurrence, ...], index: int) -> None:
        def ring() -> None:
            self._wait(event_type, rows, index + 1)
            self._heard(event_type, rows[index])

        if index < len(rows):
            self._wiring.playback.at(rows[index].at, ring, after_rows=True)

    def _heard(self, event_type: str, row: Occurrence) -> None:
        if row.data == _TOO_LARGE:
            raise Unknowable("replay_event_data", event_type=event_type)
        data = json_loads_object(row.data) if row.data else {}
        if not self._data_matches(data):
            return
        context = Context(row.user_id, row.parent_id, row.context_id)
        if self._context_matches(context.as_dict()):
            origin = EventOrigin.remote if row.remote else EventOrigin.local
            event = Event(event_type, data, origin, row.at, context)
            self._wiring.fire({"event": event, "description": f"event '{event_type}'"})


def _data_test(wanted: dict[str, Any]) -> _Test:
    if not any(isinstance(value, dict) for value in wanted.values()):
        return lambda data: data.items() >= wanted.items()
    schema = vol.Schema(wanted, extra=vol.ALLOW_EXTRA, required=True)

    def fits(data: Mapping[str, Any]) -> bool:
        with suppress(vol.Invalid):
            schema(data)
            return True
        return False

    return fits


def _context_test(wanted: dict[str, Any]) -> _Test:
    allowed = {key: value if isinstance(value, list) else [value] for key, value in wanted.items()}
    return lambda context: all(key in context and context[key] in allowed[key] for key in allowed)
