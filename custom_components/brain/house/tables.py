"""Selects from the recorder's tables, which are private to Core and touched nowhere else.

Everything here blocks: call it through `recording.async_read`. Rows are streamed as tuples,
because holding a window of Core's row objects sets off a full garbage collection.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from datetime import UTC, datetime
from functools import cache, partial
from itertools import batched, chain, pairwise
import sqlite3
from typing import Any, Final

from homeassistant.components.recorder import db_schema as db
from homeassistant.components.recorder.system_health import DIALECT_TO_GET_SIZE
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import get_instance, session_scope
from homeassistant.util.ulid import bytes_to_ulid_or_none
from sqlalchemy import Connection, Select, bindparam, func, make_url, null, or_, select
from sqlalchemy.exc import DatabaseError

from ..const import HOUR
from ..model.span import Span
from ..model.states import ABSENT
from ..model.timeline import Occurrence

KNOWN_SCHEMAS: Final = frozenset({53})
_PARTITION: Final = 1000
# Under the smallest limit on bound values among the supported databases.
_IDS_PER_QUERY: Final = 900
# Core lets each of its four readers cache 16 MB, which one long read fills and never gives back.
_SQLITE_CACHE_KB: Final = 4096

# entity id, state, last updated, last changed (None when the same), attributes as JSON, row id
type StateRow = tuple[str, str, float, float | None, str | None, int]
# time, entity id, old state, new state, context id, user id
type ChangeRow = tuple[float, str, str, str, bytes | None, bytes | None]
# time, event type, data as JSON, context id, user id
type EventRow = tuple[float, str, str | None, bytes | None, bytes | None]


def is_known(hass: HomeAssistant) -> bool:
    """Tell whether the tables are laid out as these selects expect."""
    return getattr(get_instance(hass), "schema_version", None) in KNOWN_SCHEMAS


def recorded_entity_ids(hass: HomeAssistant) -> list[str]:
    """Return every entity id that has rows, also those that no longer exist."""
    with _connection(hass) as connection:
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
    with _connection(hass) as connection:
        for names in _metadata(connection, entity_ids):
            bounds = {"keys": list(names), "start": start, "end": end}
            for rows in _partitions(connection, _states_between(attributes), bounds):
                for key, state, updated, changed, attrs, row_id in rows:
                    yield names[key], state or "", updated, changed, attrs, row_id


def rows_before(
    hass: HomeAssistant, entity_ids: Collection[str], moment: float, *, attributes: bool = False
) -> Iterator[StateRow]:
    """Yield each entity's last row before a moment, where it has one."""
    with _connection(hass) as connection:
        for names in _metadata(connection, entity_ids):
            for key, entity_id in names.items():
                last = connection.execute(_state_before(attributes), {"key": key, "moment": moment})
                for _, state, updated, changed, attrs, row_id in last:
                    yield entity_id, state or "", updated, changed, attrs, row_id


def change_rows(
    hass: HomeAssistant, entity_ids: Collection[str], start: float, end: float
) -> Iterator[ChangeRow]:
    """Yield changes of state with their contexts, in the order written within each entity."""
    with _connection(hass) as connection:
        for names in _metadata(connection, entity_ids):
            bounds = {"keys": list(names), "start": start, "end": end}
            for rows in _partitions(connection, _changes_between(), bounds):
                for ts, key, before, after, context, user in rows:
                    yield ts, names[key], before or "", after or "", context, user


def event_rows(
    hass: HomeAssistant, event_types: Collection[str], start: float, end: float
) -> Iterator[EventRow]:
    """Yield the events of some types from `start` to `end` inclusive, in the order fired."""
    with _connection(hass) as connection:
        names = _names(connection, _event_keys(), event_types)
        bounds = {"keys": list(names), "start": start, "end": end}
        for rows in _partitions(connection, _events_between(), bounds):
            for ts, key, data, context, user in rows:
                yield ts, names[key], data, context, user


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
    with _connection(hass) as connection:
        for ts, data, context, user, parent, origin in chain.from_iterable(
            _partitions(connection, query)
        ):
            ids = bytes_to_ulid_or_none(context), user and user.hex(), bytes_to_ulid_or_none(parent)
            yield Occurrence(ts, data, *ids, bool(origin))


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
    with _connection(hass) as connection:
        return {
            entity_id: state
            for names in _metadata(connection, entity_ids)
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
    with _connection(hass) as connection:
        for names in _metadata(connection, wanted):
            for key, entity_id in names.items():
                state, (start, end) = wanted[entity_id]
                bounds = {"key": key, "start": start, "end": end}
                bounds["start"] = connection.scalar(other, bounds | {"state": state}) or start
                before = None
                for moment, value in connection.execute(rows, bounds):
                    if value != before:
                        yield entity_id, moment, value
                    before = value


def statistic_rows(
    hass: HomeAssistant, keys: Collection[int], start: float, end: float, *, hourly: bool
) -> Iterator[tuple[int, array[float]]]:
    """Yield each key's periods that start from `start` and before `end`, and have a mean.

    They come oldest first in one array, as four numbers each: start, mean, least and most.
    """
    table = db.Statistics if hourly else db.StatisticsShortTerm
    extremes = (func.coalesce(column, table.mean) for column in (table.min, table.max))
    query = (
        select(table.metadata_id, table.start_ts, table.mean, *extremes)
        .where(table.metadata_id.in_(list(keys)), table.start_ts >= start, table.start_ts < end)
        .where(table.mean.is_not(None))
        .order_by(table.metadata_id, table.start_ts)
    )
    numbers = array("d")
    with _connection(hass) as connection:
        for rows in _partitions(connection, query):
            numbers.fromlist(list(chain.from_iterable(rows)))
    owners = numbers[::5]
    del numbers[::5]
    for key in keys:
        yield key, numbers[4 * bisect_left(owners, key) : 4 * bisect_right(owners, key)]


def oldest_and_downtime(hass: HomeAssistant) -> tuple[float | None, list[Span]]:
    """Return the time of the oldest state, and the gaps between the recorder's runs."""
    runs = db.RecorderRuns
    with _connection(hass) as connection:
        oldest = connection.scalar(select(func.min(db.States.last_updated_ts)))
        rows = connection.execute(
            select(runs.start, runs.end, runs.closed_incorrect).order_by(runs.start)
        ).all()
        gaps = []
        for (began, ended, crashed), (resumed, _, _) in pairwise(rows):
            until = _timestamp(resumed)
            if crashed or ended is None:
                # Core closes a crashed run at the next start, which would hide the gap.
                last = select(func.max(db.States.last_updated_ts))
                written = connection.scalar(last.where(db.States.last_updated_ts < until))
                since = max(written or 0, _timestamp(began))
            else:
                since = _timestamp(ended)
            if since < until:
                gaps.append(Span(since, until))
    return oldest, gaps


def is_unpurged(hass: HomeAssistant) -> bool:
    """Tell whether the first state ever written is still there."""
    with _connection(hass) as connection:
        first = connection.scalar(select(db.States.last_updated_ts).where(db.States.state_id == 1))
        event = connection.scalar(select(func.min(db.Events.time_fired_ts)))
        began = connection.scalar(select(func.min(db.RecorderRuns.start)))
    if first is None or began is None:
        return False
    # SQLite numbers an emptied table from 1 again, so the rows must also date from the first run.
    return bool(abs(min(first, event or first) - _timestamp(began)) < HOUR)


def size_and_oldest(hass: HomeAssistant) -> tuple[float | None, float | None]:
    """Return the database's size in bytes, as Core estimates it, and its oldest state's time."""
    recorder = get_instance(hass)
    measure = DIALECT_TO_GET_SIZE.get(recorder.dialect_name) if recorder.dialect_name else None
    with session_scope(hass=hass, read_only=True) as session:
        size = measure(session, make_url(recorder.db_url).database or "") if measure else None
        return size, session.scalar(select(func.min(db.States.last_updated_ts)))


@contextmanager
def _connection(hass: HomeAssistant) -> Iterator[Connection]:
    with session_scope(hass=hass, read_only=True) as session:
        connection = session.connection()
        driver = connection.connection.driver_connection
        with _small_cache(driver) if isinstance(driver, sqlite3.Connection) else nullcontext():
            yield connection


@contextmanager
def _small_cache(driver: sqlite3.Connection) -> Iterator[None]:
    """Hold SQLite's page cache down for a read, and raise the driver's errors as SQLAlchemy's."""
    try:
        (usual,) = driver.execute("PRAGMA cache_size").fetchone()
        driver.execute(f"PRAGMA cache_size = -{_SQLITE_CACHE_KB}")
        try:
            yield
        finally:
            driver.execute(f"PRAGMA cache_size = {usual}")
    except sqlite3.Error as error:
        raise DatabaseError(None, None, error) from error


def _partitions(
    connection: Connection, query: Select[Any], bounds: Mapping[str, Any] | None = None
) -> Iterator[Sequence[Any]]:
    """Yield a select's rows in lists. Until they end or are dropped, MariaDB answers no other."""
    if connection.dialect.name == "sqlite":
        # Its driver's tuples need no converting, and cost less than SQLAlchemy's rows.
        with connection.execute(query, bounds) as result:
            yield from iter(partial(result.cursor.fetchmany, _PARTITION), [])
        return
    # Without `yield_per`, the drivers of MariaDB and PostgreSQL fetch all rows before the first.
    with connection.execute(query, bounds, execution_options={"yield_per": _PARTITION}) as result:
        yield from result.partitions(_PARTITION)


def _names(connection: Connection, query: Select[Any], names: Collection[str]) -> dict[int, str]:
    return {row[0]: row[1] for row in connection.execute(query, {"names": list(names)})}


def _metadata(connection: Connection, entity_ids: Collection[str]) -> Iterator[dict[int, str]]:
    for batch in batched(entity_ids, _IDS_PER_QUERY, strict=False):
        if names := _names(connection, _entity_keys(), batch):
            yield names


def _in_bounds(key: Any, time: Any) -> tuple[Any, Any]:
    return key.in_(bindparam("keys")), time.between(bindparam("start"), bindparam("end"))


# Building a select takes longer than running a short one, so the frequent ones are built once.
@cache
def _states_between(attributes: bool) -> Select[Any]:
    key, time = db.States.metadata_id, db.States.last_updated_ts
    query = _select_states(attributes).where(*_in_bounds(key, time))
    return query.order_by(key, time, db.States.state_id)


@cache
def _entity_keys() -> Select[Any]:
    meta = db.StatesMeta
    return select(meta.metadata_id, meta.entity_id).where(meta.entity_id.in_(bindparam("names")))


@cache
def _event_keys() -> Select[Any]:
    name = db.EventTypes.event_type
    return select(db.EventTypes.event_type_id, name).where(name.in_(bindparam("names")))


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
def _changes_between() -> Select[Any]:
    new, old = db.States, db.States.__table__.alias()
    key, time = new.metadata_id, new.last_updated_ts
    return (
        select(time, key, old.c.state, new.state, new.context_id_bin, new.context_user_id_bin)
        .select_from(new)
        .join(old, old.c.state_id == new.old_state_id)
        .where(*_in_bounds(key, time))
        .where(or_(new.last_changed_ts.is_(None), new.last_changed_ts == time))
        .order_by(key, time, new.state_id)
    )


@cache
def _events_between() -> Select[Any]:
    events, data = db.Events, db.EventData
    key, time = events.event_type_id, events.time_fired_ts
    return (
        select(time, key, data.shared_data, events.context_id_bin, events.context_user_id_bin)
        .outerjoin(data, data.data_id == events.data_id)
        .where(*_in_bounds(key, time))
        .order_by(time, events.event_id)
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


def _timestamp(moment: datetime) -> float:
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
