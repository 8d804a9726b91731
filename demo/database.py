"""The recorder's database, made from Core's own schema."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Final

from homeassistant.components.recorder import db_schema as db
from homeassistant.components.recorder.models import StatisticMeanType
from homeassistant.components.recorder.statistics import STATISTIC_UNIT_TO_UNIT_CONVERTER
from homeassistant.helpers.json import json_bytes
from sqlalchemy import URL, create_engine, insert

from .periods import SHORT_PERIOD, five_minutely, hourly

# Seconds of five-minute statistics: what Core keeps by default.
_SHORT_TERM: Final = 10 * 86400


@dataclass(frozen=True, slots=True)
class Context:
    """Core's context, as the recorder stores it."""

    id: bytes
    user: bytes | None = None
    parent: bytes | None = None


class Database:
    """Collects rows, sharing names, attributes and event data as the recorder does."""

    def __init__(self) -> None:
        # Parents first, so that the rows can be inserted in this order.
        tables = (db.StatesMeta, db.StateAttributes, db.States, db.EventTypes, db.EventData)
        statistics = (db.StatisticsRuns, db.StatisticsMeta, db.Statistics, db.StatisticsShortTerm)
        self.rows: dict[type[db.Base], list[dict[str, Any]]] = {
            table: [] for table in (*tables, db.Events, db.RecorderRuns, *statistics)
        }
        self._shared_ids: dict[tuple[Any, ...], int] = {}

    def add_state(
        self,
        ts: float,
        entity_id: str,
        state: str,
        attributes: Mapping[str, Any],
        context: Context,
        *,
        changed: float,
        old_state_id: int | None,
    ) -> int:
        """Add a state and return its id."""
        return self._add(
            db.States,
            metadata_id=self._share(db.StatesMeta, entity_id=entity_id),
            state=state,
            attributes_id=self._share_json(db.StateAttributes, "shared_attrs", attributes),
            last_updated_ts=ts,
            last_changed_ts=None if changed == ts else changed,
            old_state_id=old_state_id,
            **_origin(context),
        )

    def add_event(self, ts: float, kind: str, data: Mapping[str, Any], context: Context) -> None:
        """Add an event."""
        self._add(
            db.Events,
            event_type_id=self._share(db.EventTypes, event_type=kind),
            time_fired_ts=ts,
            data_id=self._share_json(db.EventData, "shared_data", data) if data else None,
            **_origin(context),
        )

    def add_run(self, start: float, end: float) -> None:
        """Add a run of the recorder that ended cleanly."""
        began, ended = (datetime.fromtimestamp(ts, UTC) for ts in (start, end))
        self._add(db.RecorderRuns, start=began, created=began, end=ended, closed_incorrect=False)

    def add_statistics(
        self, sensors: Mapping[tuple[str, str], Sequence[tuple[float, float]]], end: float
    ) -> None:
        """Compile the readings of each sensor, given by its id and unit, up to `end`."""
        until = int(end // SHORT_PERIOD) * SHORT_PERIOD
        # Core carries on compiling from the last run on record.
        self._add(db.StatisticsRuns, start=datetime.fromtimestamp(until - SHORT_PERIOD, UTC))
        for (entity_id, unit), readings in sensors.items():
            converter = STATISTIC_UNIT_TO_UNIT_CONVERTER.get(unit)
            key = self._add(
                db.StatisticsMeta,
                statistic_id=entity_id,
                source="recorder",
                unit_of_measurement=unit,
                unit_class=converter and converter.UNIT_CLASS,
                has_sum=False,
                mean_type=StatisticMeanType.ARITHMETIC,
            )
            periods = list(five_minutely(readings, until))
            for period in hourly(periods, until):
                self._add(db.Statistics, metadata_id=key, **period._asdict())
            for period in periods[-_SHORT_TERM // SHORT_PERIOD :]:
                self._add(db.StatisticsShortTerm, metadata_id=key, **period._asdict())

    def _add(self, table: type[db.Base], **row: Any) -> int:
        rows = self.rows[table]
        (key,) = table.__table__.primary_key
        rows.append({key.name: len(rows) + 1, **row})
        return len(rows)

    def _share(self, table: type[db.Base], **row: Any) -> int:
        key = (table, *row.values())
        if key not in self._shared_ids:
            self._shared_ids[key] = self._add(table, **row)
        return self._shared_ids[key]

    def _share_json(self, table: type[db.Base], column: str, value: Mapping[str, Any]) -> int:
        text = json_bytes(value)
        digest = db.StateAttributes.hash_shared_attrs_bytes(text)
        return self._share(table, hash=digest, **{column: text.decode()})


@contextmanager
def new_database(path: Path) -> Iterator[Database]:
    """Collect rows, then write them to a new file that Core takes for its own."""
    database = Database()
    yield database
    engine = create_engine(URL.create("sqlite", database=str(path)))
    try:
        db.Base.metadata.create_all(engine)
        with engine.begin() as connection:
            connection.execute(insert(db.SchemaChanges).values(schema_version=db.SCHEMA_VERSION))
            for table, rows in database.rows.items():
                connection.execute(insert(table), rows)
    finally:
        engine.dispose()


def _origin(context: Context) -> dict[str, Any]:
    return {
        "origin_idx": 0,
        "context_id_bin": context.id,
        "context_user_id_bin": context.user,
        "context_parent_id_bin": context.parent,
    }
