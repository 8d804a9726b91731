"""Counts what came of each trigger within the window."""

from collections import Counter, deque
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Final

from homeassistant.util import dt as dt_util

from ..base.errors import Unknowable
from .labels import Labels
from .result import MAX_LISTED, DayCount, Part, Replay, Stop

MAX_TRIGGERED: Final = 500_000


class Tally:
    """Keeps every firing, and of the rest whole counts and the newest."""

    def __init__(self, start: float) -> None:
        self._start = start
        self._zone = dt_util.get_default_time_zone()
        self._firings: list[float] = []
        self._fired_by: deque[int] = deque(maxlen=MAX_LISTED)
        self._stopped: deque[Stop] = deque(maxlen=MAX_LISTED)
        # Both are keyed by a trigger's index, and by a day.
        self._fired: Counter[int | date] = Counter()
        self._not_fired: Counter[int | date] = Counter()
        self._by_condition: Counter[int | None] = Counter()
        self.triggered = 0
        self.failures = 0

    def fire(self, moment: float, trigger: int) -> None:
        """Note a firing."""
        if self._counts(moment):
            self._firings.append(moment)
            self._fired_by.append(trigger)
            self._fired[trigger] += 1
            self._fired[self._day(moment)] += 1

    def stop(self, stop: Stop) -> None:
        """Note a trigger that a condition stopped or the mode dropped."""
        if self._counts(stop.at):
            self._stopped.append(stop)
            self._not_fired[stop.trigger] += 1
            self._not_fired[self._day(stop.at)] += 1
            self._by_condition[stop.condition] += 1

    def fail(self, moment: float) -> None:
        """Note a trigger that was lost to an error in the variables."""
        self.failures += self._counts(moment)

    def fill(self, replay: Replay, labels: Labels) -> Replay:
        """Return a replay with these counts."""
        fired, stopped = self._fired, self._not_fired
        first, last = self._day(replay.start), self._day(replay.end)
        days = (first + timedelta(n) for n in range((last - first).days + 1))
        return replace(
            replay,
            firings=tuple(self._firings),
            fired_by=tuple(self._fired_by),
            stopped=tuple(self._stopped),
            triggers=tuple(Part(t, fired[n], stopped[n]) for n, t in enumerate(labels.triggers)),
            conditions=tuple(
                Part(label, 0, self._by_condition[n]) for n, label in enumerate(labels.conditions)
            ),
            days=tuple(DayCount(day.isoformat(), fired[day], stopped[day]) for day in days),
        )

    def _counts(self, moment: float) -> bool:
        self.triggered += 1
        if self.triggered > MAX_TRIGGERED:
            raise Unknowable("replay_too_many_triggers", most=MAX_TRIGGERED)
        return moment >= self._start

    def _day(self, moment: float) -> date:
        return datetime.fromtimestamp(moment, self._zone).date()
