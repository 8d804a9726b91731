"""A routine's evidence day by day: the presses around its time, against its firings."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Final, NamedTuple

from ..const import MINUTE
from ..measures.calendar import Calendar
from ..model.change import LEDGER_DAYS, Press
from ..model.clock import day_and_minute, moment_of
from ..model.habit import Habit
from ..model.replay import Replay
from ..model.states import OPPOSITE
from ..model.trial import Verdict
from ..scoring import verdict

REACH_MINUTES: Final = 60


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
    habit: Habit, presses: Sequence[Press], replay: Replay | None, calendar: Calendar
) -> list[StripDay]:
    """Return the days that a habit was measured over, oldest first, up to today."""
    first = max(habit.first_day, calendar.today - LEDGER_DAYS)
    replayed = replay if replay and replay.replayable else None
    return [
        _day(day, habit, presses, replayed, calendar) for day in range(first, calendar.today + 1)
    ]


def _day(
    day: int, habit: Habit, presses: Sequence[Press], replay: Replay | None, calendar: Calendar
) -> StripDay:
    anchor = moment_of(day, habit.minute, calendar.zone)

    def near(ts: float) -> bool:
        return abs(ts - anchor) <= REACH_MINUTES * MINUTE

    def offset(ts: float) -> float:
        on, minute = day_and_minute(ts, calendar.zone)
        return (on - day) * 24 * 60 + minute - habit.minute

    marks = tuple(
        PressMark(press.ts, offset(press.ts), press.state != habit.state)
        for press in presses
        if near(press.ts) and press.state in (habit.state, OPPOSITE[habit.state])
    )
    matched = any(not mark.opposite and abs(mark.offset) <= habit.reach for mark in marks)
    if not habit.days.holds(day):
        kind = DayKind.OFF_DAY
    elif matched or calendar.saw(day, habit.minute, habit.reach):
        kind = DayKind.COUNTED
    else:
        over = anchor + habit.reach * MINUTE <= calendar.now
        kind = DayKind.UNSEEN if over else DayKind.UPCOMING
    return StripDay(
        date=date.fromordinal(day),
        kind=kind,
        matched=matched and kind is DayKind.COUNTED,
        replayed=replay is not None and replay.start <= anchor <= replay.end,
        presses=marks,
        firings=tuple(
            FiringMark(ts, offset(ts), verdict(ts, presses, habit.state, calendar.now))
            for ts in (replay.firings if replay else ())
            if near(ts)
        ),
    )
