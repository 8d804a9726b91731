"""A routine's evidence day by day: the presses that it would have saved, and its mistakes."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Final, NamedTuple

from ...base.days import day_and_minute
from ...base.message import Message
from ...base.span import Span, covers
from ...base.states import OPPOSITE
from ...const import MINUTE
from ...proposals.trial import Verdict
from .firings import firings
from .grading import EARLY, Score
from .outcome import Outcome, verdict
from .past import Past
from .routine import Routine, Step
from .spans import seconds_in
from .subject import within
from .titles import moment
from .triggers import is_timed, minute_of, times

# For a routine that keeps to a time: the minutes shown either side of it.
REACH_MINUTES: Final = 60


class DayKind(StrEnum):
    """Whether a day counts towards a habit, or why not."""

    COUNTED = "counted"
    UNSEEN = "unseen"
    OFF_DAY = "off_day"
    UPCOMING = "upcoming"


class PressMark(NamedTuple):
    """A press, with its minutes since the day turned and from the nearest firing."""

    ts: float
    minute: float
    offset: float
    opposite: bool
    saved: bool


class FiringMark(NamedTuple):
    """A firing that would have changed something. It has no verdict while that is open."""

    ts: float
    minute: float
    verdict: Verdict | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Day:
    """One column of the picture."""

    date: date
    kind: DayKind
    matched: bool
    presses: tuple[PressMark, ...]
    firings: tuple[FiringMark, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Picture:
    """The days that a routine is measured over, oldest first, up to today."""

    days: tuple[Day, ...]
    # The minute of today at which it fires, if it keeps to a time.
    minute: int | None
    # What sets it off, in words.
    label: Message
    score: Score
    presses: int


def draw(routine: Routine, outcome: Outcome, past: Past) -> Picture:
    """Return a routine's picture."""
    step, drawing = routine.steps[0], _Drawing(routine, outcome, past)
    return Picture(
        days=tuple(map(drawing.day, range(past.day_of(outcome.span.start), past.today + 1))),
        minute=minute_of(step, past),
        label=moment(step.trigger, past.entities),
        score=outcome.score,
        presses=outcome.presses,
    )


class _Drawing:
    def __init__(self, routine: Routine, outcome: Outcome, past: Past) -> None:
        self._routine, self._past, self._is_timed = routine, past, is_timed(routine.steps[0])
        self._fired: dict[int, list[FiringMark]] = {}
        for entity_id, graded in outcome.graded.items():
            for one in graded:
                day, minute = day_and_minute(one.ts, past.zone)
                named = verdict(one, outcome.switched[entity_id], is_timed=self._is_timed)
                self._fired.setdefault(day, []).append(FiringMark(one.ts, minute, named))
        self._moments = sorted(mark.ts for marks in self._fired.values() for mark in marks)
        self._saved = {(name, one.press) for name, own in outcome.graded.items() for one in own}
        self._presses: Mapping[tuple[str, str, bool], list[float]] = {
            (entity_id, own, own != state): outcome.switched[entity_id].presses(own)
            for entity_id, state, _ in routine.effects
            if entity_id in outcome.switched
            for own in ((state, OPPOSITE[state]) if self._is_timed else (state,))
        }

    def day(self, day: int) -> Day:
        past, step = self._past, self._routine.steps[0]
        span = Span(past.start_of(day), past.start_of(day + 1))
        fired = tuple(sorted(self._fired.get(day, ()), key=lambda mark: mark.ts))
        if not self._is_timed:
            marks = self._marks(span, self._moments)
            matched, kind = any(mark.saved for mark in marks), self._kind(span, marks)
        elif due := firings(Step(step.trigger, (), step.effects), past, span):
            reach = REACH_MINUTES * MINUTE
            marks = self._marks(Span(due[0] - reach, due[0] + reach), due)
            matched = any(not mark.opposite and abs(mark.offset) <= times.REACH for mark in marks)
            kind = self._timed_kind(step, due[0], matched=matched)
        else:
            marks, matched, kind = (), False, DayKind.OFF_DAY
        return Day(
            date=date.fromordinal(day),
            kind=kind,
            matched=matched and kind is DayKind.COUNTED,
            presses=marks,
            firings=fired,
        )

    def _marks(self, span: Span, moments: Sequence[float]) -> tuple[PressMark, ...]:
        marks = (
            PressMark(
                ts,
                day_and_minute(ts, self._past.zone)[1],
                _from_nearest(ts, moments) / MINUTE,
                opposite,
                (entity_id, ts) in self._saved,
            )
            for (entity_id, _, opposite), presses in self._presses.items()
            for ts in within(presses, span)
        )
        # A press the other way says something of a firing only when it is near one.
        return tuple(sorted(m for m in marks if not m.opposite or abs(m.offset) * MINUTE <= EARLY))

    def _kind(self, span: Span, marks: Sequence[PressMark]) -> DayKind:
        """Call a day unseen if it has no press, and most of it could not be seen."""
        watched = (name for step in self._routine.steps for name in step.trigger.entity_ids)
        so_far = Span(span.start, min(span.end, self._past.now))
        for entity_id in () if marks else (self._routine.entity_ids[0], *watched):
            if seconds_in(self._past.seen(entity_id), so_far) < (so_far.end - so_far.start) / 2:
                return DayKind.UNSEEN
        return DayKind.COUNTED

    def _timed_kind(self, step: Step, due: float, *, matched: bool) -> DayKind:
        past, instant = self._past, Span(due, due + 1)
        days = tuple(term for term in step.conditions if term.kind == "days")
        if not firings(Step(step.trigger, days, step.effects), past, instant):
            return DayKind.OFF_DAY
        if not matched and due + EARLY > past.now:
            return DayKind.UPCOMING
        read = (name for term in step.conditions for name in term.entity_ids)
        if not firings(step, past, instant):
            is_known = all(covers(past.seen(name), due, due) for name in read)
            return DayKind.OFF_DAY if is_known else DayKind.UNSEEN
        is_seen = covers(past.seen(step.effects[0].entity_id), due, due + EARLY)
        return DayKind.COUNTED if matched or is_seen else DayKind.UNSEEN


def _from_nearest(ts: float, moments: Sequence[float]) -> float:
    at = bisect_left(moments, ts)
    return min((ts - other for other in moments[max(0, at - 1) : at + 1]), key=abs, default=0)
