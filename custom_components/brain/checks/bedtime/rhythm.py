"""When the household gets up and goes to bed, from the first and last press of each day."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import tzinfo
from itertools import chain, count, islice, pairwise
from statistics import median
from typing import Final

from ...base.days import (
    DAY_TURNS_AT,
    MINUTES_PER_DAY,
    Days,
    day_and_minute,
    minutes_apart,
    moment_of,
)
from ...base.message import Message
from ...const import MINUTE
from ...history.change import Change
from ...history.columns import Columns
from ...history.ledger import PressFilter
from ...history.timers import is_timer
from ...house.snapshot import Section, Snapshot
from ..progress import Progress, Readiness

WINDOW_DAYS: Final = 56
MIN_DAYS: Final = 10
MAX_SCATTER_MINUTES: Final = 90
# A house whose one press is a lamp at dusk neither gets up nor goes to bed then.
LATEST_WAKING: Final = 12 * 60 - DAY_TURNS_AT
EARLIEST_BEDTIME: Final = 20 * 60 - DAY_TURNS_AT
# Timers are set to round times, so their hours are cut between two of those.
_HOUR_CUT_MINUTES: Final = 7.5


@dataclass(frozen=True, slots=True, kw_only=True)
class Rhythm:
    """Minutes after local midnight, under 1440, or None where the presses give no answer.

    A bedtime belongs to the evening that it ends: 00:10 on Saturday is Friday's, a weekday's.
    """

    weekday_waking: int | None = None
    weekend_waking: int | None = None
    weekday_bedtime: int | None = None
    weekend_bedtime: int | None = None
    # How many days of each kind had a press.
    weekdays: int = 0
    weekend_days: int = 0
    measured: float = 0


RHYTHM: Final = Section[Rhythm]("rhythm", Rhythm)


def without_timers(
    changes: Iterable[Change], press_filter: PressFilter, zone: tzinfo
) -> list[float]:
    """Return the times of the presses, less those that a program makes under someone's token."""
    alike = Columns.of(changes).grouped(
        lambda change: (change.entity_id, change.state) if press_filter.is_press(change) else None
    )
    return sorted(chain.from_iterable(_by_people(times, zone) for times in alike.values()))


def _by_people(times: Iterable[float], zone: tzinfo) -> list[float]:
    # By the hour, as a timer may run twice a day, and people may use the same switch in between.
    hours: dict[float, list[tuple[float, float]]] = {}
    for ts in times:
        hour, minute = divmod(day_and_minute(ts, zone)[1] + _HOUR_CUT_MINUTES, 60)
        hours.setdefault(hour % 24, []).append((ts, minute * MINUTE))
    return [ts for group in hours.values() if not is_timer(group) for ts, _ in group]


def measure(presses: Sequence[float], zone: tzinfo, now: float) -> Rhythm:
    """Return the rhythm of some presses, oldest first. Today is not over, so it is left out."""
    today = day_and_minute(now, zone)[0]
    days = range(today - WINDOW_DAYS, today + 1)
    turns = [bisect_left(presses, day, key=lambda ts: day_and_minute(ts, zone)[0]) for day in days]
    firsts: dict[int, float] = {}
    lasts: dict[int, float] = {}
    for day, (first, end) in zip(days, pairwise(turns), strict=False):
        if first < end:
            firsts[day] = day_and_minute(presses[first], zone)[1]
            lasts[day] = day_and_minute(presses[end - 1], zone)[1]
    weekdays = [day for day in firsts if Days.WEEKDAYS.holds(day)]
    weekend = [day for day in firsts if Days.WEEKENDS.holds(day)]
    return Rhythm(
        weekday_waking=_usual([firsts[day] for day in weekdays], latest=LATEST_WAKING),
        weekend_waking=_usual([firsts[day] for day in weekend], latest=LATEST_WAKING),
        weekday_bedtime=_usual([lasts[day] for day in weekdays], earliest=EARLIEST_BEDTIME),
        weekend_bedtime=_usual([lasts[day] for day in weekend], earliest=EARLIEST_BEDTIME),
        weekdays=len(weekdays),
        weekend_days=len(weekend),
        measured=now,
    )


def _usual(
    minutes: Sequence[float], *, earliest: int = 0, latest: int = MINUTES_PER_DAY
) -> int | None:
    """Return the circular median of some minutes of the day, as minutes after midnight."""
    if len(minutes) < MIN_DAYS:
        return None
    centre = min(minutes, key=lambda one: sum(minutes_apart(one, other) for other in minutes))
    half = MINUTES_PER_DAY / 2
    shift = median((minute - centre + half) % MINUTES_PER_DAY - half for minute in minutes)
    usual = round(centre + shift) % MINUTES_PER_DAY
    scatter = median(minutes_apart(usual, minute) for minute in minutes)
    if scatter > MAX_SCATTER_MINUTES or not earliest <= usual <= latest:
        return None
    return (usual + DAY_TURNS_AT) % MINUTES_PER_DAY


def progress(rhythm: Rhythm, snapshot: Snapshot) -> Progress:
    """Say which times are known, or when the first should be."""
    times = {
        "weekday_waking": rhythm.weekday_waking,
        "weekday_bedtime": rhythm.weekday_bedtime,
        "weekend_waking": rhythm.weekend_waking,
        "weekend_bedtime": rhythm.weekend_bedtime,
    }
    if any(minute is not None for minute in times.values()):
        shown = {name: _shown(minute) for name, minute in times.items()}
        return Progress(Readiness.READY, Message.of("rhythm_ready", **shown))
    if rhythm.weekdays >= MIN_DAYS:
        return Progress(Readiness.UNAVAILABLE, Message("rhythm_scattered"))
    today = day_and_minute(snapshot.now, snapshot.zone)[0]
    coming = filter(Days.WEEKDAYS.holds, count(today))
    last = next(islice(coming, MIN_DAYS - rhythm.weekdays - 1, None))
    detail = Message.of("rhythm_collecting", days=rhythm.weekdays, needed=MIN_DAYS)
    return Progress(Readiness.COLLECTING, detail, moment_of(last + 1, 0, snapshot.zone))


def _shown(minute: int | None) -> Message | str:
    return Message("rhythm_unknown") if minute is None else f"{minute // 60:02}:{minute % 60:02}"
