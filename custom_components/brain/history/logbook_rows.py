"""History through Core's logbook, for a Core whose recorder tables brAIn does not know.

It is slower and tells less: no brightness, no late reports, no fades, and no groups or hubs.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import HomeAssistant
from homeassistant.util.dt import utc_from_timestamp

from ..base.errors import UnreadableError
from ..base.span import Span
from ..base.states import asked_state, domain_of
from ..compat import logbook
from . import events, recording
from .change import LEDGER_DOMAINS, Cause
from .signals import Call, Meaning, Origin, Signal, transition

# The logbook leaves out both ends of a window.
_MARGIN = 0.001


async def async_read(hass: HomeAssistant, span: Span, last_states: dict[str, str]) -> list[Signal]:
    """Return what happened in a slice. `last_states` carries over from the slice before."""
    if "logbook" not in hass.config.components:
        raise UnreadableError("recorder_unknown_layout")
    start, end = utc_from_timestamp(span.start - _MARGIN), utc_from_timestamp(span.end + _MARGIN)
    entries = await recording.async_read(hass, logbook.reader(hass), start, end)
    return [item for entry in entries for item in _items(hass, entry, last_states)]


def _items(
    hass: HomeAssistant, entry: Mapping[str, Any], last_states: dict[str, str]
) -> Iterator[Signal]:
    entity_id = entry.get("entity_id") or ""
    if "state" not in entry or domain_of(entity_id) not in LEDGER_DOMAINS:
        return
    old, last_states[entity_id] = last_states.get(entity_id, ""), entry["state"]
    ts, context = entry["when"], f"{entity_id} {entry['when']}"
    what = _explanation(hass, entry)
    # The logbook copies a parent context's user onto rows that the user did not cause.
    user_id = entry.get("context_user_id") if what else None
    if what:
        yield Signal(ts, context, user_id, what)
    if moved := transition(entity_id, old, entry["state"]):
        yield Signal(ts, context, user_id, moved)


def _explanation(hass: HomeAssistant, entry: Mapping[str, Any]) -> Meaning | None:
    event_type, source = entry.get("context_event_type"), entry.get("context_entity_id", "")
    if event_type != EVENT_CALL_SERVICE:
        if domain_of(source) == events.SATELLITE_DOMAIN:
            return events.ASSIST
        if domain_of(source) in (Cause.AUTOMATION, Cause.SCRIPT):
            return Origin(Cause(domain_of(source)), source, entry.get("context_source") or "")
        known = event_type in events.EVENT_TYPES
        return events.read_event(hass, str(event_type), {"entity_id": source}) if known else None
    if (domain := entry["context_domain"]) in (Cause.SCRIPT, Cause.SCENE):
        return Origin(Cause(domain), "")
    if domain == "conversation":
        return events.ASSIST
    return Call(frozenset({entry["entity_id"]}), asked_state(entry["context_service"], {}))
