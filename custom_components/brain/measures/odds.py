"""What to expect of a timed habit: its agreement on days that its time was not found on."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping, Sequence
from statistics import fmean
from typing import Final, NamedTuple

FOLDS: Final = 3
HALF_LIFE_DAYS: Final = 14
# Minutes from the habit's time at which the entity's own base rate is sampled.
ELSEWHERE: Final = (-120, -90, -60, 60, 90, 120)
MIN_LIFT: Final = 2
MIN_ODDS: Final = 0.5
# A loose habit may have lower odds if it is kept on this share of days: it is early or late, but
# seldom unwanted.
DEPENDABLE: Final = 0.9
# An entity is busy when more than this share of its presses belongs to no habit. Its best time is
# then the luckiest of many: later misses outnumber past ones, by up to `MORE_MISSES` of them.
BUSY: Final = 0.5
MORE_MISSES: Final = 0.75
MIN_ODDS_WHEN_BUSY: Final = 0.6


class Odds(NamedTuple):
    """The share of later firings that a press should agree with, and whether that is enough."""

    expected: float
    holds: bool


def odds(
    offsets: Mapping[int, Sequence[float]],
    reach: int,
    agrees: Callable[[int, float], bool],
    strays: float,
) -> Odds:
    """Estimate a habit's agreement, given each day's presses in minutes from its time.

    `agrees` grades a firing on a day, so many minutes from that time. `strays` is the share of
    the presses that belongs to no habit.
    """
    days = sorted(offsets)
    weights = {day: 0.5 ** ((days[-1] - day) / HALF_LIFE_DAYS) for day in days}
    confirmed = 0.0
    for fold in range(FOLDS):
        held = days[len(days) * fold // FOLDS : len(days) * (fold + 1) // FOLDS]
        time = _busiest({day: offsets[day] for day in days if day not in held}, reach)
        confirmed += sum(weights[day] for day in held if agrees(day, time))
    agreed = min(confirmed, sum(weights[day] for day in days if agrees(day, 0)))
    missed = 1 - (agreed + 1) / (sum(weights.values()) + 2)
    busy = max(0.0, (strays - BUSY) / (1 - BUSY))
    expected = max(0.0, 1 - missed * (1 + MORE_MISSES * busy))
    kept = fmean(any(abs(press) <= reach for press in offsets[day]) for day in days)
    floor = MIN_ODDS_WHEN_BUSY if busy else MIN_ODDS if kept < DEPENDABLE else 0
    if expected < floor:
        return Odds(expected, False)
    base_rate = fmean(agrees(day, time) for day in days for time in ELSEWHERE)
    return Odds(expected, expected >= MIN_LIFT * base_rate)


def _busiest(offsets: Mapping[int, Sequence[float]], reach: int) -> float:
    """Return the mean of the window that has a press on the most days. Of equals, the tightest."""
    points = sorted((press, day) for day, presses in offsets.items() for press in presses)
    minutes = [press for press, _ in points]
    windows = (
        points[bisect_left(minutes, start) : bisect_right(minutes, start + 2 * reach)]
        for start in minutes
    )
    best = max(
        windows,
        key=lambda inside: (len({day for _, day in inside}), inside[0][0] - inside[-1][0]),
        default=None,
    )
    return fmean(press for press, _ in best) if best else 0.0
