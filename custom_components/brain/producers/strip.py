"""A routine's evidence day by day: the presses around its time, against its firings."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from math import ceil
from operator import attrgetter
from typing import Final, NamedTuple

from ..const import MINUTE
from ..measures.calendar import Calendar
from ..measures.firings import firings, window
from ..model.change import LEDGER_DAYS, LEDGER_DOMAINS, Press
from ..model.clock import day_and_minute, moment_of
from ..model.habit import Habit, Shape
from ..model.replay import Replay
from ..model.span import Span, covers
from ..model.states import OPPOSITE, domain_of
from ..model.surroundings import Surroundings
from ..model.trial import AGREEMENT_MINUTES, Verdict
from ..scoring import verdict

REACH_MINUTES: Final = 60
# A replayed firing this near to one of a day's cues is that one.
_SAME_FIRING_MINUTES: Final = 0.05


class DayKind(StrEnum):
    """Whether a day counts towards a habit, or why not."""

    COUNTED = "counted"
    UNSEEN = "unseen"
    OFF_DAY = "off_day"
    UPCOMING = "upcoming"


class PressMark(NamedTuple):
    """A press, in minutes from the habit's time."""

    ts: float
    offset: float
    opposite: bool


class FiringMark(NamedTuple):
    """A firing, in minutes from the habit's time."""

    ts: float
    offset: float
    verdict: Verdict | None


@dataclass(frozen=True, slots=True, kw_only=True)
class StripDay:
    """One column of the picture."""

    date: date
    kind: DayKind
    matched: bool
    replayed: bool
    presses: tuple[PressMark, ...]
    firings: tuple[FiringMark, ...]


def strip(
    habit: Habit,
    presses: Sequence[Press],
    replay: Replay | None,
    calendar: Calendar,
    surroundings: Surroundings,
) -> list[StripDay]:
    """Return the days that a habit was measured over, oldest first, up to today."""
    first = max(habit.first_day, calendar.today - LEDGER_DAYS)
    replayed = replay if replay and replay.replayable else None
    shown = [press for press in presses if press.state in (habit.state, OPPOSITE[habit.state])]
    picture = _Picture(habit, presses, shown, replayed, calendar, surroundings)
    return [picture.day(day) for day in range(first, calendar.today + 1)]


def reach(habit: Habit) -> float:
    """Return the minutes that the picture shows either side of a habit's moment."""
    return min(REACH_MINUTES, ceil(2 * tolerance(habit))) if habit.is_cued else REACH_MINUTES


def tolerance(habit: Habit) -> float:
    """Return the most minutes from a habit's moment at which a press belongs to it."""
    return max(band(habit))


def band(habit: Habit) -> tuple[float, float]:
    """Return the minutes before and after a habit's moment in which a press belongs to it."""
    if habit.is_cued:
        before, after = window(habit)
        return before / MINUTE, after / MINUTE
    return (max(habit.reach, AGREEMENT_MINUTES),) * 2


@dataclass(frozen=True, slots=True)
class _Picture:
    habit: Habit
    presses: Sequence[Press]
    shown: Sequence[Press]
    replay: Replay | None
    calendar: Calendar
    surroundings: Surroundings

    def day(self, day: int) -> StripDay:
        habit, replay = self.habit, self.replay
        moments = self._moments(day)
        marks = tuple(
            PressMark(press.ts, offset, press.state != habit.state)
            for press in self._presses_around(moments)
            if (offset := self._offset(press.ts, moments)) is not None
        )
        before, after = band(habit) if habit.is_cued else (habit.reach, habit.reach)
        matched = any(not mark.opposite and -before <= mark.offset <= after for mark in marks)
        kind = self._cued_kind(day, moments) if habit.is_cued else self._kind(day, moments, matched)
        anchor = moments[0] if moments else moment_of(day, habit.minute, self.calendar.zone)
        return StripDay(
            date=date.fromordinal(day),
            kind=kind,
            matched=matched and kind is DayKind.COUNTED,
            replayed=replay is not None and replay.start <= anchor <= replay.end,
            presses=marks,
            firings=tuple(
                FiringMark(ts, offset, self._verdict(ts))
                for ts in (replay.firings if replay else ())
                if (offset := self._offset(ts, moments)) is not None
                and not (habit.is_cued and abs(offset) > _SAME_FIRING_MINUTES)
            ),
        )

    def _moments(self, day: int) -> list[float]:
        """Return what a day's marks are measured from: its time, or each of its firings."""
        habit, zone = self.habit, self.calendar.zone
        if habit.shape is Shape.CLOCK:
            return [moment_of(day, habit.minute, zone)]
        if habit.is_cued:
            end = min(moment_of(day + 1, 0, zone), self.calendar.now)
            return firings(habit, self.surroundings, zone, Span(moment_of(day, 0, zone), end))
        event = self.surroundings.sun.get(habit.shape, {}).get(day)
        return [] if event is None else [event + habit.offset]

    def _presses_around(self, moments: Sequence[float]) -> Sequence[Press]:
        if not moments:
            return ()
        margin, key = REACH_MINUTES * MINUTE, attrgetter("ts")
        low = bisect_left(self.shown, moments[0] - margin, key=key)
        return self.shown[low : bisect_right(self.shown, moments[-1] + margin, key=key)]

    def _offset(self, ts: float, moments: Sequence[float]) -> float | None:
        """Return the minutes from the nearest moment, or None when that is off the picture."""
        place = bisect_left(moments, ts)
        gaps = [(ts - moment) / MINUTE for moment in moments[max(0, place - 1) : place + 1]]
        # A press answers the cue before it, even when another cue follows sooner.
        if self.habit.shape is Shape.AFTER and gaps and 0 <= gaps[0] <= tolerance(self.habit):
            return gaps[-1] if gaps[-1] == 0 else gaps[0]
        return min((gap for gap in gaps if abs(gap) <= reach(self.habit)), key=abs, default=None)

    def _verdict(self, firing: float) -> Verdict | None:
        habit = self.habit
        return verdict(firing, self.presses, habit.state, self.calendar.now, window(habit))

    def _kind(self, day: int, moments: Sequence[float], matched: bool) -> DayKind:
        habit, calendar, around = self.habit, self.calendar, self.surroundings
        if not (moments and habit.days.holds(day)):
            return DayKind.OFF_DAY
        (moment,) = moments
        if habit.at_home and not covers(around.home, moment, moment):
            if covers(around.away, moment, moment):
                return DayKind.OFF_DAY
            return DayKind.UNSEEN if moment <= calendar.now else DayKind.UPCOMING
        on, minute = day_and_minute(moment, calendar.zone)
        if matched or calendar.saw(on, minute, habit.reach):
            return DayKind.COUNTED
        over = moment + habit.reach * MINUTE <= calendar.now
        return DayKind.UNSEEN if over else DayKind.UPCOMING

    def _cued_kind(self, day: int, moments: Sequence[float]) -> DayKind:
        habit, calendar = self.habit, self.calendar
        if any(calendar.saw(*day_and_minute(moment, calendar.zone), 0) for moment in moments):
            return DayKind.COUNTED
        if not habit.days.holds(day):
            return DayKind.OFF_DAY
        if day == calendar.today:
            return DayKind.UPCOMING
        # A day on which the cue never came is told from one on which it could not be seen.
        start, end = (moment_of(day, minute, calendar.zone) for minute in habit.hours)
        seen = calendar.saw(day, habit.minute, habit.reach) and (
            domain_of(habit.trigger.entity_id) in LEDGER_DOMAINS
            or covers(self.surroundings.cues_seen, start, end)
        )
        return DayKind.OFF_DAY if seen else DayKind.UNSEEN
