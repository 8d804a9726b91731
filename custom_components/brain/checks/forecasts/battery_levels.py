"""Each battery's level by the day, and when it will be empty."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import ceil, inf
from statistics import fmean, median_low
from typing import Final

from ...base.message import Message
from ...base.span import Span, covers
from ...base.states import number
from ...const import DAY, HOUR
from ...history.timeline import Timeline
from ...house.equipment import Equipment
from ...house.inventory import EntityRecord
from ...house.kinds.sensors import Kind, close_kind_of
from ...house.snapshot import Snapshot
from ..progress import Progress, Readiness
from .depletion import MIN_POINTS, RECENT_POINTS, Fall, collecting, outruns, steady_fall
from .section import BatteryLevels, Point

FULL: Final = 100
# A rise of this many points is a new battery.
REPLACED_RISE: Final = 15
# One that rises so often in the days kept is being charged, whatever it is called.
CHARGED_RISES: Final = 3
# A level that holds on most days moves in steps, and the next one has no date.
MIN_SHARE_OF_DROPS: Final = 0.5


def batteries_of(equipment: Equipment) -> list[EntityRecord]:
    """Return the percentages of batteries that someone has to change."""
    return [
        entity
        for entity in equipment.entities
        if (entity.domain, entity.device_class, entity.unit) == ("sensor", "battery", "%")
        and not equipment.is_derived(entity)
        and close_kind_of(entity, equipment) is Kind.BATTERY
    ]


def hourly(timeline: Timeline, running: Sequence[Span], window: Span) -> Iterator[Point]:
    """Yield the level at each whole hour of a window at which it was known."""
    periods = pairwise([*timeline.updated, inf])
    for state, (since, changed) in zip(timeline.states, periods, strict=True):
        if (level := number(state)) is not None:
            start, end = max(since, window.start), min(changed, window.end)
            hours = (hour * HOUR for hour in range(ceil(start / HOUR), ceil(end / HOUR)))
            yield from (Point(ts, level) for ts in hours if covers(running, ts, ts))


def extend(levels: BatteryLevels, hours: Iterable[Point], until: float) -> BatteryLevels:
    """Add a point for each new day. Its median leaves out the cold of night, and a glitch."""
    days: dict[float, list[Point]] = {}
    for point in sorted(hours):
        if levels.until <= point.ts < until and 0 <= point.level <= FULL:
            days.setdefault(point.ts // DAY, []).append(point)
    new = (
        Point(round(fmean(p.ts for p in day)), round(median_low(p.level for p in day), 1))
        for day in days.values()
    )
    return BatteryLevels(until=until, points=(*levels.points, *new))


def within(levels: BatteryLevels, days: Span) -> BatteryLevels:
    """Keep some days alone. Those that a clock which was ahead has passed over are read again."""
    points = tuple(point for point in levels.points if days.start <= point.ts < days.end)
    if not points:
        # Its past may since have been imported.
        return BatteryLevels()
    until = levels.until if levels.until <= days.end else (points[-1].ts // DAY + 1) * DAY
    return BatteryLevels(until=until, points=points)


def forecast(levels: BatteryLevels, level: float, now: float) -> Fall | None:
    """Return the line of the battery that is in now, if it is running down steadily."""
    points = _without_dips(levels.points)
    rises = [
        i for i, (a, b) in enumerate(pairwise(points), 1) if b.level - a.level >= REPLACED_RISE
    ]
    if len(rises) >= CHARGED_RISES:
        return None
    own = points[max(rises, default=0) :]
    fall = steady_fall(own[-RECENT_POINTS:])
    if fall is None or level - fall.level_at(now) >= REPLACED_RISE:
        return None
    is_smooth = fall.drops >= MIN_SHARE_OF_DROPS * (len(fall.points) - 1)
    return fall if is_smooth and outruns(fall, own) else None


def _without_dips(points: Sequence[Point]) -> list[Point]:
    """Leave out each single day that is far under both of its neighbours."""
    dips = {
        day
        for before, day, after in zip(points, points[1:], points[2:], strict=False)
        if min(before.level, after.level) - day.level >= REPLACED_RISE
    }
    return [point for point in points if point not in dips]


def is_learned(levels: BatteryLevels) -> bool:
    """Tell whether there are days enough for a line."""
    return len(levels.points) >= MIN_POINTS


def progress(batteries: Mapping[str, BatteryLevels], snapshot: Snapshot) -> Progress:
    """Say how many have days enough, or when the first should."""
    if not batteries:
        return Progress(Readiness.UNAVAILABLE, Message("forecasts_batteries_none"))
    if learned := sum(map(is_learned, batteries.values())):
        detail = Message.of("forecasts_batteries_ready", learned=learned, total=len(batteries))
        return Progress(Readiness.READY, detail)
    return collecting(max(len(levels.points) for levels in batteries.values()), snapshot.now)
