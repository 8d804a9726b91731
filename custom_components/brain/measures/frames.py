"""What a timed habit is measured against: the clock or the sun, on all days or those at home."""

from bisect import bisect_right
from operator import attrgetter
from typing import Final

from ..const import MINUTE
from ..model.clock import MINUTES_PER_DAY, Days, day_and_minute
from ..model.habit import Shape
from ..model.span import Span
from ..model.surroundings import Surroundings
from .calendar import Calendar

# Minutes either side of sunset or sunrise in which the light can be the reason.
SUN_REACH: Final = 120
# With fewer days away, nothing shows that being home matters.
MIN_DAYS_AWAY: Final = 3
_SLOT: Final = 30


class Frame:
    """Restates each day's minutes as today's, so that a time that follows the sun stands still."""

    def __init__(
        self,
        calendar: Calendar,
        surroundings: Surroundings,
        shape: Shape = Shape.CLOCK,
        *,
        at_home: bool = False,
    ) -> None:
        self.calendar, self.shape, self.at_home = calendar, shape, at_home
        self._surroundings = surroundings
        days = range(calendar.first, calendar.today + 1)
        origins = dict.fromkeys(days, 0.0)
        if shape is not Shape.CLOCK:
            sun = surroundings.sun.get(shape, {})
            origins = {day: self._minute_of(sun[day], day) for day in days if day in sun}
        # The minute of the latest sunset or sunrise, and how much later it was on each day.
        self.origin = origins[max(origins)] if origins else 0.0
        self.shifts = {day: minute - self.origin for day, minute in origins.items()}
        self._counts: dict[tuple[Days, int, int], int | None] = {}
        self._days: dict[tuple[Days, int], frozenset[int]] = {}

    def moment(self, day: int, minute: float) -> float:
        """Return the moment on a day that answers to one of today's minutes."""
        return self.calendar.moment(day, minute + self.shifts[day])

    def fires(self, day: int, minute: float) -> bool:
        """Tell whether an automation would fire on a day, as far as the sun and presence go."""
        if day not in self.shifts:
            return False
        return not self.at_home or _holds(self._surroundings.home, self.moment(day, minute))

    def days(self, days: Days, first_day: int) -> frozenset[int]:
        """Return the days of a part of the week, from one on, that the frame has."""
        if (own := self._days.get((days, first_day))) is None:
            own = frozenset(day for day in self.shifts if day >= first_day and days.holds(day))
            self._days[days, first_day] = own
        return own

    def firing(self, days: Days, first_day: int, minute: float) -> frozenset[int]:
        """Return those of them on which an automation would fire."""
        own = self.days(days, first_day)
        return frozenset(day for day in own if self.fires(day, minute)) if self.at_home else own

    def is_away(self, day: int, minute: float) -> bool:
        """Tell whether nobody was home. A day with no record is neither at home nor away."""
        return day in self.shifts and _holds(self._surroundings.away, self.moment(day, minute))

    def saw(self, day: int, minute: float, reach: float) -> bool:
        """Tell whether a press near a time would have been seen."""
        return self.calendar.saw(day, minute + self.shifts[day], reach)

    def fewest_days(self, days: Days, first_day: int, minute: float) -> int | None:
        """Return about how many whole days count at a time, or None if it is not worth a search."""
        key = days, first_day, int(minute // _SLOT)
        if key not in self._counts:
            self._counts[key] = self._count(days, first_day, key[2] * _SLOT)
        return self._counts[key]

    def _count(self, days: Days, first_day: int, start: int) -> int | None:
        if self.shape is not Shape.CLOCK and abs(start - self.origin) > SUN_REACH + 2 * _SLOT:
            return None
        edges = range(start, start + 3 * _SLOT, _SLOT)
        if self.at_home and all(
            sum(self.is_away(day, edge) for day in self.shifts if day >= first_day) < MIN_DAYS_AWAY
            for edge in edges
        ):
            return None
        return min(len(self.firing(days, first_day, edge) & self.calendar.whole) for edge in edges)

    def _minute_of(self, ts: float, day: int) -> float:
        on, minute = day_and_minute(ts, self.calendar.zone)
        return minute + (on - day) * MINUTES_PER_DAY

    def offset(self, minute: int) -> int:
        """Return the seconds, in whole minutes, from the sun's event to one of today's minutes."""
        return 0 if self.shape is Shape.CLOCK else round(minute - self.origin) * int(MINUTE)


def frames(calendar: Calendar, surroundings: Surroundings) -> list[Frame]:
    """Return each frame that what was recorded allows, the plain clock first."""
    shapes = [Shape.CLOCK, *(shape for shape, events in surroundings.sun.items() if events)]
    presence = (False, True) if surroundings.home and surroundings.away else (False,)
    return [
        Frame(calendar, surroundings, shape, at_home=at_home)
        for at_home in presence
        for shape in shapes
    ]


def _holds(spans: tuple[Span, ...], ts: float) -> bool:
    index = bisect_right(spans, ts, key=attrgetter("start"))
    return index > 0 and ts <= spans[index - 1].end
