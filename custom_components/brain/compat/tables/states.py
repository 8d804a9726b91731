"""Selects of entities' states."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from homeassistant.components.recorder import db_schema as db
from homeassistant.core import HomeAssistant
from sqlalchemy import Select, bindparam, func, null, select

from ...base.span import Span
from ...base.states import ABSENT
from .access import connected, entity_keys, in_bounds, partitions, streamed

# entity id, state, last updated, last changed (None when the same), attributes as JSON, row id
type StateRow = tuple[str, str, float, float | None, str | None, int]
# The same without the entity id, which suits one entity's many rows.
type TimelineRow = tuple[str | None, float, float | None, str | None, int]


def recorded_entity_ids(hass: HomeAssistant) -> list[str]:
    """Return every entity id that has rows, also those that no longer exist."""
    with connected(hass) as connection:
        # Sorted here, because each database has an order of its own.
        return sorted(connection.scalars(select(db.StatesMeta.entity_id)))


def state_rows(
    hass: HomeAssistant,
    entity_ids: Collection[str],
    start: float,
    end: float,
    *,
    attributes: bool = False,
) -> Iterator[StateRow]:
    """Yield the rows from `start` to `end` inclusive, oldest first within each entity."""
    with connected(hass) as connection:
        for names in entity_keys(connection, entity_ids):
            bounds = {"keys": list(names), "start": start, "end": end}
            for rows in partitions(connection, _states_between(attributes), bounds):
                for key, state, updated, changed, attrs, row_id in rows:
                    yield names[key], state or "", updated, changed, attrs, row_id


def rows_before(
    hass: HomeAssistant, entity_ids: Collection[str], moment: float, *, attributes: bool = False
) -> Iterator[StateRow]:
    """Yield each entity's last row before a moment, where it has one."""
    with connected(hass) as connection:
        for names in entity_keys(connection, entity_ids):
            for key, entity_id in names.items():
                last = connection.execute(_state_before(attributes), {"key": key, "moment": moment})
                for _, state, updated, changed, attrs, row_id in last:
                    yield entity_id, state or "", updated, changed, attrs, row_id


def timeline_rows(
    hass: HomeAssistant, entity_id: str, span: Span, *, attributes: bool
) -> Iterator[Sequence[TimelineRow]]:
    """Yield lists of an entity's rows, oldest first, from the last moment before a span."""
    return _of_timeline(hass, _timeline(attributes), entity_id, span)


def timeline_index(
    hass: HomeAssistant, entity_id: str, span: Span
) -> Iterator[Sequence[tuple[float, int]]]:
    """Yield the times and ids of those same rows. The index has both, so no row is fetched."""
    return _of_timeline(hass, _timeline_index(), entity_id, span)


def rows_by_id(hass: HomeAssistant, row_ids: Collection[int]) -> dict[int, TimelineRow]:
    """Return some rows, without their attributes."""
    return {row[-1]: tuple(row) for rows in streamed(hass, _with_ids(), row_ids) for row in rows}


def states_at(
    hass: HomeAssistant, entity_ids: Collection[str], moment: float
) -> dict[str, str | None]:
    """Return the state that each entity had at a moment, in one select for all of them."""
    states, meta = db.States, db.StatesMeta
    latest = (
        select(states.state)
        .where(states.metadata_id == meta.metadata_id, states.last_updated_ts <= moment)
        .order_by(states.last_updated_ts.desc(), states.state_id.desc())
        .limit(1)
        .scalar_subquery()
    )
    with connected(hass) as connection:
        return {
            entity_id: state
            for names in entity_keys(connection, entity_ids)
            for entity_id, state in connection.execute(
                select(meta.entity_id, latest).where(meta.metadata_id.in_(names))
            )
        }


def rows_since_other_state(
    hass: HomeAssistant, wanted: Mapping[str, tuple[str, Span]]
) -> Iterator[tuple[str, float, str]]:
    """Yield each entity's changes in a span, from the last real state other than the one given."""
    states = db.States
    time, own = states.last_updated_ts, states.metadata_id == bindparam("key")
    within = own, time >= bindparam("start"), time < bindparam("end")
    other = (
        select(time)
        .where(*within, states.state.not_in(ABSENT), states.state != bindparam("state"))
        .order_by(time.desc())
        .limit(1)
    )
    rows = (
        select(time, func.coalesce(states.state, "")).where(*within).order_by(time, states.state_id)
    )
    with connected(hass) as connection:
        for names in entity_keys(connection, wanted):
            for key, entity_id in names.items():
                state, (start, end) = wanted[entity_id]
                bounds = {"key": key, "start": start, "end": end}
                bounds["start"] = connection.scalar(other, bounds | {"state": state}) or start
                before = None
                for moment, value in connection.execute(rows, bounds):
                    if value != before:
                        yield entity_id, moment, value
                    before = value


def _of_timeline(
    hass: HomeAssistant, query: Select[Any], entity_id: str, span: Span
) -> Iterator[Sequence[Any]]:
    asked = {"name": entity_id, "moment": span.start}
    with connected(hass) as connection:
        for key, before in connection.execute(_key_and_time_before(), asked).all():
            bounds = {"key": key, "start": before or span.start, "end": span.end}
            yield from partitions(connection, query, bounds)


@cache
def _states_between(attributes: bool) -> Select[Any]:
    key, time = db.States.metadata_id, db.States.last_updated_ts
    query = _select_states(attributes).where(*in_bounds(key, time))
    return query.order_by(key, time, db.States.state_id)


@cache
def _state_before(attributes: bool) -> Select[Any]:
    states = db.States
    return (
        _select_states(attributes)
        .where(states.metadata_id == bindparam("key"), states.last_updated_ts < bindparam("moment"))
        .order_by(states.last_updated_ts.desc(), states.state_id.desc())
        .limit(1)
    )


@cache
def _key_and_time_before() -> Select[Any]:
    meta, time = db.StatesMeta, db.States.last_updated_ts
    before = (
        select(time)
        .where(db.States.metadata_id == meta.metadata_id, time < bindparam("moment"))
        .order_by(time.desc())
        .limit(1)
        .scalar_subquery()
    )
    return select(meta.metadata_id, before).where(meta.entity_id == bindparam("name"))


@cache
def _timeline(attributes: bool) -> Select[Any]:
    query, time = _select_states(attributes), db.States.last_updated_ts
    return (
        query.with_only_columns(*list(query.selected_columns)[1:])
        .where(db.States.metadata_id == bindparam("key"))
        .where(time.between(bindparam("start"), bindparam("end")))
        .order_by(time, db.States.state_id)
    )


@cache
def _timeline_index() -> Select[Any]:
    return _timeline(False).with_only_columns(db.States.last_updated_ts, db.States.state_id)


@cache
def _with_ids() -> Select[Any]:
    return select(*_timeline(False).selected_columns).where(
        db.States.state_id.in_(bindparam("keys"))
    )


def _select_states(attributes: bool) -> Select[Any]:
    states, shared = db.States, db.StateAttributes
    query = select(
        states.metadata_id,
        states.state,
        states.last_updated_ts,
        states.last_changed_ts,
        shared.shared_attrs if attributes else null(),
        states.state_id,
    ).select_from(states)
    if attributes:
        return query.outerjoin(shared, shared.attributes_id == states.attributes_id)
    return query
