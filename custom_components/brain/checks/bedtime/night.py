"""The night that is under way, or the next one."""

from typing import Final

from ...base.days import DAY_TURNS_AT, MINUTES_PER_DAY, Days, day_and_minute, moment_of
from ...base.span import Span
from ...house.snapshot import Snapshot
from .rhythm import RHYTHM, Rhythm

DEFAULT_BEDTIME: Final = 23 * 60
DEFAULT_WAKING: Final = 6 * 60


def night_of(snapshot: Snapshot) -> Span:
    """Return the first night that has not ended, from bedtime to waking."""
    today = day_and_minute(snapshot.now, snapshot.zone)[0]
    last = _night(today - 1, snapshot)
    return last if snapshot.now < last.end else _night(today, snapshot)


def _night(day: int, snapshot: Snapshot) -> Span:
    rhythm = snapshot.get(RHYTHM) or Rhythm()
    bedtime = rhythm.weekday_bedtime if Days.WEEKDAYS.holds(day) else rhythm.weekend_bedtime
    waking = rhythm.weekday_waking if Days.WEEKDAYS.holds(day + 1) else rhythm.weekend_waking
    return Span(
        _moment(day, DEFAULT_BEDTIME if bedtime is None else bedtime, snapshot),
        _moment(day + 1, DEFAULT_WAKING if waking is None else waking, snapshot),
    )


def _moment(day: int, after_midnight: int, snapshot: Snapshot) -> float:
    return moment_of(day, (after_midnight - DAY_TURNS_AT) % MINUTES_PER_DAY, snapshot.zone)
