"""What a cued habit must show: that it holds on days it was not found on, and beats the clock."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import tzinfo
from math import sqrt
from statistics import median
from typing import Final

from ..const import DAY, MINUTE
from ..model.clock import moment_of
from ..model.habit import Habit
from .calendar import Calendar
from .chance import binomial_tail
from .cue_hours import Case
from .habits import LAST_SEEN_DAYS, LOOK_BACK_DAYS, MIN_DAYS, MIN_SHARE

FOLDS: Final = 3
# The chance of a false habit that a whole house may take, for each of the two shapes.
HOUSE_CHANCE: Final = 0.002
# Cases nearer than this are one visit to a room, and one piece of evidence.
VISIT_SECONDS: Final = 20 * MINUTE
OTHER_DAYS: Final = 5
HALF_LIFE_DAYS: Final = 14
MIN_ODDS: Final = 0.6


@dataclass(frozen=True, slots=True, kw_only=True)
class Cued:
    """A habit that follows a change, and what speaks for it."""

    habit: Habit
    cases: tuple[Case, ...]
    # The cases in which the automation would have fired.
    fired: tuple[Case, ...]
    odds: float
    chance: float

    @property
    def hits(self) -> int:
        """Return how many times it was kept."""
        return sum(case.kept for case in self.cases)

    @property
    def holds(self) -> bool:
        """Tell whether its odds are good enough to offer."""
        return self.odds >= MIN_ODDS

    @property
    def lag(self) -> float:
        """Return the usual seconds from the cue to the press."""
        return median(case.lag for case in self.cases if case.kept)


def first_days(calendar: Calendar) -> list[int]:
    """Return the days from which a habit may be measured, earliest first."""
    return sorted({max(calendar.first, calendar.today - back) for back in LOOK_BACK_DAYS})


def clears_floors(cases: Sequence[Case], now: float) -> bool:
    """Tell whether a habit was kept on enough days, often enough, and lately."""
    kept = [case for case in cases if case.kept]
    return (
        len({case.day for case in kept}) >= MIN_DAYS
        and len(kept) >= MIN_SHARE * len(cases)
        and now - kept[-1].ts <= LAST_SEEN_DAYS * DAY
    )


def folds[T](items: Sequence[T], day: Callable[[T], int]) -> Iterator[tuple[list[T], list[T]]]:
    """Yield the items to find a habit on and those to confirm it on, for each run of days."""
    days = sorted(set(map(day, items)))
    for fold in range(FOLDS):
        held = set(days[len(days) * fold // FOLDS : len(days) * (fold + 1) // FOLDS])
        yield [i for i in items if day(i) not in held], [i for i in items if day(i) in held]


def visits(cases: Sequence[Case]) -> list[Case]:
    """Return the first case of each visit."""
    first: list[Case] = []
    for case in cases:
        if not first or case.ts - first[-1].ts > VISIT_SECONDS:
            first.append(case)
    return first


def rate(times: Sequence[float], moments: Sequence[float], start: float, end: float) -> float:
    """Estimate the share of moments that have a press from `start` to `end` seconds after them."""
    hits = sum(bisect_right(times, ts + end) > bisect_left(times, ts + start) for ts in moments)
    return (hits + 0.5) / (len(moments) + 1)


def on_other_days(cases: Sequence[Case], zone: tzinfo) -> list[float]:
    """Return each case's time of day on the nearest days that have cases of their own.

    Days without one are left out, as nobody may have been home.
    """
    days = sorted({case.day for case in cases})
    return [
        moment_of(day, case.minute, zone)
        for case in cases
        for at in (bisect_left(days, case.day),)
        for day in days[max(0, at - OTHER_DAYS) : at + OTHER_DAYS + 1]
        if day != case.day
    ]


def chance_of(cases: Sequence[Case], base_rate: float) -> float:
    """Return the probability of so many cases kept, were the cue nothing special."""
    return binomial_tail(len(cases), sum(case.kept for case in cases), base_rate)


def odds_of(fired: Sequence[Case], now: float) -> float:
    """Estimate the share of later firings that a press will agree with, recent weeks first."""
    weights = [0.5 ** ((now - case.ts) / (HALF_LIFE_DAYS * DAY)) for case in fired]
    agreed = sum(weight for weight, case in zip(weights, fired, strict=True) if case.kept)
    count = sum(weights) + 1
    share = (agreed + 0.5) / count
    # The best of many pairs was partly lucky, by about one standard error.
    return share - sqrt(share * (1 - share) / count)


def is_machine(lags: Sequence[float], width: float) -> bool:
    """Tell whether most lags lie within `width` seconds of each other, as no hand's do."""
    ordered = sorted(lags)
    densest = max(bisect_right(ordered, lag + width) - i for i, lag in enumerate(ordered))
    return densest > MIN_SHARE * len(ordered)
