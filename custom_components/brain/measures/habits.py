"""Finds the times of day at which a person keeps putting one entity into one state."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import tzinfo
from enum import Enum, auto
from math import ceil, exp, sqrt
from statistics import fmean, median
from typing import Final

from ..const import DAY, MINUTE
from ..model.change import LEDGER_DAYS
from ..model.clock import MINUTES_PER_DAY, Days, day_and_minute, minutes_apart
from ..model.habit import Habit, Shape
from ..model.proposal import SAME_TIME_MINUTES
from ..model.trial import AGREEMENT_MINUTES
from .chance import SURROUNDINGS, binomial_tail, counts, expected, stands_out
from .frames import SUN_REACH, Frame
from .timers import is_timer

MIN_DAYS: Final = 6
MIN_SHARE: Final = 0.6
LAST_SEEN_DAYS: Final = 10
MAX_SPREAD_MINUTES: Final = 45
# Longest first, so that a new habit need not outweigh the weeks before it began.
LOOK_BACK_DAYS: Final = (LEDGER_DAYS, 28, 14)
# Minutes either side of a time, with the chance of a false habit that a whole house may take at
# that width. A tight habit on a busy lamp only stands out in a narrow window, and random presses
# seldom fill one on enough days, so narrow windows get the larger allowance.
REACHES: Final = {5: 0.1, 15: 0.002, 30: 0.002, MAX_SPREAD_MINUTES: 0.002}
SPREAD_REACH: Final = 120
# The most for any one test, however quiet the house.
MAX_CHANCE: Final = 2e-4
# The other half of the week is tested at one time only, found beforehand.
OTHER_HALF_CHANCE: Final = 0.05
# The part of each allowance that a search against the sun, or among the days at home, may take.
OTHER_FRAMES: Final = 0.2
NEAR_MISS_DAYS: Final = 2
# So many days in a row are enough in a new ledger, even if only five of them are weekdays.
RUN_DAYS: Final = 8


class Shortfall(Enum):
    """The floor that a time of day does not reach."""

    TIMER = auto()
    DAYS = auto()
    LAPSED = auto()
    SHARE = auto()
    LOOSE = auto()
    CHANCE = auto()
    ODDS = auto()


# Kept often and tightly enough, whether or not that could be chance.
_KEPT: Final = (None, Shortfall.CHANCE)

# A press, placed in a day: its minute, the day, and its moment.
type Point = tuple[float, int, float]


@dataclass(frozen=True, slots=True, kw_only=True)
class Fit:
    """How well one time of day describes the presses."""

    frame: Frame
    days: Days
    minute: int
    first_day: int
    reach: int
    # The days that it could have happened on, and the moment of the press on those that it did.
    counted: tuple[int, ...]
    presses: Mapping[int, float]
    # Per day with a press within reach: the minutes by which the nearest one missed the time.
    offsets: tuple[float, ...]
    # The probability of a press in this window on so many days, were its time nothing special.
    chance: float
    shortfall: Shortfall | None

    @property
    def hits(self) -> int:
        """Return on how many days it happened."""
        return len(self.offsets)

    @property
    def spread(self) -> float:
        """Return the root mean square of the offsets."""
        return _rms(self.offsets)

    @property
    def eligible(self) -> int:
        """Return on how many days it could have happened."""
        return len(self.counted)


class Series:
    """The presses that put one entity into one state."""

    def __init__(self, points: Sequence[Point], frame: Frame, rivals: int = 1) -> None:
        """`rivals` is how many series the house has, each another chance to find something."""
        self._frame, self._calendar = frame, frame.calendar
        self._tests = rivals * max(len(points), 1)
        self._share = 1 if frame.shape is Shape.CLOCK and not frame.at_home else OTHER_FRAMES
        shifts = frame.shifts
        self._points = sorted(
            [(minute - shifts[day], day, ts) for minute, day, ts in points if day in shifts]
        )
        self._minutes = [minute for minute, _, _ in self._points]
        self._parts: dict[frozenset[int], tuple[list[Point], list[float]]] = {}
        self._fits: dict[tuple[Days, int, int, int], Fit] = {}
        # The timers that the search came upon.
        self.timers: list[Fit] = []

    def habits(self) -> list[Fit]:
        """Return the times of day that clear every floor, strongest first."""
        halves = [fit for days in (Days.WEEKDAYS, Days.WEEKENDS) for fit in self._search(days)]
        fits = sorted(map(self._widened, halves), key=lambda fit: fit.chance)
        return _apart([*fits, *self._runs()])

    def measure(self, habit: Habit) -> Fit:
        """Return how well a habit found earlier describes the presses now."""
        first_day = max(habit.first_day, self._calendar.first)
        minute = habit.minute
        if habit.shape is not Shape.CLOCK:
            minute = round(self._frame.origin + habit.offset / MINUTE)
        return self._fit(habit.days, minute, first_day, habit.reach)

    def around(self, minute: float, reach: float) -> dict[int, list[float]]:
        """Return each day's presses near a time, in minutes from it."""
        low, high = (
            bisect_left(self._minutes, minute - reach),
            bisect_right(self._minutes, minute + reach),
        )
        offsets: dict[int, list[float]] = {}
        for at, day, _ in self._points[low:high]:
            offsets.setdefault(day, []).append(at - minute)
        return offsets

    def nearest_miss(self) -> Fit | None:
        """Return the most promising time of day among those that miss a floor."""
        fits = []
        for days in (Days.WEEKDAYS, Days.WEEKENDS):
            minutes = self._minutes_on(days, self._calendar.first)
            if len(minutes) < NEAR_MISS_DAYS:
                continue
            for reach in (AGREEMENT_MINUTES, MAX_SPREAD_MINUTES):
                sizes = [bisect_right(minutes, m + 2 * reach) - i for i, m in enumerate(minutes)]
                start = sizes.index(max(sizes))
                centre = round(median(minutes[start : start + sizes[start]])) % MINUTES_PER_DAY
                fits.append(self._fit(days, centre, self._calendar.first, reach))
        misses = [fit for fit in fits if fit.shortfall and fit.hits >= NEAR_MISS_DAYS]
        miss = min(misses, key=lambda fit: fit.chance, default=None)
        if miss and miss.shortfall is Shortfall.TIMER:
            daily = self._fit(Days.DAILY, miss.minute, miss.first_day, miss.reach)
            if daily.hits - miss.hits >= MIN_SHARE * (daily.eligible - miss.eligible) > 0:
                return replace(daily, shortfall=Shortfall.TIMER)
        return miss

    def _search(self, days: Days) -> list[Fit]:
        found: list[Fit] = []
        timers: list[Fit] = []
        for first_day in self._first_days():
            minutes = self._minutes_on(days, first_day)
            if not (starts := self._starts(minutes, days, first_day)):
                continue
            fits = [
                self._fit(days, centre, first_day, reach)
                for reach in REACHES
                for centre in _dense_centres(minutes, starts, reach)
                if stands_out(minutes, centre, reach)
                and abs(self._frame.offset(centre)) <= SUN_REACH * MINUTE
            ]
            # A timer's window, widened or cut differently, is still that timer.
            timers += [fit for fit in fits if fit.shortfall is Shortfall.TIMER]
            passed = [
                fit
                for fit in fits
                if fit.shortfall is None
                and all(minutes_apart(fit.minute, timer.minute) > fit.reach for timer in timers)
            ]
            found += map(self._centred, _apart(sorted(passed, key=lambda fit: fit.chance)))
        self.timers += _apart(timers)
        return _apart(found)

    def _runs(self) -> Iterator[Fit]:
        """Yield, as a habit of weekdays, a first run of days that neither half has enough of."""
        if self._calendar.today - self._calendar.first >= LOOK_BACK_DAYS[-1]:
            return
        for run in self._search(Days.DAILY):
            half = self._fit(Days.WEEKDAYS, run.minute, run.first_day, run.reach)
            if (
                half.shortfall is Shortfall.DAYS
                and half.hits >= MIN_SHARE * half.eligible
                and any(all(day + i in run.presses for i in range(RUN_DAYS)) for day in run.presses)
            ):
                yield replace(half, chance=run.chance, shortfall=None)

    def _starts(
        self, minutes: Sequence[float], days: Days, first_day: int
    ) -> list[tuple[int, float]]:
        """Return each press that might begin a window, and the minutes it takes to fill one."""
        starts = []
        for start, (first, least) in enumerate(zip(minutes, minutes[MIN_DAYS - 1 :], strict=False)):
            if least - first > 2 * MAX_SPREAD_MINUTES:
                continue
            if (whole := self._frame.fewest_days(days, first_day, first)) is not None:
                last = start + max(MIN_DAYS, ceil(MIN_SHARE * whole)) - 1
                if last < len(minutes) and minutes[last] - first <= 2 * MAX_SPREAD_MINUTES:
                    starts.append((start, minutes[last] - first))
        return starts

    def _centred(self, fit: Fit) -> Fit:
        """Restate a fit at its average time, over the window in which a trial would agree."""
        reach = max(fit.reach, AGREEMENT_MINUTES)
        wide = self._fit(fit.days, fit.minute, fit.first_day, reach)
        minute = round(fit.minute + fmean(wide.offsets)) % MINUTES_PER_DAY
        for stated in (self._fit(fit.days, minute, fit.first_day, reach), wide):
            if stated.shortfall in _KEPT:
                return replace(stated, chance=fit.chance, shortfall=None)
        return fit

    def _widened(self, fit: Fit) -> Fit:
        """Make a habit daily if the other half of the week has earned it too."""
        other = Days.WEEKENDS if fit.days is Days.WEEKDAYS else Days.WEEKDAYS
        for first_day in self._first_days():
            minutes = self._minutes_on(other, first_day)
            for reach in (reach for reach in REACHES if reach >= fit.reach):
                low, high = fit.minute - reach - 1, fit.minute + reach + 1
                if bisect_right(minutes, high) - bisect_left(minutes, low) < MIN_DAYS:
                    continue
                half = self._fit(other, fit.minute, first_day, reach)
                if half.shortfall not in _KEPT or half.chance > OTHER_HALF_CHANCE:
                    continue
                both = self._fit(Days.DAILY, fit.minute, min(first_day, fit.first_day), reach)
                if both.shortfall in _KEPT:
                    return self._centred(
                        replace(both, chance=fit.chance * half.chance, shortfall=None)
                    )
        return fit

    def _first_days(self) -> list[int]:
        calendar = self._calendar
        return sorted({max(calendar.first, calendar.today - back) for back in LOOK_BACK_DAYS})

    def _minutes_on(self, days: Days, first_day: int) -> list[float]:
        return self._on(self._frame.days(days, first_day))[1]

    def _on(self, days: frozenset[int]) -> tuple[list[Point], list[float]]:
        """Return the points of some days, and their minutes."""
        if (part := self._parts.get(days)) is None:
            points = [point for point in self._points if point[1] in days]
            part = self._parts[days] = points, [minute for minute, _, _ in points]
        return part

    def _fit(self, days: Days, minute: int, first_day: int, reach: int) -> Fit:
        key = days, minute, first_day, reach
        if key not in self._fits:
            self._fits[key] = self._measure(*key)
        return self._fits[key]

    def _measure(self, days: Days, minute: int, first_day: int, reach: int) -> Fit:
        calendar, frame = self._calendar, self._frame
        firing = frame.firing(days, first_day, minute)
        points, minutes = self._on(firing)
        before, _, after = counts(minutes, minute, reach)
        low = bisect_left(minutes, minute - SURROUNDINGS)
        nearest: dict[int, tuple[float, float]] = {}
        for at, day, ts in points[low : bisect_right(minutes, minute + SURROUNDINGS)]:
            offset = at - minute
            # In order of time, a day's presses come nearer until one has passed.
            if day not in nearest or offset < -nearest[day][0]:
                nearest[day] = offset, ts
        hits = {day: press for day, press in nearest.items() if -reach <= press[0] <= reach}
        doubtful = firing.difference(calendar.whole, hits)
        counted = sorted(firing - {day for day in doubtful if not frame.saw(day, minute, reach)})
        eligible = len(counted)
        by_chance = expected(len(hits), before, after, reach) / max(eligible, 1)
        chance = binomial_tail(eligible, len(hits), 1 - exp(-by_chance))
        around = [offset for offset, _ in nearest.values() if abs(offset) <= SPREAD_REACH]
        last = max((ts for _, ts in hits.values()), default=0.0)
        # With nothing in the hours around, the other entities' noise has no bearing on this one.
        allowance = min(MAX_CHANCE, REACHES[reach] / self._tests) if before + after else MAX_CHANCE
        rare = len(hits) < MIN_SHARE * eligible
        scattered = len(around) >= MIN_DAYS and _rms(around) > MAX_SPREAD_MINUTES
        floors = (
            (Shortfall.TIMER, is_timer([(ts, offset * MINUTE) for offset, ts in hits.values()])),
            # A tight habit is no looser for the other presses on the days it was skipped.
            (Shortfall.LOOSE, scattered and (rare or reach > AGREEMENT_MINUTES)),
            (Shortfall.DAYS, len(hits) < MIN_DAYS),
            (Shortfall.LAPSED, calendar.now - last > LAST_SEEN_DAYS * DAY),
            (Shortfall.SHARE, rare),
            (Shortfall.CHANCE, chance > allowance * self._share),
        )
        return Fit(
            frame=frame,
            days=days,
            minute=minute,
            first_day=first_day,
            reach=reach,
            counted=tuple(counted),
            presses={day: ts for day, (_, ts) in hits.items()},
            offsets=tuple(offset for offset, _ in hits.values()),
            chance=chance,
            shortfall=next((shortfall for shortfall, missed in floors if missed), None),
        )


def placed(times: Sequence[float], zone: tzinfo) -> list[Point]:
    """Place presses in their days."""
    points: list[Point] = []
    for ts in times:
        day, minute = day_and_minute(ts, zone)
        points.append((minute, day, ts))
        # Near the turn of the day a press also belongs to the neighbouring day's window.
        if minute < SURROUNDINGS:
            points.append((minute + MINUTES_PER_DAY, day - 1, ts))
        elif minute > MINUTES_PER_DAY - SURROUNDINGS:
            points.append((minute - MINUTES_PER_DAY, day + 1, ts))
    return points


def _dense_centres(
    minutes: Sequence[float], starts: Sequence[tuple[int, float]], reach: int
) -> Iterator[int]:
    """Yield the middles of the windows that hold enough presses to be worth a closer look."""
    end = 0
    for start, width in starts:
        if width > 2 * reach:
            continue
        first = minutes[start]
        # A window that gains no press over the one before is a part of it.
        if (further := bisect_right(minutes, first + 2 * reach, start)) > end:
            end = further
            if 0 <= (centre := round((first + minutes[end - 1]) / 2)) < MINUTES_PER_DAY:
                yield centre


def _apart(fits: Sequence[Fit]) -> list[Fit]:
    """Keep the first fit of each time of day."""
    kept: list[Fit] = []
    for fit in fits:
        if all(minutes_apart(fit.minute, other.minute) > SAME_TIME_MINUTES for other in kept):
            kept.append(fit)
    return kept


def _rms(values: Sequence[float]) -> float:
    return sqrt(sum(value * value for value in values) / len(values)) if values else 0.0
