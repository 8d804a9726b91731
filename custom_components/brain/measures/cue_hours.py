"""The hours of the day, and the part of the week, in which a cue is followed by a press."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime, tzinfo
from typing import Final, NamedTuple

from ..const import DAY
from ..model.clock import DAY_TURNS_AT, MINUTES_PER_DAY, Days
from .firings import ALL_DAY, in_hours

_HOURS: Final = 24
_MIDNIGHT: Final = (MINUTES_PER_DAY - DAY_TURNS_AT) // 60
# Hours that leave out less than this are all day.
MIN_GAP_HOURS: Final = 5
# Half of the week is left out only when the other half alone does better by so many cases.
HALF_WEEK_GAIN: Final = 3
# One slot for each hour of each half of the week.
SLOTS: Final = 2 * _HOURS
_EPOCH: Final = date(1970, 1, 1).toordinal()
_WEEK: Final = [
    2 * hour + Days.WEEKENDS.holds(_EPOCH + day) for day in range(7) for hour in range(_HOURS)
]
# No time zone changes its clocks and changes them back within this.
_STEADY_SECONDS: Final = 14 * DAY


class Case(NamedTuple):
    """One time that a habit could have been kept."""

    ts: float
    day: int
    minute: float
    kept: bool
    # Seconds from the cue to the change that followed it.
    lag: float


class Hours(NamedTuple):
    """A part of the week, and so many minutes either side of a time."""

    days: Days
    minute: int
    reach: int

    def of(self, cases: Iterable[Case]) -> list[Case]:
        """Return the cases in these hours."""
        days, minute, reach = self
        return [c for c in cases if days.holds(c.day) and in_hours(c.minute, minute, reach)]


def slots_of(times: Sequence[float], zone: tzinfo, later: int = 0) -> list[int]:
    """Return the slot of each of some ordered moments, so many seconds on by the wall clock."""
    if not times:
        return []
    first, last = (datetime.fromtimestamp(times[at], zone).utcoffset() for at in (0, -1))
    assert first is not None
    if first != last or times[-1] - times[0] > _STEADY_SECONDS:
        half = len(times) // 2
        return slots_of(times[:half], zone, later) + slots_of(times[half:], zone, later)
    shift, week = first.total_seconds() + later - DAY_TURNS_AT * 60, _WEEK
    return [week[int((ts + shift) / 3600) % 168] for ts in times]


def best_hours(cases: Sequence[Case]) -> Hours | None:
    """Return the whole hours in which the cases kept most outnumber the others, if any do."""
    options = []
    for days in (Days.DAILY, Days.WEEKDAYS, Days.WEEKENDS):
        margins: dict[int, int] = {}
        for case in cases:
            if days.holds(case.day):
                hour = int(case.minute // 60)
                margins[hour] = margins.get(hour, 0) + (1 if case.kept else -1)
        daily = days is Days.DAILY
        margin, start, end = _best_run(margins, around=daily)
        if margin > 0:
            options.append((margin - (0 if daily else HALF_WEEK_GAIN), _hours(days, start, end)))
    return max(options, key=lambda option: option[0])[1] if options else None


def _best_run(margins: dict[int, int], *, around: bool) -> tuple[int, int, int]:
    """Return the best run's margin, its first hour and the hour after its last."""
    # Core's weekday changes at midnight, so only daily hours may pass it.
    limit = 2 * _HOURS if around else _MIDNIGHT
    best = (0, 0, 0)
    for start in sorted(hour for hour, margin in margins.items() if margin > 0):
        total = 0
        for hour in range(start, min(start + _HOURS, limit)):
            total += margins.get(hour % _HOURS, 0)
            if (total, start - hour - 1) > (best[0], best[1] - best[2]):
                best = total, start, hour + 1
    margin, start, end = best
    # An hour to spare where nothing speaks against it, or the next case would fall just outside.
    if (start - 1) % _HOURS not in margins and (around or start > 0):
        start -= 1
    if end % _HOURS not in margins and end < limit:
        end += 1
    return margin, start, end


def _hours(days: Days, start: int, end: int) -> Hours:
    if days is Days.DAILY and _HOURS - (end - start) < MIN_GAP_HOURS:
        return Hours(days, ALL_DAY, ALL_DAY)
    return Hours(days, (start + end) * 30 % MINUTES_PER_DAY, (end - start) * 30)
