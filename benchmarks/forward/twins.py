"""Finds the lamps that move as one."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Final

from .log import Log, Row

TOGETHER_SECONDS: Final = 5
TOGETHER_SHARE: Final = 0.5


def one_of_each(log: Log) -> list[str]:
    """Return every lamp but those that mostly change together with a busier one."""
    lamps = sorted(log.lamps, key=lambda lamp: -len(log.series[lamp]))
    return sorted(
        lamp
        for place, lamp in enumerate(lamps)
        if not any(_follows(log.series[lamp], log.series[other]) for other in lamps[:place])
    )


def _follows(own: Sequence[Row], other: Sequence[Row]) -> bool:
    def is_shared(row: Row) -> bool:
        low = bisect_left(other, (row.ts - TOGETHER_SECONDS,))
        high = bisect_left(other, (row.ts + TOGETHER_SECONDS,))
        return any(near.state == row.state for near in other[low:high])

    return sum(map(is_shared, own)) > TOGETHER_SHARE * len(own)
