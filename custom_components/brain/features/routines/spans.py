"""Stretches of time as two columns, since a motion sensor has tens of thousands."""

from bisect import bisect_right
from collections.abc import Iterable
from math import inf
from typing import NamedTuple, Self

from ...base.span import Span
from ...history.tracks.track import Track


class Spans(NamedTuple):
    """Stretches that do not overlap, oldest first."""

    starts: list[float]
    ends: list[float]

    @classmethod
    def of(cls, spans: Iterable[Span]) -> Self:
        """Return some ordered spans as columns."""
        listed = list(spans)
        return cls([span.start for span in listed], [span.end for span in listed])

    @classmethod
    def spent(cls, track: Track, state: str) -> Self:
        """Return when a track was in a state."""
        times = [*track.times, track.seen[-1].end if track.seen else -inf]
        rows = [row for row, own in enumerate(track.states) if own == state]
        return cls([times[row] for row in rows], [times[row + 1] for row in rows])

    def until(self, ts: float) -> float:
        """Return the end of the stretch that holds a moment, or the moment itself if none does."""
        at = bisect_right(self.starts, ts) - 1
        return max(ts, self.ends[at]) if at >= 0 else ts

    def holds(self, ts: float) -> bool:
        """Tell whether a moment is in one of them."""
        at = bisect_right(self.starts, ts) - 1
        return at >= 0 and ts <= self.ends[at]

    def shared(self, other: Spans) -> Spans:
        """Return the time that is in both."""
        both, ours, theirs = Spans([], []), 0, 0
        while ours < len(self.starts) and theirs < len(other.starts):
            start = max(self.starts[ours], other.starts[theirs])
            end = min(self.ends[ours], other.ends[theirs])
            if start < end:
                both.starts.append(start)
                both.ends.append(end)
            if end == self.ends[ours]:
                ours += 1
            else:
                theirs += 1
        return both


def seconds_in(stretches: Iterable[tuple[float, float]], span: Span) -> float:
    """Return how much of a span some stretches cover."""
    return sum(max(0, min(end, span.end) - max(start, span.start)) for start, end in stretches)
