"""The ledger's rows as columns, so that a measure need not make an object of each."""

from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Final, Self

from .change import Cause, Change

# A change without its time. A house has few distinct ones, so a row is a time and an index.
type Kind = tuple[str, str, Cause, str, bool, int | None, int]

# Counting keeps the GIL throughout, so a whole ledger at once would hold up the event loop.
_COUNTED_AT_ONCE: Final = 10_000


class Columns(Iterable[Change]):
    """Changes, oldest first. What depends on a row's kind alone is worked out once a kind."""

    def __init__(self, times: Sequence[float], rows: Sequence[int], kinds: Sequence[Kind]) -> None:
        self.times, self.rows, self._kinds = times, rows, kinds

    @classmethod
    def of(cls, changes: Iterable[Change]) -> Self:
        """Return any changes as columns."""
        if isinstance(changes, cls):
            return changes
        index: dict[Kind, int] = {}
        times, rows = [], []
        for change in changes:
            times.append(change.ts)
            rows.append(index.setdefault(change[1:], len(index)))
        return cls(times, rows, list(index))

    def __iter__(self) -> Iterator[Change]:
        """Yield each row as a change."""
        kinds, new = self._kinds, tuple.__new__
        for ts, row in zip(self.times, self.rows, strict=True):
            yield new(Change, (ts, *kinds[row]))

    @cached_property
    def counts(self) -> Mapping[int, int]:
        """Return how many rows are of each kind, in the order first seen."""
        counts: Counter[int] = Counter()
        for start in range(0, len(self.rows), _COUNTED_AT_ONCE):
            counts.update(self.rows[start : start + _COUNTED_AT_ONCE])
        return counts

    def since(self, start: float) -> Columns:
        """Return the rows from a moment on."""
        first = bisect_left(self.times, start)
        return Columns(self.times[first:], self.rows[first:], self._kinds)

    def kinds(self) -> Iterator[Kind]:
        """Yield each row's kind."""
        return map(self._kinds.__getitem__, self.rows)

    def at(self, place: int) -> Change:
        """Return one row."""
        return Change(self.times[place], *self._kinds[self.rows[place]])

    def kind(self, row: int) -> Change:
        """Return a change of one kind, with no time."""
        return Change(0, *self._kinds[row])

    def each_kind[T](self, read: Callable[[Change], T]) -> list[T]:
        """Return what a function makes of each kind, by the number that the rows hold."""
        return [read(self.kind(row)) for row in range(len(self._kinds))]

    def grouped[K](self, key: Callable[[Change], K | None]) -> dict[K, array[float]]:
        """Return the times under each key that their kinds have, in the order first seen."""
        keys = self.each_kind(key)
        groups = {own: array("d") for row in self.counts if (own := keys[row])}
        add = [groups[own].append if own in groups else None for own in keys]
        for ts, row in zip(self.times, self.rows, strict=True):
            if append := add[row]:
                append(ts)
        return groups
