"""Tells a level that is running out from one that wobbles, steps or is topped up."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, combinations, pairwise
from statistics import median
from typing import Final

from ...base.message import Message
from ...const import DAY
from ..progress import Progress, Readiness
from .section import Point

MIN_POINTS: Final = 10
RECENT_POINTS: Final = 14
DAYS_KEPT: Final = 60
# A level that has come back by so much before may do so again.
MIN_FALL_IN_REBOUNDS: Final = 3
# Each half must fall at this much of the whole's rate.
MIN_HALF_RATE: Final = 1 / 3
# With more than this of the fall in one day, it is a step.
MAX_STEP_SHARE: Final = 0.5


@dataclass(frozen=True, slots=True, kw_only=True)
class Fall:
    """A straight line down to nothing."""

    points: Sequence[Point]
    per_day: float
    empty_at: float

    @property
    def size(self) -> float:
        """Return how far the line falls over its points."""
        return self.per_day * (self.points[-1].ts - self.points[0].ts) / DAY

    @property
    def drops(self) -> int:
        """Return how many points are clearly under the one before."""
        return sum(a.level - b.level >= self.per_day / 4 for a, b in pairwise(self.points))

    def level_at(self, ts: float) -> float:
        """Return the line's level at a moment."""
        return self.per_day * (self.empty_at - ts) / DAY


def steady_fall(points: Sequence[Point]) -> Fall | None:
    """Return the line through some points, if they fall all along it."""
    if len(points) < MIN_POINTS or (rate := _rate(points)) <= 0:
        return None
    half = len(points) // 2
    if min(_rate(points[:half]), _rate(points[half:])) < MIN_HALF_RATE * rate:
        return None
    empty_at = median(point.ts + point.level / rate * DAY for point in points)
    fall = Fall(points=points, per_day=rate, empty_at=empty_at)
    step = max((a.level - b.level) / max(1, (b.ts - a.ts) / DAY) for a, b in pairwise(points))
    return fall if step <= MAX_STEP_SHARE * fall.size and outruns(fall, points) else None


def outruns(fall: Fall, points: Sequence[Point]) -> bool:
    """Tell whether a fall is far more than some points have ever come back up."""
    levels = [point.level for point in points]
    rebound = max(level - low for level, low in zip(levels, accumulate(levels, min), strict=True))
    return fall.size >= MIN_FALL_IN_REBOUNDS * rebound


def _rate(points: Sequence[Point]) -> float:
    """Return the median fall a day between any two points, which a few odd days do not move."""
    return median((a.level - b.level) / (b.ts - a.ts) * DAY for a, b in combinations(points, 2))


def collecting(days: int, now: float) -> Progress:
    """Say when a level that has too few days should have enough."""
    detail = Message.of("forecasts_days_collecting", days=days, needed=MIN_POINTS)
    return Progress(Readiness.COLLECTING, detail, (now // DAY + MIN_POINTS - days) * DAY)
