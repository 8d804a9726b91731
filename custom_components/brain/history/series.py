"""A sensor's statistics, as columns."""

from array import array
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Statistics:
    """The start, mean, least and most of each period that has a mean, oldest first."""

    # The unit that the recorder keeps them in, which the sensor may no longer show.
    unit: str | None
    starts: array[float]
    means: array[float]
    lows: array[float]
    highs: array[float]
