"""Holds a house's tracks to a size, at the cost of those that matter least."""

from bisect import bisect_right
from collections.abc import Mapping
from enum import Enum, auto
from typing import Final

from ...base.span import Span
from ...const import DAY
from .track import MAX_ROWS, Track

# Four weeks of a hundred rooms with 700 changes a day each. A row takes nine bytes in memory.
MAX_HOUSE_ROWS: Final = 2_000_000


class Priority(Enum):
    """How likely an entity is to prompt a press."""

    LOW = auto()
    FAIR = auto()
    HIGH = auto()


# Who gives way, in order, and how many days they are left with at the least.
_CUTS: Final = (
    (Priority.LOW, 28),
    (Priority.FAIR, 28),
    (Priority.LOW, 7),
    (Priority.HIGH, 28),
    (Priority.LOW, 0),
    (Priority.FAIR, 0),
    (Priority.HIGH, 0),
)


def bounded(
    tracks: Mapping[str, Track], priorities: Mapping[str, Priority], window: Span
) -> dict[str, Track]:
    """Return what is kept of the tracks. An entity whose priority is not known counts as fair."""
    kept = {name: part for name, track in tracks.items() if (part := track.within(*window)).seen}
    for priority, days in _CUTS:
        if (excess := sum(len(track.times) for track in kept.values()) - MAX_HOUSE_ROWS) <= 0:
            break
        own = {
            name: track
            for name, track in kept.items()
            if priorities.get(name, Priority.FAIR) is priority
        }
        kept |= _shortened(own, excess, Span(window.end - days * DAY, window.end), window)
    return kept


def _shortened(
    tracks: Mapping[str, Track], excess: int, spared: Span, window: Span
) -> dict[str, Track]:
    """Take rows from the longest tracks first, and none that a time to be spared needs."""
    sizes = [len(track.times) for track in tracks.values()]
    floors = [
        size - max(0, bisect_right(track.times, spared.start) - 1)
        for size, track in zip(sizes, tracks.values(), strict=True)
    ]

    def total(most: int) -> int:
        return sum(max(floor, min(size, most)) for size, floor in zip(sizes, floors, strict=True))

    most = bisect_right(range(1, MAX_ROWS + 1), sum(sizes) - excess, key=total)
    return {
        name: track.within(*window, max(floor, most, 1))
        for (name, track), floor in zip(tracks.items(), floors, strict=True)
    }
