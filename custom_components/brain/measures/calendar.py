"""Which days brAIn could see, and so which days count for or against anything."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import tzinfo

from ..const import DAY, MINUTE
from ..model.clock import MINUTES_PER_DAY, day_and_minute, moment_of
from ..model.span import Span, covers


class Calendar:
    """The days on which brAIn could see."""

    def __init__(self, seen: Sequence[Span], zone: tzinfo, now: float) -> None:
        self.zone, self.now, self._seen = zone, now, seen
        self.today = day_and_minute(now, zone)[0]
        self.first = day_and_minute(seen[0].start, zone)[0] if seen else self.today
        starts = {day: moment_of(day, 0, zone) for day in range(self.first, self.today + 2)}
        days = {day: (starts[day], starts[day + 1]) for day in range(self.first, self.today + 1)}
        self._steady = {day: start for day, (start, end) in days.items() if end - start == DAY}
        self.whole = {day for day, span in days.items() if day < self.today and covers(seen, *span)}

    def since(self, times: Sequence[float], day: int) -> int:
        """Return where a day begins among some ordered moments."""
        return bisect_left(times, self.moment(day, 0))

    def moment(self, day: int, minute: float) -> float:
        """Return what `moment_of` does, but by a sum where the clocks do not change."""
        if (start := self._steady.get(day)) is None or not 0 <= minute < MINUTES_PER_DAY:
            return moment_of(day, minute, self.zone)
        return start + round(minute * 60e6) / 1e6

    def saw(self, day: int, minute: float, reach: float) -> bool:
        """Tell whether a press near a time of a day would have been seen."""
        if day in self.whole:
            return True
        moment = self.moment(day, minute)
        return covers(self._seen, moment - reach * MINUTE, moment + reach * MINUTE)
