"""Tells whether another account of the same presses predicts them better than a clock time."""

from collections.abc import Sequence
from math import log
from statistics import fmean, median
from typing import Final

from ..model.trial import AGREEMENT_MINUTES
from .chance import binomial_tail
from .frames import MIN_DAYS_AWAY

# The log of the likelihood ratio that unseats a clock time: about 50 to 1.
CLEARLY: Final = 4.0
AWAY_CHANCE: Final = 0.01
# In minutes. A press further off is a miss, however far; and no hand is steadier than the least.
_MOST: Final = 2 * AGREEMENT_MINUTES
_LEAST: Final = 0.5


def lead(errors: Sequence[tuple[float, float]]) -> float:
    """Return the log likelihood ratio of a rival over the clock, from each day's two errors."""
    if not errors:
        return 0.0
    rival, clock = (_scatter(side) for side in zip(*errors, strict=True))
    return len(errors) * log(clock / rival)


def needs_someone_home(hits: int, days: int, hits_away: int, days_away: int) -> bool:
    """Tell whether a habit was missed too often on the days away for that to be chance."""
    missed = (days - hits + 1) / (days + 2)
    return (
        days_away >= MIN_DAYS_AWAY
        and binomial_tail(days_away, days_away - hits_away, missed) <= AWAY_CHANCE
    )


def _scatter(errors: Sequence[float]) -> float:
    middle = median(errors)
    return _LEAST + fmean(min(_MOST, abs(error - middle)) for error in errors)
