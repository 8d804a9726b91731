"""Compares what a check or the analyst reported with labels."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Marks[T]:
    """What was reported, against what should have been."""

    hits: frozenset[T]
    misses: frozenset[T]
    false_alarms: frozenset[T]

    @property
    def precision(self) -> float:
        """Return the share of reports that were right."""
        return _share(len(self.hits), len(self.hits) + len(self.false_alarms))

    @property
    def recall(self) -> float:
        """Return the share of labels that were reported."""
        return _share(len(self.hits), len(self.hits) + len(self.misses))


def marks[T](labels: Iterable[T], reported: Iterable[T]) -> Marks[T]:
    """Score reports against labels."""
    wanted, found = frozenset(labels), frozenset(reported)
    return Marks(wanted & found, wanted - found, found - wanted)


def _share(part: int, whole: int) -> float:
    # Nothing over nothing must not look like a perfect score.
    return part / whole if whole else 0.0
