"""The past of a door or a person: what the ledger, which holds only things that are set, lacks."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf
from typing import Final, Self

from .span import Span, merge, subtract

HOME: Final = "home"
AWAY: Final = "not_home"
# Unavailable, removed, or not recorded.
UNKNOWN: Final = ""
# Some fifty changes a day. A chattier entity is remembered for less long.
MAX_ROWS: Final = 3000


@dataclass(frozen=True, slots=True)
class Track:
    """One entity's changes of state, oldest first, and the time that they answer for."""

    seen: tuple[Span, ...] = ()
    times: tuple[float, ...] = ()
    states: tuple[str, ...] = ()

    def extended(self, rows: Iterable[tuple[float, str]], recorded: Sequence[Span]) -> Self:
        """Add the rows of a later time. A row from before it gives the state that it began with."""
        start = recorded[0].start
        # What an entity did while nothing was recorded is not known, nor how that left it.
        breaks = [span.end for span in recorded[:-1]]
        fresh = [(max(ts, start), state) for ts, state in rows]
        fresh += [(ts, UNKNOWN) for ts in breaks]
        fresh.sort(key=lambda row: row[0])
        if self.seen and self.seen[-1].end < start:
            fresh.insert(0, (self.seen[-1].end, UNKNOWN))
        times, states = list(self.times), list(self.states)
        for ts, state in fresh:
            if [state] != states[-1:]:
                times.append(ts)
                states.append(state)
        return type(self)(merge([*self.seen, *recorded]), tuple(times), tuple(states))

    def within(self, start: float, end: float) -> Self:
        """Forget what lies outside a window, and the oldest rows if there are too many."""
        high = bisect_right(self.times, end)
        if high > MAX_ROWS:
            start = max(start, self.times[high - MAX_ROWS])
        low = max(0, bisect_right(self.times, start) - 1)
        seen = subtract(self.seen, [Span(-inf, start), Span(end, inf)])
        return type(self)(seen, self.times[low:high], self.states[low:high])

    def moves(self) -> Iterator[tuple[float, str]]:
        """Yield each change from one known state to another."""
        for ts, (before, state) in zip(self.times[1:], pairwise(self.states), strict=True):
            if UNKNOWN not in (before, state):
                yield ts, state

    def spent(self, state: str) -> tuple[Span, ...]:
        """Return when it is known to have been in a state."""
        ends = (*self.times[1:], inf)
        others = [
            Span(start, end)
            for start, end, held in zip(self.times, ends, self.states, strict=False)
            if held != state
        ]
        return subtract(self.seen, [Span(-inf, self.times[0] if self.times else inf), *others])
