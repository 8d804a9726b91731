"""Chooses what each timed habit keeps to: the clock, unless the sun or presence does better."""

from collections.abc import Sequence
from collections.abc import Set as AbstractSet
from statistics import median
from typing import Final

from ..model.clock import MINUTES_PER_DAY
from ..model.habit import Shape
from .chance import SURROUNDINGS
from .frames import Frame
from .habits import LOOK_BACK_DAYS, MAX_SPREAD_MINUTES, Fit, Series, Shortfall, placed
from .rivals import CLEARLY, lead, needs_someone_home

_RECENT_DAYS: Final = LOOK_BACK_DAYS[-1]


class Shapes:
    """The presses that put one entity into one state, in every frame."""

    def __init__(self, times: Sequence[float], frames: Sequence[Frame], rivals: int = 1) -> None:
        """`frames` begins with the plain clock."""
        self._points = points = placed(times, frames[0].calendar.zone)
        self.series = {frame: Series(points, frame, rivals) for frame in frames}
        self._clock = self.series[frames[0]]

    def habits(self) -> list[Fit]:
        """Return the habits, each in the plainest shape that no other clearly beats."""
        fits = [fit for series in self.series.values() for fit in series.habits()]
        fits.sort(key=lambda fit: (fit.frame.shape is Shape.CLOCK, not fit.frame.at_home))
        kept: list[Fit] = []
        for fit in fits:
            presses = set(fit.presses.values())
            if (
                not any(overlap(presses, set(o.presses.values())) for o in kept + self._timers())
                and (fit.frame.shape is Shape.CLOCK or self._follows_sun(fit))
                and (not fit.frame.at_home or self._needs_home(fit))
            ):
                kept.append(fit)
        return kept

    def strays(self, fit: Fit, habits: Sequence[Fit]) -> float:
        """Return the share of the presses on a habit's days that belongs to none of the habits."""
        days = set(fit.counted)
        presses = {ts for at, day, ts in self._points if day in days and 0 <= at < MINUTES_PER_DAY}
        strays = presses.difference(*(habit.presses.values() for habit in habits))
        return len(strays) / max(1, len(presses))

    def nearest_miss(self) -> Fit | None:
        """Return what came nearest, once `habits` has found none."""
        miss = self._clock.nearest_miss()
        if miss and miss.shortfall is Shortfall.TIMER:
            return miss
        sunlit = (fit for fit in self._timers() if fit.frame.shape is not Shape.CLOCK)
        return next(filter(self._follows_sun, sunlit), miss)

    def _timers(self) -> list[Fit]:
        return [fit for series in self.series.values() for fit in series.timers]

    def _follows_sun(self, fit: Fit) -> bool:
        minute = fit.minute + median(fit.frame.shifts[day] for day in fit.presses)
        sides = (
            self.series[fit.frame].around(fit.minute, SURROUNDINGS),
            self._clock.around(minute, SURROUNDINGS),
        )
        errors = {}
        for day in fit.counted:
            sun, clock = (min(side.get(day, (SURROUNDINGS,)), key=abs) for side in sides)
            if min(abs(sun), abs(clock)) <= MAX_SPREAD_MINUTES:
                errors[day] = sun, clock
        # A clock time that was moved once can resemble the sun, but not since the move.
        since = fit.frame.calendar.today - _RECENT_DAYS
        lately = [pair for day, pair in errors.items() if day >= since]
        return lead(list(errors.values())) >= CLEARLY and lead(lately) > -CLEARLY

    def _needs_home(self, fit: Fit) -> bool:
        frame = fit.frame
        away = [
            day
            for day in range(fit.first_day, frame.calendar.today + 1)
            if fit.days.holds(day)
            and frame.is_away(day, fit.minute)
            and frame.saw(day, fit.minute, fit.reach)
        ]
        near = self.series[frame].around(fit.minute, fit.reach)
        return needs_someone_home(fit.hits, fit.eligible, sum(d in near for d in away), len(away))


def overlap(first: AbstractSet[float], second: AbstractSet[float]) -> bool:
    """Tell whether most of the smaller of two sets of presses is in the other."""
    return len(first & second) > min(len(first), len(second)) / 2
