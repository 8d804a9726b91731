"""Selects of the events of one type."""

from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import Any

from homeassistant.components.recorder import db_schema as db
from homeassistant.core import HomeAssistant
from homeassistant.util.ulid import bytes_to_ulid_or_none
from sqlalchemy import Select, bindparam, select

from ...base.occurrence import Occurrence
from .access import connected, partitions


def whole_event_rows(
    hass: HomeAssistant, event_type: str, start: float, end: float
) -> Iterator[Occurrence]:
    """Yield the events of one type with their whole context, in the order fired."""
    events = db.Events
    query = (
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
        .where(db.EventTypes.event_type == event_type, events.time_fired_ts.between(start, end))
        .order_by(events.time_fired_ts, events.event_id)
    )
    with connected(hass) as connection:
        for ts, data, context, user, parent, origin in chain.from_iterable(
            partitions(connection, query)
        ):
            ids = bytes_to_ulid_or_none(context), user and user.hex(), bytes_to_ulid_or_none(parent)
            yield Occurrence(ts, data, *ids, bool(origin))


def event_times(hass: HomeAssistant, event_type: str, start: float, end: float) -> list[float]:
    """Return when the events of one type were fired, oldest first."""
    with connected(hass) as connection:
        bounds = {"type": event_type, "start": start, "end": end}
        return list(connection.scalars(_times_between(), bounds))


@cache
def _times_between() -> Select[Any]:
    time, types = db.Events.time_fired_ts, db.EventTypes
    return (
        select(time)
        .join(types, types.event_type_id == db.Events.event_type_id)
        .where(types.event_type == bindparam("type"))
        .where(time.between(bindparam("start"), bindparam("end")))
        .order_by(time)
    )
