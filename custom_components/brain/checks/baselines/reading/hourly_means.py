"""Reads sensors' hourly means in standard units: from statistics, and else from states."""

from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import batched, groupby, pairwise
from math import ceil, floor, inf, isfinite
from operator import itemgetter
from typing import Final

from homeassistant.core import HomeAssistant

from ....base.span import Span
from ....base.states import number
from ....compat import tables
from ....const import HOUR
from ....history import recording, statistics
from ....history.series import Statistics
from ....house.inventory import ENTITIES, EntityRecord
from ....house.snapshot import Snapshot
from ...reading.timelines import has_history, unit_in
from ..gauges import FLOORS, are_alike, standard
from ..section import Gauge, Values

# A batch is this small so that a job is short, and what it makes is gone before a collection.
_HOURS_A_BATCH: Final = 40_000
_SENSORS_A_BATCH: Final = 200

type _Sensors = Mapping[str, tuple[EntityRecord, Gauge]]
type _Slots = dict[str, list[float | None]]


async def async_hourly_means(
    hass: HomeAssistant, snapshot: Snapshot, gauges: Mapping[str, Gauge], until: float, count: int
) -> AsyncIterator[dict[str, Values]]:
    """Yield, some sensors at a time, a mean or None for each of the hours before a whole hour."""
    if not gauges:
        return
    window, entities = Span(until - count * HOUR, until), snapshot[ENTITIES]
    running = await recording.async_coverage(hass, 0, inf)
    size = min(_SENSORS_A_BATCH, _HOURS_A_BATCH // count)
    # A few hours of the whole house fit in the database's cache, in whatever order they are read.
    is_long = size < min(_SENSORS_A_BATCH, len(gauges))
    names = await statistics.async_as_stored(hass, gauges) if is_long else gauges
    for batch in batched(names, size, strict=False):
        sensors = {name: (entities[name], gauges[name]) for name in batch}
        yield await _async_batch(hass, sensors, window, running)


async def _async_batch(
    hass: HomeAssistant, sensors: _Sensors, window: Span, running: Sequence[Span]
) -> dict[str, Values]:
    until = window.end
    found = await statistics.async_read(hass, sensors, *window)
    down = _hours_down(running, window)
    slots = await hass.async_add_executor_job(_from_statistics, sensors, found, window, down)
    # The last hour alone is missing whenever Core has yet to compile it.
    ends = {
        name: found[name].starts[-1] + HOUR
        if name in found and found[name].starts
        else window.start
        for name in sensors
    }
    lacking = {
        name: end for name, end in ends.items() if end < until - HOUR and has_history(hass, name)
    }
    spans = [Span(max(s.start, window.start), min(s.end, until)) for s in running]
    if lacking and (spans := [span for span in spans if span.start < span.end]):
        await recording.async_read(hass, _from_states, hass, sensors, lacking, spans, window, slots)
    return {name: tuple(values) for name, values in slots.items()}


def _hours_down(running: Sequence[Span], window: Span) -> list[int]:
    """Return the window's hours that Core missed. It fills their statistics with the last value."""
    return [
        index
        for before, after in pairwise(running)
        for index in range(
            ceil((max(before.end, window.start) - window.start) / HOUR),
            floor((min(after.start, window.end) - window.start) / HOUR),
        )
    ]


def _from_statistics(
    sensors: _Sensors, found: Mapping[str, Statistics], window: Span, down: Sequence[int]
) -> _Slots:
    slots: _Slots = {}
    count = round((window.end - window.start) / HOUR)
    for name, (entity, gauge) in sensors.items():
        rows = found.get(name)
        if rows is None or not are_alike(rows.unit, entity.unit):
            slots[name] = [None] * count
            continue
        values = slots[name] = _by_hour(rows, gauge, window.start, count)
        for index in down:
            values[index] = None
    return slots


def _by_hour(rows: Statistics, gauge: Gauge, origin: float, count: int) -> list[float | None]:
    zero, scale, least, most = _conversion(rows.unit, gauge)
    starts, means = rows.starts, rows.means
    is_whole = len(starts) == count and starts[-1] - starts[0] == (count - 1) * HOUR
    if is_whole and least <= min(rows.lows) and max(rows.highs) <= most and isfinite(sum(means)):
        is_standard = zero == 0 and scale == 1
        return list(means) if is_standard else [zero + scale * mean for mean in means]
    values: list[float | None] = [None] * count
    for start, mean, low, high in zip(starts, means, rows.lows, rows.highs, strict=True):
        if least <= low and high <= most:
            values[int((start - origin) // HOUR)] = zero + scale * mean
    return values


@lru_cache(maxsize=64)
def _conversion(unit: str | None, gauge: Gauge) -> tuple[float, float, float, float]:
    """Return a unit's zero and size in the standard one, and the gauge's limits in that unit."""
    # Every conversion is linear, and two points make it cheap for half a million rows.
    zero = standard(0, unit) or 0
    scale = ((standard(1e6, unit) or 0) - zero) / 1e6
    least, most = FLOORS[gauge].limits
    return zero, scale, (least - zero) / scale, (most - zero) / scale


def _from_states(
    hass: HomeAssistant,
    sensors: _Sensors,
    lacking: Mapping[str, float],
    spans: Sequence[Span],
    window: Span,
    slots: _Slots,
) -> None:
    for since, group in groupby(sorted(lacking, key=lacking.__getitem__), lacking.__getitem__):
        names = list(group)
        before = {row[0]: row for row in tables.rows_before(hass, names, since, attributes=True)}
        changes = {name: [(since, _value(row, sensors))] for name, row in before.items()}
        rows = tables.state_rows(hass, names, since, window.end, attributes=True)
        for name, own in groupby(rows, itemgetter(0)):
            held = [*changes.pop(name, ()), *((row[2], _value(row, sensors)) for row in own)]
            _fill(slots[name], held, spans, window)
        for name, held in changes.items():
            _fill(slots[name], held, spans, window)


def _value(row: tables.StateRow, sensors: _Sensors) -> float | None:
    (entity, gauge), reading, unit = sensors[row[0]], number(row[1]), unit_in(row[4])
    if reading is None or not are_alike(unit, entity.unit):
        return None
    value, limits = standard(reading, unit), FLOORS[gauge].limits
    return value if value is not None and limits.low <= value <= limits.high else None


def _fill(
    slots: list[float | None],
    changes: Iterable[tuple[float, float | None]],
    spans: Sequence[Span],
    window: Span,
) -> None:
    """Set the time-weighted mean of each hour of which half or more was recorded."""
    sums, seconds = [0.0] * len(slots), [0.0] * len(slots)
    for (since, value), (until, _) in pairwise([*changes, (window.end, None)]):
        if value is None:
            continue
        for span in spans:
            start, end = max(since, span.start) - window.start, min(until, span.end) - window.start
            while start < end:
                index = int(start // HOUR)
                stop = min(end, (index + 1) * HOUR)
                sums[index] += value * (stop - start)
                seconds[index] += stop - start
                start = stop
    for index, time in enumerate(seconds):
        if time >= HOUR / 2:
            slots[index] = sums[index] / time
