"""How much of each hour the ways into the house stand open."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from itertools import pairwise
from math import ceil, inf
from typing import Final

from ...base.days import day_and_minute, moment_of
from ...base.message import Message
from ...base.span import Span, subtract
from ...base.states import ABSENT
from ...const import DAY, HOUR, MINUTE
from ...history.timeline import Timeline
from ...house.equipment import Equipment
from ...house.inventory import EntityRecord
from ...house.kinds.doors import is_way_in
from ...house.snapshot import Section, Snapshot
from ..progress import Progress, Readiness

NO_HOURS: Final = (0,) * 24
# Three nights, less what they have faded since.
MIN_SEEN_SECONDS: Final = 2.5 * HOUR
# A window that was open all summer is an ordinary window again by winter.
HALF_LIFE_SECONDS: Final = 28 * DAY
_OPEN: Final = frozenset({"on", "open", "opening", "unlocked", "unlocking", "jammed"})


@dataclass(frozen=True, slots=True, kw_only=True)
class Tally:
    """Seconds in each hour of the wall clock, with older days counting for less."""

    until: float = 0
    seen: tuple[int, ...] = NO_HOURS
    open: tuple[int, ...] = NO_HOURS


# By subject, for those that the recorder keeps.
CLOSURES: Final = Section[Mapping[str, Tally]]("closures", Mapping[str, Tally])
# The entities that have lately gone away, and were open when last heard from.
LOST_OPEN: Final = Section[frozenset[str]]("lost_open", frozenset[str])


def closures_of(snapshot: Snapshot) -> list[EntityRecord]:
    """Return the house's doors, windows, locks and garages."""
    equipment = Equipment(snapshot)
    return [e for e in equipment.entities if e.state is not None and is_way_in(e, equipment)]


def is_open(state: str | None) -> bool:
    """Tell whether a state is open, or not locked."""
    return state in _OPEN


def last_turn(snapshot: Snapshot) -> float:
    """Return when today began. Tonight is no part of what is usual, or it would excuse itself."""
    return moment_of(day_and_minute(snapshot.now, snapshot.zone)[0], 0, snapshot.zone)


def extend(
    tally: Tally,
    timeline: Timeline,
    running: Sequence[Span],
    until: float,
    zone: tzinfo,
    *,
    unseen: Sequence[Span] = (),
) -> Tally:
    """Add the time since a tally ended in which the house ran and the state was known."""
    passed = sum(end - start for start, end in subtract([Span(tally.until, until)], unseen))
    fade = 0.5 ** (passed / HALF_LIFE_SECONDS)
    seen, opened = [s * fade for s in tally.seen], [s * fade for s in tally.open]
    periods = pairwise([*timeline.updated, inf])
    for state, (since, changed) in zip(timeline.states, periods, strict=True):
        if state in ABSENT:
            continue
        for span in running:
            start, end = max(since, span.start, tally.until), min(changed, span.end, until)
            for hour, seconds in _by_hour(start, end, zone):
                seen[hour] += seconds
                opened[hour] += seconds * is_open(state)
    return Tally(until=until, seen=tuple(map(round, seen)), open=tuple(map(round, opened)))


def _by_hour(start: float, end: float, zone: tzinfo) -> Iterator[tuple[int, float]]:
    while start < end:
        whole = int(start)
        local = datetime.fromtimestamp(whole, zone)
        stop = min(end, whole + HOUR - local.minute * MINUTE - local.second)
        yield local.hour, stop - start
        start = stop


def share_open(tally: Tally, hour: int) -> float | None:
    """Return how much of an hour it is open, or None if that hour was seen too little."""
    return tally.open[hour] / tally.seen[hour] if tally.seen[hour] >= MIN_SEEN_SECONDS else None


def is_learned(tally: Tally) -> bool:
    """Tell whether every hour has been seen enough."""
    return min(tally.seen) >= MIN_SEEN_SECONDS


def progress(tallies: Mapping[str, Tally], snapshot: Snapshot) -> Progress:
    """Say how many are learned, or when the first should be."""
    if not tallies:
        return Progress(Readiness.UNAVAILABLE, Message("bedtime_closures_none"))
    if learned := sum(map(is_learned, tallies.values())):
        detail = Message.of("bedtime_closures_ready", learned=learned, total=len(tallies))
        return Progress(Readiness.READY, detail)
    days = ceil((MIN_SEEN_SECONDS - max(min(tally.seen) for tally in tallies.values())) / HOUR)
    detail = Message("bedtime_closures_collecting")
    return Progress(Readiness.COLLECTING, detail, last_turn(snapshot) + days * DAY)
