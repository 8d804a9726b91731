"""The yardstick: a clock-time miner with the basic floors and nothing more.

Its figures are its own, so that it stays put when the product's change.
"""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Final, NamedTuple

from custom_components.brain.model.clock import (
    MINUTES_PER_DAY,
    Days,
    day_and_minute,
    minutes_apart,
    moment_of,
)
from custom_components.brain.model.habit import Habit

from .log import Log
from .miners import Offer

MIN_DAYS: Final = 6
MIN_SHARE: Final = 0.6
REACH: Final = 45
LAST_SEEN_DAYS: Final = 10
CAP: Final = 3
STEP: Final = 5


class _Fit(NamedTuple):
    share: float
    hits: int
    days: Days
    minute: int


def plain(past: Log) -> list[Offer]:
    """Offer the three times of day that held on the largest share of days, and state that share."""
    series: dict[tuple[str, str], list[tuple[int, float]]] = {}
    for change in past.changes:
        point = day_and_minute(change.ts, past.zone)
        series.setdefault((change.entity_id, change.state), []).append(point)
    first = day_and_minute(past.span.start, past.zone)[0]
    found = [
        (fit, Habit(entity_id, state, fit.days, fit.minute, REACH, first))
        for (entity_id, state), points in sorted(series.items())
        if (fit := max(_fits(points, past), key=lambda fit: (fit.hits, fit.share), default=None))
    ]
    found.sort(key=lambda item: (-item[0].share, -item[0].hits))
    return [Offer(habit, fit.share) for fit, habit in found[:CAP]]


def _fits(points: Sequence[tuple[int, float]], past: Log) -> Iterator[_Fit]:
    """Yield each part of the week that clears the floors at its busiest time."""
    for days in Days:
        own = [point for point in points if days.holds(point[0])]
        if len(own) < MIN_DAYS:
            continue
        minute = _busiest(own)
        halves = (Days.WEEKDAYS, Days.WEEKENDS) if days is Days.DAILY else ()
        fit = _fit(own, days, minute, past)
        if fit and all(_fit(own, half, minute, past) for half in halves):
            yield fit


def _busiest(points: Sequence[tuple[int, float]]) -> int:
    """Return the mean time, round the clock, of the window with a press on the most days."""
    slots = MINUTES_PER_DAY // STEP
    seen: list[set[int]] = [set() for _ in range(slots)]
    for day, minute in points:
        for slot in range(-int((REACH - minute) // STEP), int((minute + REACH) // STEP) + 1):
            seen[slot % slots].add(day)
    centre = STEP * max(range(slots), key=lambda slot: len(seen[slot]))
    half = MINUTES_PER_DAY / 2
    offsets = ((minute - centre + half) % MINUTES_PER_DAY - half for _, minute in points)
    return round(centre + fmean(o for o in offsets if abs(o) <= REACH)) % MINUTES_PER_DAY


def _fit(points: Sequence[tuple[int, float]], days: Days, minute: int, past: Log) -> _Fit | None:
    first, today = (day_and_minute(ts, past.zone)[0] for ts in past.span)
    hits = {day for day, at in points if days.holds(day) and minutes_apart(at, minute) <= REACH}
    if len(hits) < MIN_DAYS or today - max(hits) > LAST_SEEN_DAYS:
        return None
    eligible = hits | {
        day
        for day in range(first, today + 1)
        if days.holds(day) and past.span.start <= moment_of(day, minute, past.zone) < past.span.end
    }
    share = len(hits) / len(eligible)
    return _Fit(share, len(hits), days, minute) if share >= MIN_SHARE else None
