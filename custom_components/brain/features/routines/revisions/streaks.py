"""Finds the latest stretch of occasions with more misses than chance explains."""

from collections.abc import Callable, Sequence
from typing import Final

from ....const import DAY
from ..chance import binomial_tail
from .occasions import Occasion

MIN_DAYS: Final = 4
MIN_SHARE: Final = 0.6
LAST_SEEN_DAYS: Final = 8
# It is still going on while the latest occasions show it: so many, or those of so many days.
LATEST: Final = 4
LATEST_DAYS: Final = 3
MAX_CHANCE: Final = 0.001
# They may fall a little short of the floor: two of four do for three in five.
_SLACK: Final = 0.8

type Test = Callable[[Occasion], bool]


def streak(
    occasions: Sequence[Occasion], missed: Test, now: float, anyway: float, floor: float = MIN_SHARE
) -> Sequence[Occasion]:
    """Return the stretch that chance explains least, if it does not and `floor` of it are misses.

    `anyway` is how often a sound rule is taken to miss.
    """
    last = max((occasion.due for occasion in occasions if missed(occasion)), default=0)
    if now - last > LAST_SEEN_DAYS * DAY or share(_latest(occasions), missed) < _SLACK * floor:
        return ()
    flags = list(map(missed, occasions))
    best, first, misses, total, bad_days = MAX_CHANCE, len(flags), 0, sum(flags), set()
    for start in reversed(range(len(flags))):
        if not flags[start]:
            continue
        misses, count = misses + 1, len(flags) - start
        bad_days.add(occasions[start].day)
        if len(bad_days) < MIN_DAYS or misses < floor * count:
            continue
        # A rule that has always missed now and then needs a longer stretch.
        usual = min(anyway + (total - misses) / max(start, 1) / 2, 1 - MAX_CHANCE)
        if (chance := binomial_tail(count, misses, usual)) <= best:
            best, first = chance, start
    return occasions[first:]


def share(occasions: Sequence[Occasion], missed: Test) -> float:
    """Return the share of some occasions that are misses."""
    return sum(map(missed, occasions)) / max(len(occasions), 1)


def _latest(occasions: Sequence[Occasion]) -> Sequence[Occasion]:
    count = sum(occasion.day > occasions[-1].day - LATEST_DAYS for occasion in occasions)
    return occasions[-max(LATEST, count) :]
