"""The statistics that Core would have compiled from a sensor's states."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import ceil, sumprod
from typing import Final, NamedTuple

SHORT_PERIOD: Final = 300
_HOUR: Final = 3600


class Period(NamedTuple):
    """A row of either statistics table, under its columns' names."""

    start_ts: float
    mean: float
    min: float
    max: float


def five_minutely(readings: Sequence[tuple[float, float]], until: int) -> Iterator[Period]:
    """Weigh each reading by how long it stood. Like Core, this holds one through an outage."""
    pieces = (
        (start, value, min(ended, start + SHORT_PERIOD) - max(began, start))
        for (began, value), (ended, _) in pairwise(
            [*(r for r in readings if r[0] < until), (until, 0)]
        )
        for start in range(int(began // SHORT_PERIOD) * SHORT_PERIOD, ceil(ended), SHORT_PERIOD)
    )
    for start, group in groupby(pieces, lambda piece: piece[0]):
        _, values, lengths = zip(*group, strict=True)
        yield Period(start, sumprod(values, lengths) / sum(lengths), min(values), max(values))


def hourly(periods: Sequence[Period], until: int) -> Iterator[Period]:
    """Sum up the five-minute periods of each hour that has ended."""
    for start, group in groupby(periods, lambda period: period.start_ts // _HOUR * _HOUR):
        _, means, lows, highs = zip(*group, strict=True)
        if start + _HOUR <= until:
            yield Period(start, sum(means) / len(means), min(lows), max(highs))
