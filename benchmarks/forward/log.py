"""A home's log: what each entity did, and where the home is."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
import csv
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import cached_property
import gzip
from operator import attrgetter
from pathlib import Path
from typing import Final, NamedTuple, Self
from zoneinfo import ZoneInfo

from astral import Observer

from .entities import is_lamp

COLUMNS: Final = ("time", "entity_id", "state")
UNKNOWN: Final = "unknown"
_TS: Final = attrgetter("ts")


class LogError(ValueError):
    """A log that cannot be lived."""


class Row(NamedTuple):
    """One change of state."""

    ts: float
    entity_id: str
    state: str


@dataclass(frozen=True, kw_only=True)
class Log:
    """Changes, oldest first, from `start` up to `end`."""

    rows: Sequence[Row]
    # Every entity's state at `start`. Before its first row a lamp is off, and the rest unknown.
    opening: Mapping[str, str]
    start: float
    end: float
    zone: ZoneInfo
    place: Observer
    # Whether the lamps' changes are lived as a person's presses, or as changes with no cause.
    attributed: bool = True

    @classmethod
    def of(cls, rows: Sequence[Row], zone: ZoneInfo, place: Observer) -> Self:
        """Put some rows in order, and drop those that change nothing."""
        rows = sorted(rows, key=_TS)
        entity_ids = sorted({row.entity_id for row in rows})
        opening = {one: "off" if is_lamp(one) else UNKNOWN for one in entity_ids}
        states, changes = dict(opening), []
        for row in rows:
            # A lamp that drops off the network has not been pressed.
            readable = row.state in ("on", "off") or not is_lamp(row.entity_id)
            if readable and states[row.entity_id] != row.state:
                states[row.entity_id] = row.state
                changes.append(row)
        start, end = rows[0].ts, rows[-1].ts + 1
        return cls(rows=changes, opening=opening, start=start, end=end, zone=zone, place=place)

    @classmethod
    def read(cls, path: Path, zone: ZoneInfo, place: Observer, without: Sequence[str] = ()) -> Self:
        """Read a CSV file, which may be gzipped, less the entities whose ids hold a given word."""
        rows = _rows(path, zone)
        rows = [row for row in rows if not any(word in row.entity_id for word in without)]
        if not rows:
            raise LogError(f"{path} has no rows")
        return cls.of(rows, zone, place)

    @cached_property
    def series(self) -> Mapping[str, Sequence[Row]]:
        """Return each entity's own rows."""
        series: dict[str, list[Row]] = {entity_id: [] for entity_id in self.opening}
        for row in self.rows:
            series[row.entity_id].append(row)
        return series

    @property
    def lamps(self) -> list[str]:
        """Return everything that is switched."""
        return [entity_id for entity_id in self.opening if is_lamp(entity_id)]

    def between(self, start: float, end: float) -> Self:
        """Return the part from `start` up to, and not including, `end`."""
        low, high = (bisect_left(self.rows, ts, key=_TS) for ts in (start, end))
        opening = dict(self.opening)
        for entity_id, own in self.series.items():
            if earlier := bisect_left(own, start, key=_TS):
                opening[entity_id] = own[earlier - 1].state
        start, end = max(start, self.start), min(end, self.end)
        return replace(self, rows=self.rows[low:high], opening=opening, start=start, end=end)

    def days(self, since: date | None, until: date | None) -> Self:
        """Return the part from one local date to another, both included."""
        return self.between(
            self.moment(since) if since else self.start,
            self.moment(until + timedelta(days=1)) if until else self.end,
        )

    def day_of(self, ts: float) -> date:
        """Return a moment's local date."""
        return datetime.fromtimestamp(ts, self.zone).date()

    def moment(self, day: date, clock: time = time.min) -> float:
        """Return the moment of a local date and time."""
        return datetime.combine(day, clock, self.zone).timestamp()


def _rows(path: Path, zone: ZoneInfo) -> list[Row]:
    rows = []
    opener = gzip.open if path.suffix == ".gz" else open
    with opener(path, "rt", encoding="utf-8-sig", newline="") as file:
        reader = csv.DictReader(file)
        for row in reader:
            text, entity_id, state = map(row.get, COLUMNS)
            if not (text and entity_id and state):
                missing = ", ".join(column for column in COLUMNS if not row.get(column))
                raise LogError(f"{path}, line {reader.line_num}: no {missing}")
            try:
                moment = datetime.fromisoformat(text)
            except ValueError:
                raise LogError(f"{path}, line {reader.line_num}: {text!r} is not a time") from None
            moment = moment if moment.tzinfo else moment.replace(tzinfo=zone)
            rows.append(Row(moment.timestamp(), entity_id, state))
    return rows
