"""A log of presses, and what brAIn would have known of it at any moment."""

from bisect import bisect_left
from collections.abc import Sequence
import csv
from dataclasses import dataclass, replace
from datetime import date, datetime, time, tzinfo
from operator import attrgetter
from pathlib import Path
from typing import Self

from astral import Observer, sun

from custom_components.brain.model.change import Cause, Change
from custom_components.brain.model.habit import Shape
from custom_components.brain.model.ledger import LedgerView
from custom_components.brain.model.options import Options
from custom_components.brain.model.span import Span
from custom_components.brain.model.surroundings import Surroundings

COLUMNS = ("time", "entity_id", "state")


class LogError(ValueError):
    """A log that cannot be lived."""


@dataclass(frozen=True, slots=True)
class Log:
    """Changes, oldest first, each taken as a person's, from a house that was seen throughout."""

    changes: Sequence[Change]
    span: Span
    zone: tzinfo
    place: Observer

    @classmethod
    def read(cls, path: Path, zone: tzinfo, place: Observer, without: Sequence[str] = ()) -> Self:
        """Read a CSV file, less repeated states and the entities whose ids hold a given word."""
        rows = sorted(_rows(path, zone), key=attrgetter("ts"))
        if not rows:
            raise LogError(f"{path} has no rows")
        states: dict[str, str] = {}
        changes = []
        for row in rows:
            repeated = states.get(row.entity_id) == row.state
            states[row.entity_id] = row.state
            if not repeated and not any(word in row.entity_id for word in without):
                changes.append(row)
        return cls(changes, Span(rows[0].ts, rows[-1].ts), zone, place)

    def between(self, start: float, end: float) -> Self:
        """Return the part from `start` up to, and not including, `end`."""
        low, high = (bisect_left(self.changes, ts, key=attrgetter("ts")) for ts in (start, end))
        span = Span(max(start, self.span.start), min(end, self.span.end))
        return replace(self, changes=self.changes[low:high], span=span)

    def day_of(self, ts: float) -> date:
        """Return a moment's local date."""
        return datetime.fromtimestamp(ts, self.zone).date()

    def midnight(self, day: date) -> float:
        """Return the moment at which a local date begins."""
        return datetime.combine(day, time(), self.zone).timestamp()

    def ledger(self) -> LedgerView:
        """Return the log as the rules read it."""
        return LedgerView.of(self.changes, [self.span], {}, Options())

    def surroundings(self) -> Surroundings:
        """Return the sun, and the log's own changes as cues. A log records no presence."""
        cues: dict[tuple[str, str], list[float]] = {}
        for change in self.changes:
            cues.setdefault((change.entity_id, change.state), []).append(change.ts)
        first, last = (self.day_of(ts).toordinal() for ts in self.span)
        events: dict[Shape, dict[int, float]] = {Shape.SUNRISE: {}, Shape.SUNSET: {}}
        for shape, event in ((Shape.SUNRISE, sun.sunrise), (Shape.SUNSET, sun.sunset)):
            for day in range(first - 1, last + 2):
                try:
                    moment = event(self.place, date.fromordinal(day), self.zone)
                except ValueError:
                    continue  # A polar day or night.
                events[shape][day] = moment.timestamp()
        return Surroundings(sun=events, cues=cues, cues_seen=(self.span,))


def _rows(path: Path, zone: tzinfo) -> list[Change]:
    rows = []
    with path.open(encoding="utf-8-sig", newline="") as file:
        reader = csv.DictReader(file)
        for row in reader:
            where = f"{path}, line {reader.line_num}"
            if missing := [column for column in COLUMNS if not row.get(column)]:
                raise LogError(f"{where}: no {', '.join(missing)}")
            try:
                moment = datetime.fromisoformat(row["time"])
            except ValueError:
                raise LogError(f"{where}: {row['time']!r} is not a time") from None
            ts = moment.replace(tzinfo=moment.tzinfo or zone).timestamp()
            rows.append(Change(ts, row["entity_id"], row["state"], Cause.PERSON, "owner"))
    return rows
