"""Tells a timer from a person: nobody presses at the same second every day."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from operator import sub
from typing import Final

from ..const import DAY

TIMER_SECONDS: Final = 5
# With fewer changes, two that share a second are a coincidence.
MIN_CHANGES: Final = 6


def is_timer(changes: Sequence[tuple[float, float]]) -> bool:
    """Tell whether most changes share a second. Each is its time, and its wall-clock second."""
    if len(changes) < MIN_CHANGES:
        return False
    ordered = sorted(changes)
    # A timer that runs on UTC moves an hour on the wall when the clocks change.
    return _is_sharp([second for _, second in ordered]) or _is_sharp(
        [ts % DAY for ts, _ in ordered]
    )


def _is_sharp(seconds: list[float]) -> bool:
    # Either way, one time holds at least half of the changes that two must hold. Few get this far.
    ordered, others = sorted(seconds), (len(seconds) - len(seconds) // MIN_CHANGES - 1) // 2
    if min(map(sub, ordered[others:], ordered, strict=False)) > 2 * TIMER_SECONDS + 1:
        return False
    first = _densest(seconds)
    if len(first) > len(seconds) / 2:
        return True
    second = _densest([value for value in seconds if value not in first])
    if len(first) + len(second) < len(seconds) - len(seconds) // MIN_CHANGES:
        return False
    # One sharp time and then another is a timer that somebody has reset.
    settings = [value in first for value in seconds if value in first or value in second]
    return min(len(first), len(second)) > 2 and sum(a != b for a, b in pairwise(settings)) == 1


def _densest(seconds: list[float]) -> list[float]:
    ordered = sorted(seconds)
    windows = (
        ordered[i : bisect_right(ordered, s + 2 * TIMER_SECONDS)] for i, s in enumerate(ordered)
    )
    return max(windows, key=len)
