"""Works out how long an entity has been in its state, across restarts."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Final

from ...base.span import Span, subtract
from ...base.states import ABSENT
from ...const import DAY, HOUR, MINUTE
from .section import UNAVAILABLE, StatePeriod

# After a start, an entity may be missing or `unknown` for this long before it shows its state.
SETTLING_SECONDS: Final = 5 * MINUTE
# Each new `seen` is a write to disk, and past this age an hour more or less decides nothing.
YOUNG_SECONDS: Final = 2 * DAY
# A player that sleeps when idle does so within a few days, and for longer than an update takes.
MIN_REACHABLE_SECONDS: Final = 3 * DAY
NAP_SECONDS: Final = HOUR


def recorded(
    period: StatePeriod,
    known: StatePeriod | None,
    rows: Iterable[tuple[float, str]],
    downtime: Sequence[Span],
) -> StatePeriod:
    """Lengthen a period by the recorded states before it, which continue from what was known."""
    held, at, state = 0.0, period.changed, ""
    if known:
        held, at, state = known.changed - known.since, known.changed, known.state
    for moment, following in (*rows, (period.changed, period.state)):
        length = sum(end - start for start, end in subtract([Span(at, moment)], downtime))
        if state == period.state:
            held += length
        elif _interrupts(period, state, length):
            held = 0
        at, state = moment, following
    return replace(period, since=period.changed - held)


def unrecorded(
    period: StatePeriod, known: StatePeriod | None, started: float | None
) -> StatePeriod:
    """Lengthen a period by what was seen of it before, if only a restart came between."""
    if known is None or started is None or period.changed > started + SETTLING_SECONDS:
        return period
    return replace(period, since=period.changed - ((known.seen or known.changed) - known.since))


def seen_again(period: StatePeriod, now: float) -> StatePeriod:
    """Note that a period still lasts, unless that was noted a short while ago."""
    last = period.seen or period.changed
    step = HOUR if last - period.since < YOUNG_SECONDS else DAY
    return replace(period, seen=now) if now - last >= step else period


def was_always_reachable(rows: Iterable[tuple[float, str]], downtime: Sequence[Span]) -> bool:
    """Tell whether an entity answered for days, with no long break, before its last outage."""
    reachable = away = 0.0
    for (at, state), (until, following) in pairwise(rows):
        length = sum(end - start for start, end in subtract([Span(at, until)], downtime))
        if state in ABSENT:
            away += length
        else:
            reachable += length
        if following not in ABSENT:
            if away > NAP_SECONDS:
                return False
            away = 0
    return reachable >= MIN_REACHABLE_SECONDS


def _interrupts(period: StatePeriod, state: str, length: float) -> bool:
    if period.state == UNAVAILABLE and state == "unknown":
        return length > SETTLING_SECONDS
    return state not in ABSENT
