"""Compares what a check or the analyst reported with labels, or with the visible rows."""

from collections.abc import Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from typing import NamedTuple


class Agreement(NamedTuple):
    """A shadow check's rows, and how many of them something visible reported too."""

    check: str
    rows: int
    days: int
    agreed: int


def agreement(
    check_id: str, rows: Mapping[str, Sequence[str]], days: int, reported: AbstractSet[str]
) -> Agreement:
    """Count the rows whose subject, or one of whose entities, is in an open or settled row."""
    agreed = sum(not reported.isdisjoint((subject, *names)) for subject, names in rows.items())
    return Agreement(check_id, len(rows), days, agreed)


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
