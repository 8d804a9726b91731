"""Keeps each sensor's baseline up to date, and reads the hours of those that have left theirs."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any, Final

from ....base.message import Message
from ....const import DAY, HOUR
from ....history import recording
from ....house.equipment import Equipment
from ....house.inventory import DEVICES, ENTITIES, UNREGISTERED
from ....house.snapshot import Snapshot
from ...reader import ReadContext, Reader
from ..bands import (
    MIN_DAYS,
    RECENT_HOURS,
    WINDOW_DAYS,
    WINDOW_HOURS,
    baseline_of,
    clock_hours,
    progress_of,
    screen,
)
from ..drifts import ongoing_drifts
from ..gauges import gauge_of
from ..section import (
    BASELINES,
    DEPARTURES,
    DRIFTS,
    Baseline,
    Baselines,
    Departures,
    Drifts,
    Gauge,
    Values,
    unpack,
)
from ..trends import levels_of
from .hourly_means import async_hourly_means

# So many sensors are learnt afresh each day, in turn. The others only gain the new days' levels.
RELEARNT_A_DAY: Final = 20


async def _baselines(ctx: ReadContext[Baselines]) -> Baselines:
    hass, snapshot, previous = ctx.hass, ctx.snapshot, ctx.previous or Baselines()
    until = snapshot.now // DAY * DAY
    gauges = await hass.async_add_executor_job(_gauges, snapshot, previous)
    gauges = {name: g for name, g in gauges.items() if not recording.is_excluded(hass, name)}
    days = round((until - previous.until) / DAY)
    learnt = {
        name: baseline
        for name, baseline in previous.sensors.items()
        if gauges.get(name) is baseline.gauge and 0 <= days < WINDOW_DAYS
    }
    behind = _some(gauges, learnt if days else ())
    async for hours in async_hourly_means(hass, snapshot, behind, until, days * 24):
        learnt |= await hass.async_add_executor_job(_extend, learnt, hours)
    names, turn = sorted(gauges), int(until // DAY) * RELEARNT_A_DAY
    due = {
        name: gauges[name]
        for index, name in enumerate(names)
        if name not in learnt
        or (days and ((index - turn) % len(names) < RELEARNT_A_DAY or _is_due_a_band(learnt[name])))
    }
    clock = clock_hours(until, snapshot.zone)
    async for hours in async_hourly_means(hass, snapshot, due, until, WINDOW_HOURS):
        learnt |= await hass.async_add_executor_job(_learn, gauges, hours, clock, learnt)
    sensors = {name: learnt[name] for name in names}
    return Baselines(until=until if learnt else 0, sensors=sensors)


def _gauges(snapshot: Snapshot, previous: Baselines) -> dict[str, Gauge]:
    equipment, found = Equipment(snapshot), {}
    for entity in equipment.entities:
        known = previous.sensors.get(entity.entity_id)
        # One that has not loaded yet shows no unit, and should not lose its past for that.
        gauge = known.gauge if known and not entity.unit else gauge_of(entity, equipment)
        if gauge:
            found[entity.entity_id] = gauge
    return found


def _some(gauges: Mapping[str, Gauge], names: Iterable[str]) -> dict[str, Gauge]:
    return {name: gauges[name] for name in names}


def _is_due_a_band(baseline: Baseline) -> bool:
    is_banded = baseline.gauge is not Gauge.OUTDOOR
    return is_banded and not baseline.has_whole_band and baseline.days_seen >= MIN_DAYS - 1


def _extend(previous: Mapping[str, Baseline], hours: Mapping[str, Values]) -> dict[str, Baseline]:
    return {name: previous[name].extended(levels_of(hours[name]), WINDOW_DAYS) for name in hours}


def _learn(
    gauges: Mapping[str, Gauge],
    hours: Mapping[str, Values],
    clock: Sequence[int],
    previous: Mapping[str, Baseline],
) -> dict[str, Baseline]:
    return {
        name: baseline_of(_with_gaps(values, previous.get(name)), clock, gauges[name])
        for name, values in hours.items()
    }


def _with_gaps(hours: Values, known: Baseline | None) -> Values:
    """Blank the days that are known as gaps, as a purge makes the recorder forget its downtime."""
    levels = unpack(known.levels) if known else ()
    seen = [day for day, level in enumerate(levels) if level is not None]
    gaps = {day for before, after in pairwise(seen) for day in range(before + 1, after)}
    return tuple(None if i // 24 in gaps else v for i, v in enumerate(hours)) if gaps else hours


async def _departures(ctx: ReadContext[Any]) -> Departures:
    hass, snapshot = ctx.hass, ctx.snapshot
    until, baselines = snapshot.now // HOUR * HOUR, snapshot[BASELINES].sensors
    gauges = {name: baseline.gauge for name, baseline in baselines.items() if baseline.medians}
    clock = clock_hours(until, snapshot.zone, RECENT_HOURS)
    shifts: dict[str, float] = {}
    suspects: list[str] = []
    async for latest in async_hourly_means(hass, snapshot, gauges, until, RECENT_HOURS):
        moved, suspected = await hass.async_add_executor_job(screen, baselines, latest, clock)
        shifts |= moved
        suspects += suspected
    hours: dict[str, Values] = {}
    closer = _some(gauges, suspects)
    async for some in async_hourly_means(hass, snapshot, closer, until, WINDOW_HOURS):
        hours |= some
    return Departures(until=until, shifts=shifts, hours={name: hours[name] for name in suspects})


async def _drifts(ctx: ReadContext[Drifts]) -> Drifts:
    return await ctx.hass.async_add_executor_job(ongoing_drifts, ctx.snapshot, ctx.previous or {})


READERS: Final[tuple[Reader[Any], ...]] = (
    Reader(
        section=BASELINES,
        read=_baselines,
        needs=(ENTITIES, DEVICES, UNREGISTERED),
        stored=True,
        label=Message("baselines_measure"),
        progress=lambda baselines, _: progress_of(baselines),
    ),
    Reader(section=DEPARTURES, read=_departures, needs=(BASELINES, ENTITIES)),
    Reader(
        section=DRIFTS,
        read=_drifts,
        needs=(BASELINES, DEPARTURES, ENTITIES, DEVICES, UNREGISTERED),
        stored=True,
    ),
)
