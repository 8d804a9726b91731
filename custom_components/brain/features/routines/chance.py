"""Whether presses gather around a trigger more than chance would have them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from math import exp, lgamma, log
from typing import Final

from ...const import DAY, MINUTE

# The chance of a false habit that a whole house may take.
HOUSE_CHANCE: Final = 0.002
# And that one entity may take with what is in its own area, where a link is to be expected.
ROOM_CHANCE: Final = 0.001
# Firings nearer than this are one visit to a room, and one piece of evidence.
VISIT_SECONDS: Final = 20 * MINUTE
_OTHER_DAYS: Final = 5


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


def visits(firings: Iterable[float]) -> list[float]:
    """Return the first firing of each visit."""
    first: list[float] = []
    for ts in firings:
        if not first or ts - first[-1] > VISIT_SECONDS:
            first.append(ts)
    return first


def hits(presses: Sequence[float], moments: Iterable[float], start: float, end: float) -> int:
    """Return how many moments have a press from `start` to `end` seconds after them."""
    return sum(bisect_right(presses, ts + end) > bisect_left(presses, ts + start) for ts in moments)


def rate(presses: Sequence[float], moments: Sequence[float], start: float, end: float) -> float:
    """Estimate the share of such moments that have one."""
    return (hits(presses, moments, start, end) + 0.5) / (len(moments) + 1)


def on_other_days(moments: Sequence[float]) -> list[float]:
    """Return each moment's time of day on the nearest days that have moments of their own.

    Days without one are left out, as nobody may have been home.
    """
    days = sorted({ts // DAY for ts in moments})
    return [
        ts + (day - ts // DAY) * DAY
        for ts in moments
        for at in (bisect_left(days, ts // DAY),)
        for day in days[max(0, at - _OTHER_DAYS) : at + _OTHER_DAYS + 1]
        if day != ts // DAY
    ]


def of_following(
    presses: Sequence[float], firings: Sequence[float], start: float, end: float, *, beside: bool
) -> float:
    """Return how likely so many firings would have a press in a window around them by chance.

    The window has to beat the same times on other days, and perhaps also the windows `beside` it:
    someone who is up and about does many things, in no order.
    """
    moments, width = visits(firings), end - start
    base_rate = rate(presses, on_other_days(moments), start, end)
    for first in (start - width, end) if beside else ():
        base_rate = max(base_rate, rate(presses, moments, first, first + width))
    return binomial_tail(len(moments), hits(presses, moments, start, end), base_rate)
