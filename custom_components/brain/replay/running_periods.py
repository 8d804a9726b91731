"""When an automation's triggers were attached: from each start of Core to its next stop."""

from bisect import bisect_left
from itertools import pairwise
from typing import Final, NamedTuple

from ..base.span import Span
from ..const import MINUTE
from ..history.timeline import History

# Core's "started" event within this time of the recorder's own start ends that start-up.
LONGEST_START_UP: Final = 30 * MINUTE
# Without that event, an entity's first row this soon after is taken to be part of the start-up.
ASSUMED_START_UP: Final = 2 * MINUTE


class RunningPeriod(NamedTuple):
    """An unbroken time of listening. No state from before `boot` was in the state machine."""

    start: float
    end: float
    boot: float | None = None


def running_periods(history: History, floor: float) -> list[RunningPeriod]:
    """Return the periods from a moment on."""
    periods = [period for span in history.spans for period in _within(span, history)]
    return [s._replace(start=max(s.start, floor)) for s in periods if s.end > max(s.start, floor)]


def _within(span: Span, history: History) -> list[RunningPeriod]:
    resumed = span.start > history.since
    starts = [moment for moment in history.starts if span.start <= moment <= span.end]
    boot = None
    if starts and starts[0] - span.start <= LONGEST_START_UP:
        boot = span.start if resumed else None
    else:
        starts.insert(0, _settled(span, history) if resumed else span.start)
    return [RunningPeriod(start, end, boot) for start, end in pairwise([*starts, span.end])]


def _settled(span: Span, history: History) -> float:
    """Return when the entities had been written after a start that left no event."""
    settled = span.start
    for timeline in history.timelines.values():
        first = bisect_left(timeline.updated, span.start)
        for moment in timeline.updated[first : first + 1]:
            if moment <= min(span.start + ASSUMED_START_UP, span.end):
                settled = max(settled, moment)
    return settled
