"""One trigger's firings as bits, so that trying a condition on them costs a few operations."""

from bisect import bisect_left
from collections.abc import Container, Sequence
from itertools import groupby
from math import inf
from operator import itemgetter
from typing import Final

from ...base.span import Span
from .conditions import CONDITIONS
from .grading import ONE_NUISANCE, SAVING, Result, Score
from .routine import Term
from .subject import Subject

_WRONG: Final = (Result.UNWANTED, Result.DARKENED)


class Table:
    """The firings that would have changed something, each graded as if it were the only one.

    Firings that save the same press, or that are one nuisance, form a group that counts once. A
    group is a run of bits with a spare one above it. Adding ones to all of a group's bits carries
    into the spare exactly when any of them is set, so one sum counts every group.
    """

    def __init__(self, subject: Subject, firings: Sequence[float]) -> None:
        self._past, self._times = subject.past, list[float]()
        self._levels: dict[Term, dict[int, int]] = {}
        self.every = self._saved = self._hasty = self._unwanted = 0
        self._presses: list[tuple[float, int]] = []
        for (result, mark), group in groupby(_keyed(subject, firings), itemgetter(0)):
            first, *others = (ts for _, ts in group)
            # Conditions change slowly, so a group's ends speak for it.
            times = [first, *others[-1:]]
            self.every |= ((1 << len(times)) - 1) << len(self._times)
            self._times += [*times, times[-1]]
            spare = 1 << (len(self._times) - 1)
            if result in SAVING:
                self._presses.append((mark, len(self._times) - 1))
                self._saved |= spare
                self._hasty |= spare * (result is Result.HASTY)
            else:
                self._unwanted |= spare

    def without(self, taken: Container[float]) -> None:
        """Give no more credit for some presses, which another routine saves."""
        left = sum(1 << place for press, place in self._presses if press not in taken)
        self._saved, self._hasty = self._saved & left, self._hasty & left

    def score(self, bits: int) -> Score:
        """Return how some of the firings would have done."""
        groups = (bits & self.every) + self.every
        return Score(
            (groups & self._saved).bit_count(),
            (groups & self._unwanted).bit_count(),
            (groups & self._hasty).bit_count(),
        )

    def within(self, span: Span) -> int:
        """Return the firings of some time."""
        low, high = (bisect_left(self._times, ts) for ts in span)
        return (1 << high) - (1 << low)

    def levels(self, source: Term) -> dict[int, int]:
        """Return the firings at each level that a condition reads."""
        if source not in self._levels:
            bits = self._levels[source] = {}
            read = CONDITIONS[source.kind].read(source, self._past, self._times)
            place = 0
            for level, run in groupby(read):
                length = len(list(run))
                bits[level] = bits.get(level, 0) | ((1 << length) - 1) << place
                place += length
        return self._levels[source]

    def passing(self, term: Term) -> int:
        """Return the firings at which a condition held."""
        holds, levels = CONDITIONS[term.kind].holds, self.levels(Term(term.kind, term.entity_ids))
        return sum(bits for level, bits in levels.items() if holds(term, level))


def _keyed(subject: Subject, firings: Sequence[float]) -> list[tuple[tuple[Result, float], float]]:
    """Return each firing with its group: a result, and its press or the nuisance's start."""
    alone, state, times = subject.grader.alone, subject.state, subject.switched.times
    rows: list[tuple[tuple[Result, float], float]] = []
    wrong, saving = (Result.UNWANTED, -inf), (Result.IDLE, -inf)
    for ts in firings:
        result, row = alone(ts, state)
        if result in SAVING:
            saving = saving if saving[1] == times[row] else (result, times[row])
            rows.append((saving, ts))
        elif result in _WRONG:
            wrong = wrong if ts - wrong[1] < ONE_NUISANCE else (Result.UNWANTED, ts)
            rows.append((wrong, ts))
    return rows
