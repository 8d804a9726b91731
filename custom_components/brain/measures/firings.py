"""When a habit's automation would fire, and how near a press must be to agree with it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from datetime import tzinfo
from typing import Final

from ..const import MINUTE
from ..model.clock import MINUTES_PER_DAY, day_and_minute, moment_of
from ..model.habit import Habit, Shape
from ..model.span import Span, covers
from ..model.states import domain_of
from ..model.surroundings import Surroundings
from ..model.trial import AGREEMENT_MINUTES

# The reach of a cued habit that holds at any hour.
ALL_DAY: Final = MINUTES_PER_DAY // 2
AFTER_SECONDS: Final = 5 * MINUTE
# A phone is home before its owner is indoors, and a player starts before anyone has sat down.
SLOW_CUES: Final = frozenset({"device_tracker", "media_player", "person", "zone"})
AFTER_SLOW_SECONDS: Final = 10 * MINUTE
INTERVAL_SHARE: Final = 0.25
_USUAL: Final = AGREEMENT_MINUTES * MINUTE


def window(habit: Habit) -> tuple[float, float]:
    """Return the seconds before and after a firing within which a press agrees with it."""
    if habit.shape is Shape.INTERVAL:
        return leeway(habit.offset), leeway(habit.offset)
    if habit.shape is Shape.AFTER and habit.cue:
        return habit.offset, patience(habit.cue.entity_id)
    return _USUAL, _USUAL


def leeway(interval: float) -> float:
    """Return the seconds by which a press may miss the end of an interval."""
    return min(_USUAL, max(MINUTE, INTERVAL_SHARE * interval))


def patience(cue_id: str) -> float:
    """Return the seconds within which a press answers a change of this entity."""
    return AFTER_SLOW_SECONDS if domain_of(cue_id) in SLOW_CUES else AFTER_SECONDS


def in_hours(minute: float, middle: int, reach: int) -> bool:
    """Tell whether a minute is in a cued habit's hours. As in Core, their end is not."""
    return (minute - middle + reach) % MINUTES_PER_DAY < 2 * reach


def firings(habit: Habit, surroundings: Surroundings, zone: tzinfo, span: Span) -> list[float]:
    """Return the moments in a span, less its end, at which the automation would run its action."""
    return [
        ts
        for ts in (_cued if habit.is_cued else _timed)(habit, surroundings, zone, span)
        if span.start <= ts < span.end and (not habit.at_home or covers(surroundings.home, ts, ts))
    ]


def _timed(habit: Habit, surroundings: Surroundings, zone: tzinfo, span: Span) -> Iterator[float]:
    first, last = (day_and_minute(ts, zone)[0] for ts in span)
    sun = surroundings.sun.get(habit.shape, {})
    for day in filter(habit.days.holds, range(first - 1, last + 2)):
        if habit.shape is Shape.CLOCK:
            yield moment_of(day, habit.minute, zone)
        elif day in sun:
            yield sun[day] + habit.offset


def _cued(habit: Habit, surroundings: Surroundings, zone: tzinfo, span: Span) -> Iterator[float]:
    cue = habit.trigger
    times = surroundings.cues.get((cue.entity_id, cue.state), ())
    others = [
        left
        for (entity_id, state), left in surroundings.cues.items()
        if entity_id == cue.entity_id and state != cue.state
    ]
    low, high = (bisect_left(times, ts - habit.offset) for ts in span)
    for start in times[low:high]:
        ts = start + habit.offset
        # Core drops a wait as soon as the state is left.
        if any(bisect_left(left, ts) > bisect_right(left, start) for left in others):
            continue
        # Conditions are asked when the wait is over.
        day, minute = day_and_minute(ts, zone)
        if habit.days.holds(day) and in_hours(minute, habit.minute, habit.reach):
            yield ts
