"""Selects of the events of one type."""

from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import Any

from homeassistant.components.recorder import db_schema as db
from homeassistant.core import HomeAssistant
from homeassistant.util.ulid import bytes_to_ulid_or_none
from sqlalchemy import Select, select

from ...base.occurrence import Occurrence
from ...base.span import Span
from .access import in_bounds, streamed


def whole_event_rows(
    hass: HomeAssistant, event_type: str, start: float, end: float
) -> Iterator[Occurrence]:
    """Yield the events of one type with their whole context, in the order fired."""
    rows = chain.from_iterable(streamed(hass, _whole_events(), [event_type], Span(start, end)))
    for ts, data, context, user, parent, origin in rows:
        ids = bytes_to_ulid_or_none(context), user and user.hex(), bytes_to_ulid_or_none(parent)
        yield Occurrence(ts, data, *ids, bool(origin))


def event_times(hass: HomeAssistant, event_type: str, start: float, end: float) -> list[float]:
    """Return when the events of one type were fired, oldest first."""
    return [event.at for event in whole_event_rows(hass, event_type, start, end)]


@cache
def _whole_events() -> Select[Any]:
    events = db.Events
    return (
        select(
            events.time_fired_ts,
            db.EventData.shared_data,
            events.context_id_bin,
            events.context_user_id_bin,
            events.context_parent_id_bin,
            events.origin_idx,
        )
        .select_from(events)
        .join(db.EventTypes, db.EventTypes.event_type_id == events.event_type_id)
        .outerjoin(db.EventData, db.EventData.data_id == events.data_id)
        .where(*in_bounds(db.EventTypes.event_type, events.time_fired_ts))
        .order_by(events.time_fired_ts, events.event_id)
    )
