"""Whether the tables of a schema that brAIn has not met can be read as those that it has.

Core keeps a column long after it has stopped filling it, so being there is not enough.
"""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any, Final

from homeassistant.components.recorder import db_schema as db
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import Context, Event, EventOrigin, HomeAssistant, State
from homeassistant.helpers.recorder import get_instance
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.ulid import bytes_to_ulid
from sqlalchemy import Connection, Select, inspect, select

from ...base.errors import UnreadableError
from ...const import DOMAIN
from ..probe import CHANGED
from .access import connected

KNOWN_SCHEMAS: Final = frozenset({53})

_CONTEXT: Final = "context_id_bin context_user_id_bin"
_STATISTICS: Final = "metadata_id start_ts mean min max"
# Every column that a select names, by Core's class for its table.
COLUMNS: Final = {
    "States": "state_id metadata_id state last_updated_ts last_changed_ts old_state_id "
    f"attributes_id {_CONTEXT}",
    "StatesMeta": "metadata_id entity_id",
    "StateAttributes": "attributes_id shared_attrs",
    "Events": "event_id event_type_id time_fired_ts data_id origin_idx context_parent_id_bin "
    + _CONTEXT,
    "EventTypes": "event_type_id event_type",
    "EventData": "data_id shared_data",
    "RecorderRuns": "start end closed_incorrect",
    "Statistics": _STATISTICS,
    "StatisticsShortTerm": _STATISTICS,
}
_TIMES: Final = {"last_updated_ts", *COLUMNS["RecorderRuns"].split()}
_NEWEST_ROWS: Final = 200
_HAVE_DATA: Final = ("automation_triggered", "call_service", "component_loaded")
# The columns that were found missing, empty or changed. None is trusted again before a restart.
_UNUSABLE: Final = HassKey[frozenset[str]](f"{DOMAIN}_columns_unusable")


def is_known(hass: HomeAssistant) -> bool:
    """Tell whether the tables are laid out as the selects expect. Until a probe, they are not."""
    return _unusable(hass) == frozenset()


def has_times(hass: HomeAssistant) -> bool:
    """Tell the same of the few columns that say when the recorder ran."""
    return (unusable := _unusable(hass)) is not None and unusable.isdisjoint(_TIMES)


def probe(hass: HomeAssistant) -> None:
    """Look at an unknown schema before each read, as only new rows can show what is filled."""
    if _is_tested_schema(hass):
        return
    before = hass.data.get(_UNUSABLE)
    with connected(hass) as connection:
        try:
            unusable = frozenset(_absent(connection)) if before is None else before
            unusable = unusable or frozenset((*_misread(), *_unfilled(hass, connection)))
        except CHANGED:
            unusable = frozenset(_TIMES)
    hass.data[_UNUSABLE] = unusable
    if before is not None and unusable != before:
        # Whoever asked for this read chose it for the tables as they seemed.
        raise UnreadableError("recorder_not_ready")


def _is_tested_schema(hass: HomeAssistant) -> bool:
    return getattr(get_instance(hass), "schema_version", None) in KNOWN_SCHEMAS


def _unusable(hass: HomeAssistant) -> frozenset[str] | None:
    return frozenset() if _is_tested_schema(hass) else hass.data.get(_UNUSABLE)


def _absent(connection: Connection) -> Iterator[str]:
    inspector = inspect(connection)
    for name, columns in COLUMNS.items():
        table, stored = getattr(db, name, None), set[str]()
        if table and inspector.has_table(table.__tablename__):
            stored = {column["name"] for column in inspector.get_columns(table.__tablename__)}
        yield from (c for c in columns.split() if c not in stored or not hasattr(table, c))


def _misread() -> Iterator[str]:
    """Have Core make rows, which are never saved, and name the columns with another meaning."""
    own, user, parent = (bytes([number]) * 16 for number in (1, 2, 3))
    context = Context(user.hex(), bytes_to_ulid(parent), bytes_to_ulid(own))
    changed, updated = (datetime.fromtimestamp(moment, UTC) for moment in (1, 2))
    state = State("a.b", "c", None, changed, updated, updated, context)
    data: Any = {"entity_id": state.entity_id, "old_state": None, "new_state": state}
    event = Event(EVENT_STATE_CHANGED, data, EventOrigin.remote, 3, context)
    ids: dict[str, object] = {"context_id_bin": own, "context_user_id_bin": user}
    period: Any = {"start_ts": 4, "mean": 6, "min": 5, "max": 7}
    expected: tuple[tuple[object, dict[str, object]], ...] = (
        (db.States.from_event(event), {"state": "c", "last_changed_ts": 1, "last_updated_ts": 2}),
        (db.States.from_event(event), ids),
        (db.Events.from_event(event), {"time_fired_ts": 3, "origin_idx": 1}),
        (db.Events.from_event(event), {"context_parent_id_bin": parent, **ids}),
        (db.Statistics.from_stats_ts(1, period), period),
        (db.StatisticsShortTerm.from_stats_ts(1, period), period),
    )
    for row, values in expected:
        yield from (column for column, value in values.items() if getattr(row, column) != value)


def _unfilled(hass: HomeAssistant, connection: Connection) -> Iterator[str]:
    """Name the columns that are empty in all of this run's newest rows that should fill them."""
    since = get_instance(hass).recorder_runs_manager.recording_start.timestamp()
    states, events = (
        [row for row in connection.execute(query) if not row.time or row.time >= since]
        for query in (_newest_states(), _newest_events())
    )
    # The rows come newest first. Each but an entity's first, or its first since it was removed,
    # follows another.
    later: dict[int, Any] = {}
    followers = []
    for row in states:
        if row.state and row.metadata_id in later:
            followers.append(later[row.metadata_id])
        later[row.metadata_id] = row
    with_data = [row for row in events if row.event_type in _HAVE_DATA]
    for rows, columns in (
        (states, ("last_updated_ts", "entity_id", "shared_attrs", "context_id_bin")),
        (followers, ("old_state_id",)),
        (events, ("time_fired_ts", "event_type", "context_id_bin")),
        (with_data, ("shared_data",)),
    ):
        yield from (c for c in columns if rows and not any(getattr(row, c) for row in rows))


def _newest_states() -> Select[Any]:
    states, meta, shared = db.States, db.StatesMeta, db.StateAttributes
    time = states.last_updated_ts
    return (
        select(time.label("time"), time, states.metadata_id, states.state, states.old_state_id)
        .add_columns(states.context_id_bin, meta.entity_id, shared.shared_attrs)
        .outerjoin_from(states, meta, meta.metadata_id == states.metadata_id)
        .outerjoin(shared, shared.attributes_id == states.attributes_id)
        .order_by(states.state_id.desc())
        .limit(_NEWEST_ROWS)
    )


def _newest_events() -> Select[Any]:
    events, types, data = db.Events, db.EventTypes, db.EventData
    time = events.time_fired_ts
    return (
        select(time.label("time"), time, events.context_id_bin, types.event_type, data.shared_data)
        .outerjoin_from(events, types, types.event_type_id == events.event_type_id)
        .outerjoin(data, data.data_id == events.data_id)
        .order_by(events.event_id.desc())
        .limit(_NEWEST_ROWS)
    )
