"""Writes a generated house's month into a new recorder database, in bulk.

Rows go in by time, as the recorder writes them, so each entity's rows lie all over the file.
"""

from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from itertools import accumulate
from math import sin, tau
from operator import itemgetter
from pathlib import Path
from random import Random
import sqlite3
from typing import Any, Final

from homeassistant.components.recorder import db_schema as db
from homeassistant.helpers.json import json_bytes
from sqlalchemy import URL, create_engine, insert

from . import flats
from . import plan as house
from .plan import DAY, END, OWNER, START, Plan

_WHIMS_A_DAY: Final = 3
_CONTEXT: Final = "context_id_bin, context_user_id_bin, context_parent_id_bin"
_EVENT_TYPES: Final = {"call_service": 1, "automation_triggered": 2}

type _Context = tuple[bytes, bytes | None, bytes | None]


def build(path: Path, plan: Plan) -> None:
    """Write the database. The same plan always gives the same rows."""
    _create(path)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -262144"
        )
        # Building an index once is many times quicker than keeping it up to date.
        indexes = connection.execute(
            "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL"
        ).fetchall()
        for name, _ in indexes:
            connection.execute(f"DROP INDEX {name}")
        month = _Month(connection, plan)
        for start in range(START, END, DAY):
            month.live(start)
        _write_statistics(connection, plan)
        for _, statement in indexes:
            connection.execute(statement)
        connection.commit()


def _create(path: Path) -> None:
    began, ended, compiled = (datetime.fromtimestamp(t, UTC) for t in (START - 1, END, END - 300))
    engine = create_engine(URL.create("sqlite", database=str(path)))
    db.Base.metadata.create_all(engine)
    with engine.begin() as connection:
        connection.execute(insert(db.SchemaChanges).values(schema_version=db.SCHEMA_VERSION))
        connection.execute(insert(db.RecorderRuns).values(start=began, created=began, end=ended))
        connection.execute(insert(db.StatisticsRuns).values(start=compiled))
        for name, key in _EVENT_TYPES.items():
            connection.execute(insert(db.EventTypes).values(event_type_id=key, event_type=name))
    engine.dispose()


def _wave(ts: float) -> float:
    return sin(ts % DAY / DAY * tau)


class _Month:
    """Lives in the house a day at a time."""

    def __init__(self, connection: sqlite3.Connection, plan: Plan) -> None:
        self._connection, self._plan, self._random = connection, plan, Random(1)
        self._in_flats = flats.states_at(plan.flats, START)
        names = [*plan.entity_ids, *self._in_flats]
        self._keys = {name: key for key, name in enumerate(names, start=1)}
        connection.executemany(
            "INSERT INTO states_meta (entity_id, metadata_id) VALUES (?, ?)", self._keys.items()
        )
        self._states: list[tuple[Any, ...]] = []
        self._events: list[tuple[Any, ...]] = []
        self._shared: dict[tuple[str, bytes], int] = {}
        self._attributes: dict[tuple[str, bool], int] = {}
        self._written = 0
        # Each entity's state, when it changed, and its row.
        self._last: dict[str, tuple[str, float, int | None]] = {}
        self._sensors = [(house.sensor(i), house.quantity(i)) for i in range(plan.sensors)]
        # A few sensors are chatty and most are quiet.
        self._shares = list(accumulate(1 / (i + 5) for i in range(plan.sensors)))
        self._habits = [self._random.uniform(0, DAY) for _ in range(plan.pressed_lights)]
        first = {name: str(kind.mean) for name, kind in self._sensors} | self._in_flats
        for name in names:
            state = first.get(name, "on" if name.startswith("automation.") else "off")
            self._last[name] = "", 0, None
            self._set(START - 1, name, state, self._context(START - 1))

    def live(self, start: float) -> None:
        """Write the day that begins at a moment."""
        for ts, happen, *details in sorted(self._agenda(start), key=itemgetter(0)):
            happen(ts, *details)
        self._connection.executemany(
            "INSERT INTO states (state_id, metadata_id, state, last_updated_ts, last_changed_ts,"
            f" old_state_id, attributes_id, {_CONTEXT}, origin_idx) VALUES ({'?, ' * 10}0)",
            self._states,
        )
        self._connection.executemany(
            f"INSERT INTO events (event_type_id, time_fired_ts, data_id, {_CONTEXT}, origin_idx)"
            f" VALUES ({'?, ' * 6}0)",
            self._events,
        )
        self._states, self._events = [], []

    def _agenda(self, start: float) -> Iterator[tuple[Any, ...]]:
        plan, random, read = self._plan, self._random, self._read
        count = plan.sensors * plan.readings_a_day
        for name, kind in random.choices(self._sensors, cum_weights=self._shares, k=count):
            yield start + random.random() * DAY, read, name, kind
        slot = DAY / plan.visits_a_day
        for number in range(plan.detectors):
            for visit in range(plan.visits_a_day):
                arrival = start + visit * slot + random.uniform(1, slot - 602)
                yield arrival, self._move, number, "on"
                yield arrival + random.uniform(30, 600), self._move, number, "off"
        owner = bytes.fromhex(OWNER)
        for number, habit in enumerate(self._habits):
            lamp = house.light(number)
            yield start + (habit + random.uniform(-240, 240)) % DAY, self._press, lamp, owner, "on"
            for user in (None, *[owner] * _WHIMS_A_DAY):
                yield start + random.random() * DAY, self._press, lamp, user, None
        for ts, name, state, in_app in flats.life(plan.flats, start, start + DAY):
            yield (
                (ts, self._press, name, owner, state) if in_app else (ts, self._report, name, state)
            )

    def _read(self, ts: float, name: str, kind: house.Quantity) -> None:
        noise = (self._random.random() - 0.5) / 5
        self._report(ts, name, f"{kind.mean + kind.swing * (_wave(ts) + noise):.2f}")

    def _report(self, ts: float, name: str, state: str) -> None:
        if state != self._last[name][0]:
            self._set(ts, name, state, self._context(ts))

    def _move(self, ts: float, number: int, state: str) -> None:
        name, seen = house.detector(number), self._context(ts)
        self._set(ts, name, state, seen)
        for follower in range(number, self._plan.rules, self._plan.detectors):
            rule, context = house.rule(follower), (self._context(ts)[0], None, seen[0])
            data = {"name": house.title(rule), "entity_id": rule, "source": f"state of {name}"}
            self._fire(ts + 0.001, "automation_triggered", data, context)
            self._set(ts + 0.0015, rule, "on", context)
            self._call(ts + 0.003, self._plan.wiring(follower)[1], state, context)

    def _press(self, ts: float, lamp: str, user: bytes | None, state: str | None) -> None:
        """Switch a lamp from the app, or with no user at the wall. With no state, toggle it."""
        state = state or ("on" if self._last[lamp][0] == "off" else "off")
        (self._call if user else self._set)(ts, lamp, state, (self._context(ts)[0], user, None))

    def _call(self, ts: float, lamp: str, state: str, context: _Context) -> None:
        data = {"domain": "light", "service": f"turn_{state}", "service_data": {"entity_id": lamp}}
        self._fire(ts - 0.0005, "call_service", data, context)
        if state != self._last[lamp][0]:
            self._set(ts, lamp, state, context)

    def _set(self, ts: float, name: str, state: str, context: _Context) -> None:
        before, changed, old_row = self._last[name]
        if (look := self._attributes.get((name, state == "on"))) is None:
            attributes = flats.attributes if name in self._in_flats else house.attributes
            look = self._share("state_attributes", "shared_attrs", attributes(name, state))
            self._attributes[name, state == "on"] = look
        self._written = row = self._written + 1
        since = changed if state == before else None
        self._states.append((row, self._keys[name], state, ts, since, old_row, look, *context))
        self._last[name] = state, since or ts, row

    def _fire(self, ts: float, event_type: str, data: dict[str, Any], context: _Context) -> None:
        key = self._share("event_data", "shared_data", data)
        self._events.append((_EVENT_TYPES[event_type], ts, key, *context))

    def _share(self, table: str, column: str, value: dict[str, Any]) -> int:
        text = json_bytes(value)
        if (table, text) not in self._shared:
            row = db.StateAttributes.hash_shared_attrs_bytes(text), text.decode()
            statement = f"INSERT INTO {table} (hash, {column}) VALUES (?, ?)"
            self._shared[table, text] = self._connection.execute(statement, row).lastrowid or 0
        return self._shared[table, text]

    def _context(self, ts: float) -> _Context:
        return (int(ts * 1000) << 80 | self._random.getrandbits(80)).to_bytes(16), None, None


def _write_statistics(connection: sqlite3.Connection, plan: Plan) -> None:
    """Write the month by the hour and its last day by five minutes, from each sensor's wave."""
    connection.execute("CREATE TEMP TABLE waves (id INTEGER PRIMARY KEY, mean REAL, swing REAL)")
    for number in range(plan.sensors):
        kind = house.quantity(number)
        connection.execute(
            "INSERT INTO statistics_meta (id, statistic_id, unit_of_measurement, unit_class,"
            " source, has_sum, mean_type) VALUES (?, ?, ?, ?, 'recorder', 0, 1)",
            (number + 1, house.sensor(number), kind.unit, kind.unit_class),
        )
        connection.execute("INSERT INTO waves VALUES (?, ?, ?)", (number + 1, *kind[-2:]))
    tables = ("statistics", START, 3600), ("statistics_short_term", END - DAY, 300)
    for table, first, period in tables:
        connection.executemany(
            f"INSERT INTO {table} (metadata_id, created_ts, start_ts, mean, min, max)"
            " SELECT id, :end, :start, mean + swing * :level, mean + swing * (:level - 0.1),"
            " mean + swing * (:level + 0.1) FROM waves",
            (
                {"start": start, "end": start + period, "level": _wave(start + period / 2)}
                for start in range(first, END, period)
            ),
        )
