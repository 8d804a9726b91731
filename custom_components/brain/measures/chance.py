"""How likely a cluster of presses would be if its time of day were nothing special."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import exp, lgamma, log
from typing import Final

# Minutes either side that the window is compared with.
SURROUNDINGS: Final = 180
# The middle of an ordinary busy evening is this much busier than the six hours around it.
CREST: Final = 1.6


def expected(inside: int, before: int, after: int, reach: int) -> float:
    """Return how many presses the window would hold if its time were nothing special."""
    # The busier side stands for both, or the edge of a busy evening would look like a habit.
    return (inside + 2 * max(before, after)) * reach / SURROUNDINGS * CREST


def counts(minutes: Sequence[float], centre: int, reach: int) -> tuple[int, int, int]:
    """Return how many of some ordered minutes are just before a window, in it, and just after."""
    start, end = bisect_left(minutes, centre - reach), bisect_right(minutes, centre + reach)
    low = bisect_left(minutes, centre - SURROUNDINGS)
    return start - low, end - start, bisect_right(minutes, centre + SURROUNDINGS) - end


def stands_out(minutes: Sequence[float], centre: int, reach: int) -> bool:
    """Tell, from counts alone, whether a window holds more presses than chance would put there."""
    before, inside, after = counts(minutes, centre, reach)
    return inside > expected(inside, before, after, reach)


def binomial_tail(trials: int, successes: int, p: float) -> float:
    """Return the probability of at least so many successes."""
    if successes <= trials * p:
        return 1.0
    ways = lgamma(trials + 1) - lgamma(successes + 1) - lgamma(trials - successes + 1)
    term = total = exp(ways + successes * log(p) + (trials - successes) * log(1 - p))
    for k in range(successes, trials):
        term *= (trials - k) / (k + 1) * p / (1 - p)
        total += term
    return total
