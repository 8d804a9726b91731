"""A sensor's usual band for each hour of the day, and a reading that stays outside it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from itertools import groupby, pairwise
from statistics import median
from typing import Final

from ...base.message import Message
from ...const import DAY, HOUR
from ..progress import Progress, Readiness
from .gauges import FLOORS, Floors
from .section import Baseline, Baselines, Gauge, Values, pack, unpack
from .trends import levels_of, steady_lines

WINDOW_DAYS: Final = 28
WINDOW_HOURS: Final = 24 * WINDOW_DAYS
# An hour of the day that was seen on fewer days than this has no band.
MIN_DAYS: Final = 10
SPREADS: Final = 6
# A stored band may be weeks old, so it only picks the sensors to judge against a fresh one.
SUSPECT_SPREADS: Final = 4
SUSTAINED_HOURS: Final = 3
# The hours that count must be this recent, which allows for a short gap.
RECENT_HOURS: Final = 6
# What it has done this often is its way, unless it now lasts so many times as long.
PRECEDENTS: Final = 2
LONGER_BY: Final = 3
# A machine that mostly rests at this or less is simply in use when it reads more.
_STANDBY: Final = {Gauge.POWER: 10, Gauge.CURRENT: 0.1, Gauge.PRESSURE: 0}


@dataclass(frozen=True, slots=True)
class Band:
    """The median and the spread for each hour of the day, or None where too little was seen."""

    medians: Values
    spreads: Values

    def score(self, value: float | None, hour: int) -> float | None:
        """Return how many spreads a value is above the median for an hour of the day."""
        middle, spread = self.medians[hour], self.spreads[hour]
        return None if value is None or middle is None or not spread else (value - middle) / spread


@dataclass(frozen=True, slots=True)
class Excursion:
    """The latest hours, all on one side of the band."""

    band: Band
    # 1 above it, -1 below.
    side: int
    # The index of its first hour, and how many of its hours were seen.
    first: int
    hours: int


def clock_hours(until: float, zone: tzinfo, count: int = WINDOW_HOURS) -> list[int]:
    """Return the house's hour of the day for each of the hours before a time."""
    return [datetime.fromtimestamp(until - back * HOUR, zone).hour for back in range(count, 0, -1)]


def band_of(hours: Values, clock: Sequence[int], gauge: Gauge) -> Band | None:
    """Return the band of some hourly means, unless no hour of the day was seen often enough."""
    buckets: list[list[float]] = [[] for _ in range(24)]
    for value, hour in zip(hours, clock, strict=False):
        if value is not None:
            buckets[hour].append(value)
    if all(len(bucket) < MIN_DAYS for bucket in buckets):
        return None
    floors = FLOORS[gauge]
    return Band(*zip(*[_usual(bucket, floors) for bucket in buckets], strict=True))


def _usual(values: list[float], floors: Floors) -> tuple[float, float] | tuple[None, None]:
    """Return the median and the spread of one hour of the day."""
    if len(values) < MIN_DAYS:
        return None, None
    values.sort()
    middle, quarter = median(values), (len(values) - 1) // 4
    floor = max(floors.spread, floors.spread_share * abs(middle))
    # More than half of them are within the floor, so the median distance is.
    if middle - values[quarter] <= floor and values[-1 - quarter] - middle <= floor:
        return middle, floor
    return middle, max(median([abs(value - middle) for value in values]), floor)


def side_of(hours: Values, clock: Sequence[int], band: Band, spreads: float) -> int:
    """Return 1 or -1 if the latest hours are all so many spreads above or below, or else 0."""
    scores = map(band.score, hours[-RECENT_HOURS:], clock[-RECENT_HOURS:], strict=True)
    latest = [score for score in scores if score is not None][-SUSTAINED_HOURS:]
    if len(latest) < SUSTAINED_HOURS:
        return 0
    return (min(latest) >= spreads) - (max(latest) <= -spreads)


def shift_of(hours: Values, clock: Sequence[int], band: Band) -> float | None:
    """Return how far the latest hours are from their medians."""
    shifts = [
        value - middle
        for value, hour in zip(hours[-RECENT_HOURS:], clock[-RECENT_HOURS:], strict=True)
        if value is not None and (middle := band.medians[hour]) is not None
    ]
    return median(shifts[-SUSTAINED_HOURS:]) if shifts else None


def excursion_of(hours: Values, clock: Sequence[int], gauge: Gauge) -> Excursion | None:
    """Return the excursion that a sensor is on, if it is unlike what the sensor does anyway."""
    band = band_of(hours[:-SUSTAINED_HOURS], clock, gauge)
    if band is None or not (side := side_of(hours, clock, band, SPREADS)):
        return None
    scores = [
        (index, side * score)
        for index, score in enumerate(map(band.score, hours, clock, strict=True))
        if score is not None
    ]
    # It began when it was last well inside the band, or its own climb would be a precedent.
    calm = next(n for n in range(len(scores), 0, -1) if scores[n - 1][1] < SPREADS / 2)
    outside = next(n for n in range(len(scores), 0, -1) if scores[n - 1][1] < SPREADS)
    before = [value for value in hours[: scores[calm][0]] if value is not None]
    distinct = sorted(set(before))
    if len(distinct) == 1 or (gauge in _STANDBY and abs(median(before)) <= _STANDBY[gauge]):
        return None
    shift = abs(shift_of(hours, clock, band) or 0)
    if shift < SPREADS * min(high - low for low, high in pairwise(distinct)):
        return None
    half = median(score for _, score in scores[-SUSTAINED_HOURS:]) / 2
    runs = [len(list(run)) for far, run in groupby(scores[:calm], lambda s: s[1] >= half) if far]
    lasted = len(scores) - outside
    if len(runs) >= PRECEDENTS and lasted < LONGER_BY * max(*runs, SUSTAINED_HOURS):
        return None
    return Excursion(band, side, scores[outside][0], lasted)


def baseline_of(hours: Values, clock: Sequence[int], gauge: Gauge) -> Baseline:
    """Return what is stored of whole days of hourly means."""
    band = None if gauge is Gauge.OUTDOOR else band_of(hours, clock, gauge)
    return Baseline(
        gauge=gauge,
        levels=pack(levels_of(hours)),
        medians=pack(band.medians if band else ()),
        spreads=pack(band.spreads if band else ()),
    )


def screen(
    baselines: Mapping[str, Baseline], latest: Mapping[str, Values], clock: Sequence[int]
) -> tuple[dict[str, float], list[str]]:
    """Return each sensor's shift in its latest hours, and those that deserve a closer look."""
    shifts, suspects = {}, []
    for name, hours in latest.items():
        baseline = baselines[name]
        band = Band(unpack(baseline.medians), unpack(baseline.spreads))
        if (shift := shift_of(hours, clock, band)) is not None:
            shifts[name] = round(shift, 2)
        if side_of(hours, clock, band, SUSPECT_SPREADS) or any(
            steady_lines(unpack(baseline.levels), baseline.gauge)
        ):
            suspects.append(name)
    return shifts, suspects


def progress_of(baselines: Baselines, days: int = MIN_DAYS) -> Progress:
    """Return how many sensors have been seen for some days, or when the first will have been."""
    seen = [
        baseline.days_seen
        for baseline in baselines.sensors.values()
        if baseline.gauge is not Gauge.OUTDOOR
    ]
    if not seen:
        return Progress(Readiness.UNAVAILABLE, Message("baselines_no_sensors"))
    if ready := sum(count >= days for count in seen):
        detail = Message.of("baselines_ready", ready=ready, count=len(seen))
        return Progress(Readiness.READY, detail)
    detail = Message.of("baselines_collecting", seen=max(seen), needed=days)
    return Progress(Readiness.COLLECTING, detail, baselines.until + (days - max(seen)) * DAY)
