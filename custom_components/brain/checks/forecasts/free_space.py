"""The disk's free space by the day, and when there will be none."""

from math import inf, isclose
from typing import Final

from ...base.message import Message
from ...const import DAY
from ...house.snapshot import Snapshot
from ..progress import Progress, Readiness
from ..system.section import Disk
from .depletion import DAYS_KEPT, MIN_POINTS, RECENT_POINTS, Fall, collecting, steady_fall
from .section import FreeSpace, Point

# Some file systems report a size that moves a little.
SAME_DISK: Final = 0.05
# Fewer are a few large files, not a trend.
MIN_DROPS: Final = 4
# Backups pile up and are cleared: only this much of a fall beyond the earlier lows is news.
MIN_SHARE_UNDER_LOWS: Final = 0.25


def sample(space: FreeSpace | None, disk: Disk, now: float) -> FreeSpace:
    """Add today's sample, unless it is there. Another disk starts again."""
    if space is None or not isclose(space.total, disk.total, rel_tol=SAME_DISK):
        first = (Point(now, disk.free),)
        return FreeSpace(total=disk.total, points=first, replaced=space is not None)
    if space.points and space.points[-1].ts // DAY == now // DAY:
        return space
    kept = (point for point in space.points if now - DAYS_KEPT * DAY < point.ts < now)
    return FreeSpace(total=disk.total, points=(*kept, Point(now, disk.free)))


def forecast(space: FreeSpace, free: float, now: float) -> Fall | None:
    """Return the disk's line, if it is filling: lately, or else slowly under its backups."""
    points = (*space.points[:-1], Point(now, free))
    for length in (RECENT_POINTS, DAYS_KEPT):
        fall = steady_fall(points[-length:])
        low = min((point.level for point in points[:-length]), default=inf)
        if fall and fall.drops >= MIN_DROPS and low - free >= MIN_SHARE_UNDER_LOWS * fall.size:
            return fall
    return None


def progress(space: FreeSpace, snapshot: Snapshot) -> Progress:
    """Say whether there are samples enough."""
    if (days := len(space.points)) < MIN_POINTS:
        return collecting(days, snapshot.now)
    return Progress(Readiness.READY, Message.of("forecasts_space_ready", days=days))
