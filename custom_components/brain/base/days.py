"""The household's day, which turns at 04:00 so that a late bedtime belongs to its evening."""

from datetime import date, datetime, time, timedelta, tzinfo
from enum import StrEnum
from typing import Final

DAY_TURNS_AT: Final = 4 * 60
MINUTES_PER_DAY: Final = 24 * 60
WEEKDAY_NAMES: Final = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


class Days(StrEnum):
    """A part of the week."""

    WEEKDAYS = "weekdays"
    WEEKENDS = "weekends"
    DAILY = "daily"

    def holds(self, day: int) -> bool:
        """Tell whether a day, given as its ordinal, is in this part of the week."""
        return self is Days.DAILY or ((day - 1) % 7 < 5) == (self is Days.WEEKDAYS)

    def names(self, *, after_midnight: bool = False) -> list[str]:
        """Return the calendar weekdays on which a time of these days falls."""
        return [WEEKDAY_NAMES[(i + after_midnight) % 7] for i in range(7) if self.holds(i + 1)]


def day_and_minute(ts: float, zone: tzinfo) -> tuple[int, float]:
    """Return a moment's day as an ordinal, and the minutes on the wall clock since it turned."""
    local = datetime.fromtimestamp(ts, zone)
    minute = local.hour * 60 + local.minute + local.second / 60 - DAY_TURNS_AT
    if minute < 0:
        return local.toordinal() - 1, minute + MINUTES_PER_DAY
    return local.toordinal(), minute


def moment_of(day: int, minute: float, zone: tzinfo) -> float:
    """Return the moment at which the wall clock reads so many minutes into a day."""
    midnight = datetime.combine(date.fromordinal(day), time(), zone)
    return (midnight + timedelta(minutes=minute + DAY_TURNS_AT)).timestamp()


def clock_text(minute: float) -> str:
    """Return a minute of the day as `HH:MM`."""
    hours, minutes = divmod((round(minute) + DAY_TURNS_AT) % MINUTES_PER_DAY, 60)
    return f"{hours:02}:{minutes:02}"


def is_after_midnight(minute: int) -> bool:
    """Tell whether a minute of the day falls on the next calendar date."""
    return minute + DAY_TURNS_AT >= MINUTES_PER_DAY


def minutes_apart(first: float, second: float) -> float:
    """Return the distance between two minutes of the day, the short way round the clock."""
    apart = abs(first - second) % MINUTES_PER_DAY
    return min(apart, MINUTES_PER_DAY - apart)
