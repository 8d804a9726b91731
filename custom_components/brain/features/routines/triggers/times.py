"""What the triggers on a time share: each day has an origin, and presses keep to some minute."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from math import exp, sqrt
from statistics import fmean, median
from typing import Final, NamedTuple

from ....base.days import Days
from ....base.message import Message
from ....base.span import Span
from ....const import MINUTE
from ....history.timers import is_timer
from .. import chance
from ..conditions.days import WEEKDAYS, WEEKENDS, on_days
from ..floors import MIN_DAYS, MIN_WANTED_WHEN_TIMED
from ..grading import EARLY, PATIENCE
from ..routine import Step, Term
from ..spans import Spans
from ..subject import Subject
from .trigger import Case

# Minutes either side of a time in which a press belongs to it.
REACH: Final = 45
MIN_SHARE: Final = 0.6
# So many days in a row are enough, even if only five of them are weekdays.
RUN_DAYS: Final = 8
# Minutes either side, with the chance of a false habit that a whole house may take at that width.
# A tight habit on a busy lamp only stands out in a narrow window, and random presses seldom fill
# one on enough days, so narrow windows get the larger allowance.
_WIDTHS: Final = {5: 0.1, 15: 0.002, 30: 0.002, REACH: 0.002}
# The most for any one test, however quiet the house.
_MAX_CHANCE: Final = 2e-4
# Minutes either side that a window is compared with.
_SURROUNDINGS: Final = 180
# The middle of an ordinary busy evening is this much busier than the six hours around it.
_EVENING_PEAK: Final = 1.6
_DENSE: Final = 15
# No habit has presses in its densest half hour on less than this share of the days.
_THIN: Final = 0.25
_FEW: Final = 20
_MOST_TIMES: Final = 3

# A press's minute from its day's origin, and the day.
type Point = tuple[float, int]


class Punctuality(NamedTuple):
    """How a person kept to a time: on how many days of how many, when, and how tightly."""

    hits: int
    days: int
    # In minutes: from the firing to the usual press, and the presses' distance from that.
    lag: float
    spread: float
    # The distance within which half of them lie, which a stray press does not move.
    closeness: float
    # The press that answers each firing that has one.
    answers: Mapping[float, float]


def steps(
    subject: Subject,
    span: Span,
    points: Iterable[Point],
    term_at: Callable[[int], tuple[Term, int] | None],
) -> Iterator[Step]:
    """Yield the times that presses gather at. `term_at` gives a term and its minute of today."""
    ordered, past = sorted(points), subject.past
    days = range(past.day_of(span.start), past.day_of(span.end) + 1)
    for half, own_days in ((Days.WEEKDAYS, WEEKDAYS), (Days.WEEKENDS, WEEKENDS)):
        own = [point for point in ordered if half.holds(point[1])]
        # Among few presses any gathering is worth a look, if only to name it as a near miss.
        is_few = len(subject.presses) <= _FEW
        fewest = 2 if is_few else max(2, round(_THIN * sum(map(half.holds, days))))
        for centre in _centres(own, fewest):
            near = _near(ordered, centre)
            options: dict[tuple[int, ...], list[float]] = {
                own_days: [minute for day, minute in near.items() if half.holds(day)]
            }
            if half is Days.WEEKDAYS and sum(map(Days.WEEKENDS.holds, near)) > 2:
                options[()] = list(near.values())
            for weekdays, minutes in options.items():
                if made := term_at(best_minute(minutes, subject.state)):
                    term, minute = made
                    yield subject.step(term, *([on_days(weekdays, minute)] if weekdays else []))


def _centres(points: list[Point], fewest: int) -> Iterator[float]:
    """Yield the middles of the half hours that hold most presses."""
    minutes = [minute for minute, _ in points]
    for _ in range(_MOST_TIMES):
        sizes = [bisect_right(minutes, m + 2 * _DENSE) - i for i, m in enumerate(minutes)]
        if max(sizes, default=0) < fewest:
            return
        start = sizes.index(max(sizes))
        centre = median(minutes[start : start + sizes[start]])
        around = bisect_right(minutes, centre + _SURROUNDINGS) - bisect_left(
            minutes, centre - _SURROUNDINGS
        )
        if sizes[start] > _EVENING_PEAK * around * _DENSE / _SURROUNDINGS:
            yield centre
        minutes = [minute for minute in minutes if abs(minute - centre) > 2 * REACH]


def _near(points: Sequence[Point], centre: float) -> dict[int, float]:
    """Return each day's press that is nearest to a minute, within reach."""
    inside = points[bisect_left(points, (centre - REACH,)) : bisect_left(points, (centre + REACH,))]
    return {day: minute for minute, day in sorted(inside, key=lambda p: -abs(p[0] - centre))}


def best_minute(minutes: list[float], state: str) -> int:
    """Return when to fire: early enough to save the presses, and otherwise near the usual one."""
    minutes, usual = sorted(minutes), median(minutes)
    mean = fmean(minutes)
    spread = sqrt(fmean([(minute - mean) ** 2 for minute in minutes]))
    penalty = MIN_WANTED_WHEN_TIMED / (1 - MIN_WANTED_WHEN_TIMED)

    def gain(minute: int) -> tuple[float, float]:
        in_time = bisect_right(minutes, minute + EARLY / MINUTE)
        saved = in_time - bisect_left(minutes, minute - PATIENCE[state] / MINUTE)
        return saved - penalty * (len(minutes) - in_time), -abs(minute - mean)

    return max(range(round(usual) - 10, round(usual + max(10, spread)) + 1), key=gain)


def punctuality(subject: Subject, firings: Sequence[float]) -> Punctuality:
    """Measure how a subject's presses kept to a time."""
    presses, reach = subject.presses, REACH * MINUTE
    seen = Spans.of(subject.past.ledger.seen_for(subject.entity_id))
    answers = {
        ts: min(near, key=lambda press: abs(press - ts - EARLY / 4))
        for ts in firings
        if (near := presses[bisect_left(presses, ts - reach) : bisect_right(presses, ts + reach)])
    }
    days = sum(ts in answers or seen.until(ts) >= ts + EARLY for ts in firings)
    lags = [(press - ts) / MINUTE for ts, press in answers.items()] or [0]
    mean = fmean(lags)
    spread = sqrt(fmean([(lag - mean) ** 2 for lag in lags]))
    usual = median(lags)
    closeness = median(abs(lag - usual) for lag in lags)
    return Punctuality(len(answers), days, mean, spread, closeness, answers)


def doubt(case: Case, share: float = 1) -> Message | None:
    """Doubt a time that is a timer's, kept on too few days, or no busier than the hours around.

    `share` is the part of the house's allowance for chance that the search may take.
    """
    subject, past = case.subject, case.subject.past
    record = punctuality(subject, case.firings)
    answers = record.answers
    if _is_timer(answers):
        return Message("miss_timer")
    days = [past.day_of(ts) for ts in answers]
    # Every day is earned twice, once in each half of the week.
    halves = [sum(map(half.holds, days)) for half in (Days.WEEKDAYS, Days.WEEKENDS)]
    fewest = max(halves) if case.step.condition("days") else min(halves)
    firings = case.firings
    if fewest < MIN_DAYS:
        if halves[0] != MIN_DAYS - 1 or fewest != halves[0] or not (run := _run(subject, answers)):
            return Message.of("miss_days", hits=fewest, needed=MIN_DAYS)
        if _is_timer(punctuality(subject, run).answers):
            return Message("miss_timer")
        firings = run
    if record.hits < MIN_SHARE * record.days:
        percent = round(MIN_SHARE * 100)
        return Message.of("miss_share", hits=record.hits, of=record.days, percent=percent)
    lag = median(press - ts for ts, press in answers.items())
    if not _stands_out(case, [ts + lag for ts in firings], share):
        return Message.of("miss_by_chance", saved=len(case.saved))
    return None


def _is_timer(answers: Mapping[float, float]) -> bool:
    return is_timer([(press, press - ts) for ts, press in answers.items()])


def _run(subject: Subject, answers: Mapping[float, float]) -> list[float]:
    """Return the time on each of a run of days that ends with the latest press, if it has one."""
    run = [max(answers) - back * 24 * 60 * MINUTE for back in range(-2, RUN_DAYS + 2)]
    run = sorted(ts for ts in run if chance.hits(subject.presses, [ts], -EARLY, 2 * EARLY))
    return run if len(run) >= RUN_DAYS else []


def _stands_out(case: Case, moments: Sequence[float], share: float) -> bool:
    presses = case.subject.presses
    tests = case.tries * len(case.subject.presses_in(case.span))
    for width, allowance in _WIDTHS.items():
        reach, far = width * MINUTE, _SURROUNDINGS * MINUTE
        inside = chance.hits(presses, moments, -reach, reach)
        before, after = (
            sum(
                bisect_left(presses, ts + end) - bisect_right(presses, ts + start) for ts in moments
            )
            for start, end in ((-far, -reach), (reach, far))
        )
        # The busier side stands for both, or the edge of a busy evening would look like a habit.
        expected = (inside + 2 * max(before, after)) * reach / far * _EVENING_PEAK / len(moments)
        # With nothing in the hours around, the other entities' noise has no bearing on this one.
        allowed = min(_MAX_CHANCE, allowance / tests) if before + after else _MAX_CHANCE
        if inside < MIN_SHARE * min(len(moments), 2 * MIN_DAYS):
            continue
        if chance.binomial_tail(len(moments), inside, 1 - exp(-expected)) <= allowed * share:
            return True
    return False
