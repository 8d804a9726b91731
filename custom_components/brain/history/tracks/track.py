"""The past of a sensor or a person, which the ledger lacks: it holds only things that are set."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf
from operator import itemgetter
from typing import Final, Self

from ...base.span import Span, merge, subtract
from ..ledger import RESTART_SECONDS
from .packed_states import PackedStates

HOME: Final = "home"
AWAY: Final = "not_home"
# Unavailable, removed, or not recorded.
UNKNOWN: Final = ""
# Sixty days of a busy motion sensor. A chattier entity is remembered for less long.
MAX_ROWS: Final = 40_000
# Times are rounded down to this. A power of two leaves zeros in a float, which pack well.
TICK: Final = 1 / 64
LUX_STEPS: Final = (
    1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700,
    1000, 1500, 2000, 3000, 5000, 10000,
)  # fmt: skip

_LUX_CLASSES: Final = (
    "0",
    *(f"{lux:g}" for low, high in pairwise(LUX_STEPS) for lux in (low, (low + high) / 2)),
    str(LUX_STEPS[-1]),
    str(2 * LUX_STEPS[-1]),
)
_TIME: Final = itemgetter(0)


def lux_state(lux: float) -> str:
    """Return the one reading that stands for all that compare alike with every step."""
    return _LUX_CLASSES[bisect_left(LUX_STEPS, lux) + bisect_right(LUX_STEPS, lux)]


def packed_times(times: Sequence[float]) -> memoryview[float]:
    """Return any times as an array that cannot be changed, and whose slices are not copies."""
    if isinstance(times, memoryview):
        return times
    return memoryview(array("d", times).tobytes()).cast("d")


@dataclass(frozen=True, slots=True)
class Track:
    """One entity's changes of state, oldest first, and the time that they answer for.

    Before the first row, the state is not known.
    """

    seen: Sequence[Span] = ()
    times: Sequence[float] = ()
    states: Sequence[str] = ()

    def extended(self, rows: Iterable[tuple[float, str]], recorded: Sequence[Span]) -> Self:
        """Add the rows of a later time. A row from before it gives the state that it began with."""
        start, seen, fresh = recorded[0].start, merge([*self.seen, *recorded]), list(rows)
        if early := bisect_right(fresh, start, key=_TIME):
            fresh[:early] = [(start, fresh[early - 1][1])]
        gaps = [Span(before.end, after.start) for before, after in pairwise(seen)]
        read = self.seen[-1].end if self.seen else -inf
        # What an entity did while nothing was recorded is not known, nor how that left it.
        if breaks := [(gap.start, UNKNOWN) for gap in gaps if gap.start >= read]:
            fresh = sorted(fresh + breaks, key=_TIME)
        old_times, old_states = packed_times(self.times), PackedStates.of(self.states)
        if not fresh:
            return type(self)(seen, old_times, old_states)

        # The last row may yet turn out to have been a restart, which the one before it decides.
        times, states, restarts = list(self.times[-2:]), list(self.states[-2:]), []
        for ts, state in fresh:
            if states and state == states[-1]:
                continue
            if gaps and states[-2:] == [state, UNKNOWN] and _is_restart(times[-1], ts, gaps):
                restarts.append(Span(times.pop(), ts))
                states.pop()
            else:
                times.append(ts - ts % TICK)
                states.append(state)
        joined = b"".join((old_times[:-2], array("d", times)))
        return type(self)(
            merge([*seen, *restarts]) if restarts else seen,
            memoryview(joined).cast("d"),
            old_states[:-2].plus(states),
        )

    def within(self, start: float, end: float, most: int = MAX_ROWS) -> Self:
        """Forget what lies outside a window, and the oldest rows if there are too many."""
        high = bisect_right(self.times, end)
        if high > most:
            start = max(start, self.times[high - most])
        low = max(0, bisect_right(self.times, start) - 1)
        seen = self.seen
        if seen and (seen[0].start < start or seen[-1].end > end):
            seen = subtract(seen, [Span(-inf, start), Span(end, inf)])
        if high - low == len(self.times):
            return type(self)(seen, self.times, self.states)
        # A copy, or the rows that are forgotten would stay in memory.
        times = memoryview(packed_times(self.times)[low:high].tobytes()).cast("d")
        return type(self)(seen, times, self.states[low:high])


def _is_restart(start: float, end: float, gaps: Iterable[Span]) -> bool:
    """Tell whether a time without a state was a short stop, and the wait for the entity after."""
    stopped = sum(gap.end - gap.start for gap in gaps if start <= gap.start < end)
    return 0 < stopped <= RESTART_SECONDS and end - start - stopped <= RESTART_SECONDS
