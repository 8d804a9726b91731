"""Which days brAIn could see, and so which days count for or against anything."""

from collections.abc import Sequence
from datetime import tzinfo

from ..const import MINUTE
from ..model.clock import day_and_minute, moment_of
from ..model.span import Span, covers


class Calendar:
    """The days on which brAIn could see."""

    def __init__(self, seen: Sequence[Span], zone: tzinfo, now: float) -> None:
        self.zone, self.now, self._seen = zone, now, seen
        self.today = day_and_minute(now, zone)[0]
        self.first = day_and_minute(seen[0].start, zone)[0] if seen else self.today
        self.whole = {
            day
            for day in range(self.first, self.today)
            if covers(seen, moment_of(day, 0, zone), moment_of(day + 1, 0, zone))
        }

    def saw(self, day: int, minute: float, reach: float) -> bool:
        """Tell whether a press near a time of a day would have been seen."""
        if day in self.whole:
            return True
        moment = moment_of(day, minute, self.zone)
        return covers(self._seen, moment - reach * MINUTE, moment + reach * MINUTE)
