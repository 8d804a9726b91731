"""Tells whether changes keep time better than a person can."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Final

from ...const import DAY, MINUTE

# From one day to the next. It allows for a device that is polled, and for a clock that drifts.
SCHEDULE_SECONDS: Final = 45
SCHEDULE_SHARE: Final = 0.6
# A hub may report a lamp before the sensor that it answered. A hand that is at the switch before
# its owner is in the sensor's view leads by more.
EARLIEST: Final = -1
# A machine's lags lie within a twentieth of their length of each other, within these bounds.
NARROWEST: Final = 2
WIDEST: Final = 10
LAG_SHARE: Final = 0.6
MAX_LAG_SECONDS: Final = 30 * MINUTE
MIN_ALIKE: Final = 4


def is_scheduled(times: Sequence[float], sun: Iterable[Mapping[int, float]]) -> bool:
    """Tell whether changes follow the clock or the sun.

    Each is compared with the one before, so a timer is still one after it was reset or the clocks
    changed, and so is a schedule at dusk, which moves slowly against sunset.
    """
    from_the_sun = (
        [min((ts - at for at in events.values()), key=abs) for ts in times]
        for events in filter(None, sun)
    )
    return _is_steady(times) or any(map(_is_steady, from_the_sun))


def follows(
    times: Sequence[float],
    cues: Sequence[float],
    *,
    least: float = EARLIEST,
    most: float = MAX_LAG_SECONDS,
    share: float = LAG_SHARE,
) -> bool:
    """Tell whether a share of some changes comes a fixed time after the latest cue."""
    # A sensor may be remembered for fewer days than a lamp.
    known = [ts for ts in times if cues and ts >= cues[0] + EARLIEST]
    latest = (ts - cues[bisect_right(cues, ts - EARLIEST) - 1] for ts in known)
    lags = sorted(lag for lag in latest if least <= lag <= most)
    alike = (
        bisect_right(lags, lag + min(WIDEST, max(NARROWEST, lag / 20))) - first
        for first, lag in enumerate(lags)
    )
    return max(alike, default=0) >= max(MIN_ALIKE, share * len(known))


def _is_steady(seconds: Sequence[float]) -> bool:
    steps = [abs((b - a + DAY / 2) % DAY - DAY / 2) for a, b in pairwise(seconds)]
    steady = sum(step <= SCHEDULE_SECONDS for step in steps)
    return steady >= max(MIN_ALIKE, SCHEDULE_SHARE * len(steps))
