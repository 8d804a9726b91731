"""Tells whether changes with no recorded cause keep time better than a person can."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Final

from ..const import DAY, MINUTE

# From one day to the next. It allows for a device that is polled, and for a clock that drifts.
SCHEDULE_SECONDS: Final = 45
SCHEDULE_SHARE: Final = 0.6
# The width within which a hub answers a sensor.
LAG_SECONDS: Final = 3
LAG_SHARE: Final = 0.7
MAX_LAG_SECONDS: Final = 30 * MINUTE
MIN_ALIKE: Final = 4


def is_scheduled(times: Sequence[float], sun: Iterable[Mapping[int, float]]) -> bool:
    """Tell whether changes follow the clock or the sun.

    Each is compared with the one before, so a timer is still one after it was reset or the clocks
    changed, and so is a schedule at dusk, which moves slowly against sunset.
    """
    if _is_steady(times):
        return True
    for events in filter(None, sun):
        if _is_steady([min((ts - at for at in events.values()), key=abs) for ts in times]):
            return True
    return False


def follows(
    times: Sequence[float],
    cues: Sequence[float],
    *,
    least: float = -LAG_SECONDS,
    most: float = MAX_LAG_SECONDS,
) -> bool:
    """Tell whether changes come a fixed time after a cue. A hub may report the cue second."""
    # The recorder keeps a sensor for fewer days than the ledger keeps a light.
    known = [ts for ts in times if cues and ts >= cues[0] - LAG_SECONDS]
    latest = ((ts, cues[bisect_right(cues, ts + LAG_SECONDS) - 1]) for ts in known)
    lags = sorted(ts - cue for ts, cue in latest if least <= ts - cue <= most)
    alike = (bisect_right(lags, lag + LAG_SECONDS) - bisect_left(lags, lag) for lag in lags)
    return max(alike, default=0) >= max(MIN_ALIKE, LAG_SHARE * len(known))


def _is_steady(seconds: Sequence[float]) -> bool:
    steps = [abs((b - a + DAY / 2) % DAY - DAY / 2) for a, b in pairwise(seconds)]
    steady = sum(step <= SCHEDULE_SECONDS for step in steps)
    return steady >= max(MIN_ALIKE, SCHEDULE_SHARE * len(steps))
