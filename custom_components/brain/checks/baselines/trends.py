"""A sensor's level on each day, and a steady drift in it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import batched, combinations
from statistics import StatisticsError, correlation, fmean, median
from typing import Final

from .gauges import FLOORS
from .section import Drift, Gauge, Values

# The lengths of time that are tried, each ending with the last whole day.
SPANS: Final = (28, 21, 14)
MIN_DAYS: Final = SPANS[-1]
MIN_SHARE_SEEN: Final = 0.75
NOISES: Final = 4
# Each half of the time must move at this share of the whole's rate.
HALF_SHARE: Final = 0.4
# The line must leave at most this share of the error that the best single step leaves.
STEP_SHARE: Final = 0.8
# Others that moved this share as far moved with it. So many of them make it the house's move.
ALONG_SHARE: Final = 0.5
MIN_ALONG: Final = 2
MIN_SHARE_ALONG: Final = 0.25
# With nothing to tell the weather by, a room must move this many times as far as its days stray
# from the line, on average. The weather does not move a room so evenly.
STRAYS: Final = 30
# A level this closely tied to the outdoor temperature follows the weather.
WEATHER_CORRELATION: Final = 0.8
# The share of the gap to the outdoor temperature that a light or a heavy room closes in a day.
_LAGS: Final = (1, 0.3)
_MIN_HOURS_A_DAY: Final = 18
# Dropped from each end of a day's hours, so that a shower or a glitch does not move its level.
_TRIMMED: Final = 2

type Points = Sequence[tuple[int, float]]


def levels_of(hours: Values) -> Values:
    """Return the level of each run of 24 hourly means."""
    days = (sorted([v for v in day if v is not None]) for day in batched(hours, 24, strict=True))
    return tuple(
        fmean(day[_TRIMMED:-_TRIMMED]) if len(day) >= _MIN_HOURS_A_DAY else None for day in days
    )


def steady_lines(levels: Values, gauge: Gauge) -> Iterator[Drift]:
    """Yield the lines that move far enough, in both halves and not by a step, longest first."""
    floors, seen = FLOORS[gauge], [level for level in levels if level is not None]
    if len(seen) < MIN_DAYS:
        return
    low, high = min(seen), max(seen)
    # Most sensors never stray far enough for any span.
    if high - low < max(floors.drift, floors.drift_share * low) / 2:
        return
    for days in SPANS:
        if not (points := _points(levels, days)):
            continue
        floor = max(floors.drift, floors.drift_share * abs(points[0][1]))
        if abs(points[-1][1] - points[0][1]) < floor / 2:
            continue
        line, middle = _line(points, days), len(points) // 2
        if (
            abs(line.change) >= floor
            and all(
                _line(half, days).per_day / line.per_day >= HALF_SHARE
                for half in (points[:middle], points[middle:])
            )
            and sum(abs(value - line.at(day)) for day, value in points)
            <= STEP_SHARE * _step_error(points)
        ):
            yield line


def is_clear(line: Drift, hours: Values, hours_today: int) -> bool:
    """Tell whether a line stands out of the hourly noise, and the sensor has not come back."""
    count = min(len(hours), line.days * 24 + hours_today)
    buckets: list[list[float]] = [[] for _ in range(24)]
    latest = []
    for back in range(1, count + 1):
        if (value := hours[-back]) is not None:
            left = value - line.at((hours_today - back + 0.5) / 24 - 0.5)
            buckets[back % 24].append(left)
            latest.append(left)
    if not latest:
        return False
    shaped = [(bucket, median(bucket)) for bucket in buckets if bucket]
    noise = median([abs(left - shape) for bucket, shape in shaped for left in bucket])
    has_returned = median(latest[:24]) / line.change < -1 / 2
    return abs(line.change) >= NOISES * noise and not has_returned


def is_too_even_for_weather(line: Drift, levels: Values) -> bool:
    """Tell whether the daily levels keep closer to their line than a warm spell's do."""
    stray = fmean(abs(value - line.at(day)) for day, value in _points(levels, line.days))
    return abs(line.change) >= STRAYS * stray


def moved_together(move: float, others: Sequence[float]) -> bool:
    """Tell whether several others of a kind went the same way."""
    along = sum(other / move >= ALONG_SHARE for other in others)
    return along >= max(MIN_ALONG, MIN_SHARE_ALONG * len(others))


def changes_over(levels: Mapping[str, Values], days: int) -> dict[str, float]:
    """Return how far each sensor moved in the latest days, where enough of them were seen."""
    seen = {name: _points(values, days) for name, values in levels.items()}
    return {name: _line(points, days).change for name, points in seen.items() if points}


def follows_weather(line: Drift, levels: Values, outdoor: Values, gauge: Gauge) -> bool:
    """Tell whether the outdoor temperature, at once or with a lag, accounts for a drift."""
    for lag in _LAGS:
        felt = dict(_points(_lagged(outdoor, lag), line.days))
        pairs = [(value, felt[day]) for day, value in _points(levels, line.days) if day in felt]
        try:
            tie = correlation([own for own, _ in pairs], [out for _, out in pairs])
        except StatisticsError:
            continue
        moved = _line(list(felt.items()), line.days).change
        if gauge in (Gauge.ROOM, Gauge.COLD_STORE):
            # A room cannot be moved by the weather much further than the weather moved.
            if tie >= WEATHER_CORRELATION and moved / line.change >= ALONG_SHARE:
                return True
        elif abs(tie) >= WEATHER_CORRELATION and abs(moved) >= FLOORS[Gauge.ROOM].drift:
            return True
    return False


def _lagged(levels: Values, lag: float) -> Values:
    found: list[float | None] = []
    felt = None
    for level in levels:
        if level is not None:
            felt = level if felt is None else felt + lag * (level - felt)
        found.append(felt)
    return tuple(found)


def _points(levels: Values, days: int) -> Points:
    """Return the latest days' levels, or none if they are too few or do not span those days."""
    latest = levels[-days:]
    points = [(day, v) for day, v in enumerate(latest, -len(latest)) if v is not None]
    spans = any(level is not None for level in levels[: len(levels) - days + 2])
    return points if spans and len(points) >= MIN_SHARE_SEEN * days else ()


def _line(points: Points, days: int) -> Drift:
    # The median of the slopes between all pairs, which a few odd days do not move.
    slope = median([(b - a) / (j - i) for (i, a), (j, b) in combinations(points, 2)])
    return Drift(days, slope, median([value - slope * day for day, value in points]))


def _step_error(points: Points) -> float:
    values = [value for _, value in points]
    return min(_scatter(values[:cut]) + _scatter(values[cut:]) for cut in range(1, len(values)))


def _scatter(values: Sequence[float]) -> float:
    middle = median(values)
    return sum(abs(value - middle) for value in values)
