"""Selects for a backfill: changes of state and events, each with its context.

They name entities and event types by the recorder's keys, which cost less to read than text.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import chain
from typing import Any

from homeassistant.components.recorder import db_schema as db
from homeassistant.core import HomeAssistant
from sqlalchemy import Select, bindparam, func, or_, select

from ...base.span import Span
from .access import connected, in_bounds, streamed

# time, context id, user id, entity's key, old state, new state
type ChangeRow = tuple[float, bytes | None, bytes | None, int, str | None, str | None]
# time, context id, user id, type's key, data's key
type EventRow = tuple[float, bytes | None, bytes | None, int, int | None]


def recorded_keys(hass: HomeAssistant) -> tuple[dict[int, str], dict[int, str]]:
    """Return all entity ids, and all event types, by their keys."""
    meta, types = db.StatesMeta, db.EventTypes
    with connected(hass) as connection:
        entities = connection.execute(select(meta.metadata_id, meta.entity_id)).all()
        events = connection.execute(select(types.event_type_id, types.event_type)).all()
    return {row[0]: row[1] for row in entities}, {row[0]: row[1] for row in events}


def count_rows(
    hass: HomeAssistant, entities: Collection[int], types: Collection[int], span: Span
) -> int:
    """Count the states of some entities and the events of some types, from the indexes alone."""
    states = select(func.count()).where(
        *in_bounds(db.States.metadata_id, db.States.last_updated_ts)
    )
    events = select(func.count()).where(
        *in_bounds(db.Events.event_type_id, db.Events.time_fired_ts)
    )
    parts = chain(streamed(hass, states, entities, span), streamed(hass, events, types, span))
    return sum(rows[0][0] for rows in parts)


def change_rows(
    hass: HomeAssistant, entities: Collection[int], span: Span
) -> Iterator[Sequence[ChangeRow]]:
    """Yield lists of changes of state, in the order written within each entity."""
    return streamed(hass, _changes_between(), entities, span)


def event_rows(
    hass: HomeAssistant, types: Collection[int], span: Span
) -> Iterator[Sequence[EventRow]]:
    """Yield lists of events, in the order fired within each type."""
    return streamed(hass, _events_between(), types, span)


def event_data(hass: HomeAssistant, keys: Collection[int]) -> dict[int, str]:
    """Return events' data as JSON, by its keys."""
    data = db.EventData
    query = select(data.data_id, data.shared_data).where(data.data_id.in_(bindparam("keys")))
    return dict(chain.from_iterable(streamed(hass, query, keys)))


@cache
def _changes_between() -> Select[Any]:
    new, old = db.States, db.States.__table__.alias()
    key, time = new.metadata_id, new.last_updated_ts
    return (
        select(time, new.context_id_bin, new.context_user_id_bin, key, old.c.state, new.state)
        .select_from(new)
        .join(old, old.c.state_id == new.old_state_id)
        .where(*in_bounds(key, time))
        .where(or_(new.last_changed_ts.is_(None), new.last_changed_ts == time))
        .order_by(key, time, new.state_id)
    )


@cache
def _events_between() -> Select[Any]:
    events = db.Events
    key, time = events.event_type_id, events.time_fired_ts
    return (
        select(time, events.context_id_bin, events.context_user_id_bin, key, events.data_id)
        .where(*in_bounds(key, time))
        # The order of the index, so that the database need not sort.
        .order_by(key, time, events.event_id)
    )
