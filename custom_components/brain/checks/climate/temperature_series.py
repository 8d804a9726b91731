"""Turns recorded states and statistics into hourly means and recent curves, in °C."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
import json
from typing import Final

from ...base.span import Span
from ...const import HOUR
from ...history.series import Statistics
from ...history.timeline import Timeline
from .rooms import Temperature, air, reading_of
from .section import CURVE_STEP_SECONDS, CURVE_STEPS, Curve, PackedHours

type Period = tuple[float, float, Temperature]
type Point = tuple[float, float]

_MIN_SECONDS_KNOWN: Final = HOUR / 2
# Means further apart than this have a gap between them.
_MAX_BRIDGE_SECONDS: Final = 1.6 * HOUR


def means(statistics: Statistics) -> Iterator[Point]:
    """Yield each period's start and mean, except where a glitch has spoilt it."""
    unit, lows, highs = statistics.unit, statistics.lows, statistics.highs
    is_clean = bool(lows) and None not in (air(min(lows), unit), air(max(highs), unit))
    for start, mean, low, high in zip(
        statistics.starts, statistics.means, lows, highs, strict=True
    ):
        value = air(mean, unit)
        if value is not None and (is_clean or None not in (air(low, unit), air(high, unit))):
            yield start, value


def periods(timeline: Timeline, spans: Sequence[Span], unit: str) -> Iterator[Period]:
    """Yield each reading with its start and end, for the time in which Core was recording."""
    parse = lru_cache(maxsize=64)(json.loads)
    ends = [*timeline.updated[1:], float("inf")]
    rows = zip(timeline.updated, ends, timeline.states, timeline.attributes or (), strict=False)
    for start, end, state, attributes in rows:
        reading = reading_of(timeline.entity_id, state, parse(attributes), unit)
        for span in spans:
            if max(start, span.start) < min(end, span.end):
                yield max(start, span.start), min(end, span.end), reading


def _hourly(readings: Iterable[Period]) -> list[dict[int, float]]:
    """Return the time-weighted hourly means of each of a reading's fields."""
    sums: list[dict[int, list[float]]] = [{} for _ in Temperature._fields]
    for start, end, reading in readings:
        for hour in range(int(start // HOUR), int(end // HOUR) + 1):
            seconds = min(end, (hour + 1) * HOUR) - max(start, hour * HOUR)
            for column, value in zip(sums, reading, strict=True):
                if value is not None:
                    total = column.setdefault(hour, [0, 0])
                    total[0] += value * seconds
                    total[1] += seconds
    return [
        {h: total / known for h, (total, known) in column.items() if known >= _MIN_SECONDS_KNOWN}
        for column in sums
    ]


def merged(
    logs: Sequence[PackedHours], readings: Iterable[Period], statistics: Iterable[Point], first: int
) -> list[dict[int, float]]:
    """Return the hours of each of a reading's fields from `first` on, from all three sources."""
    columns = [log.hours() | new for log, new in zip(logs, _hourly(readings), strict=True)]
    columns[0] |= {int(start // HOUR): mean for start, mean in statistics}
    return [{h: value for h, value in column.items() if h >= first} for column in columns]


def curve_times(now: float) -> list[float]:
    """Return the moments of a curve's readings."""
    return [now - step * CURVE_STEP_SECONDS for step in range(CURVE_STEPS, -1, -1)]


def curve(readings: Sequence[Period], earlier: Sequence[Point], now: float, value: float) -> Curve:
    """Return the hours up to a present value. `earlier` fills the time before the first state."""
    starts = [start for start, _, _ in readings]
    first = (starts[0], readings[0][2].temperature) if readings else (now, value)
    points = [point for point in earlier if point[0] < first[0]]
    if first[1] is not None:
        points.append((first[0], first[1]))

    def at(moment: float) -> float | None:
        if (index := bisect_right(starts, moment)) == 0:
            return between(points, moment)
        _, end, reading = readings[index - 1]
        return reading.temperature if moment <= end else None

    return (*map(at, curve_times(now)[:-1]), value)


def between(points: Sequence[Point], moment: float) -> float | None:
    """Return the value at a moment, on the line between the points on either side of it."""
    index = bisect_right(points, moment, key=lambda point: point[0])
    if not 0 < index < len(points):
        return None
    (start, before), (end, after) = points[index - 1], points[index]
    if end - start > _MAX_BRIDGE_SECONDS:
        return None
    return before + (after - before) * (moment - start) / (end - start)
