"""The hours in which only what is urgent is sent."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta, tzinfo


@dataclass(frozen=True, slots=True)
class QuietHours:
    """From one time on the wall clock until another. Equal times mean never."""

    start: time
    end: time

    def release(self, moment: float, zone: tzinfo) -> float:
        """Return the first moment, from a given one on, that is not quiet."""
        local = datetime.fromtimestamp(moment, zone)
        clock, day = local.time(), local.date()
        if self.start > self.end and clock >= self.start:
            return datetime.combine(day + timedelta(days=1), self.end, zone).timestamp()
        if clock < self.end and (self.start <= clock or self.start > self.end):
            # In the hour that the clocks repeat, the end is in the same run of it as the moment.
            return datetime.combine(day, self.end.replace(fold=local.fold), zone).timestamp()
        return moment
