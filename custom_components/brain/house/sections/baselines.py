"""Keeps each sensor's baseline up to date, and reads the hours of those that have left theirs."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import batched, pairwise
from typing import Any, Final

from ...const import DAY, HOUR
from ...measures.baselines import (
    MIN_DAYS,
    RECENT_HOURS,
    WINDOW_DAYS,
    WINDOW_HOURS,
    baseline_of,
    clock_hours,
    progress_of,
    screen,
)
from ...measures.drifts import standing
from ...measures.equipment import Equipment
from ...measures.gauges import gauge_of
from ...measures.trends import days_seen, levels_of
from ...model.message import Message
from ...model.sections.baselines import (
    BASELINES,
    DEPARTURES,
    DRIFTS,
    Baseline,
    Baselines,
    Departures,
    Drifts,
    Gauge,
    Values,
    pack,
    unpack,
)
from ...model.sections.inventory import DEVICES, ENTITIES
from ...model.sections.readings import UNREGISTERED
from ...model.snapshot import Snapshot
from .hourly_means import Sensors, async_hourly_means
from .reader import Look, Reader

# So many sensors are learnt afresh each day, in turn. The others only gain the new days' levels.
RELEARNT_A_DAY: Final = 20
# Bounds the memory, and the length of one job.
_BATCH: Final = 100


async def _baselines(look: Look[Baselines]) -> Baselines:
    hass, snapshot, previous = look.hass, look.snapshot, look.previous or Baselines()
    until = snapshot.now // DAY * DAY
    sensors = await hass.async_add_executor_job(_sensors, snapshot, previous)
    days = round((until - previous.until) / DAY)
    kept = {
        name: baseline
        for name, baseline in previous.sensors.items()
        if name in sensors and sensors[name][1] is baseline.gauge and 0 <= days < WINDOW_DAYS
    }
    for batch in batched(list(kept) if days else (), _BATCH, strict=False):
        hours = await async_hourly_means(hass, _some(sensors, batch), until, days * 24)
        kept |= await hass.async_add_executor_job(_extend, kept, hours)
    names, turn = sorted(sensors), int(until // DAY) * RELEARNT_A_DAY
    due = [
        name
        for index, name in enumerate(names)
        if name not in kept
        or (index - turn) % len(names) < RELEARNT_A_DAY
        or (days and _has_ripened(kept[name]))
    ]
    clock = clock_hours(until, snapshot.zone)
    for batch in batched(due, _BATCH, strict=False):
        hours = await async_hourly_means(hass, _some(sensors, batch), until, WINDOW_HOURS)
        kept |= await hass.async_add_executor_job(_learn, sensors, hours, clock, kept)
    found = Baselines(until=until if kept else 0, sensors=kept)
    return previous if found == previous else found


def _sensors(snapshot: Snapshot, previous: Baselines) -> Sensors:
    equipment, found = Equipment(snapshot), {}
    for entity in equipment.entities:
        known = previous.sensors.get(entity.entity_id)
        # One that has not loaded yet shows no unit, and should not lose its past for that.
        gauge = known.gauge if known and not entity.unit else gauge_of(entity, equipment)
        if gauge:
            found[entity.entity_id] = entity, gauge
    return found


def _some(sensors: Sensors, names: Collection[str]) -> Sensors:
    return {name: sensors[name] for name in names}


def _has_ripened(baseline: Baseline) -> bool:
    is_whole = baseline.medians and None not in unpack(baseline.medians)
    is_banded = baseline.gauge is not Gauge.OUTDOOR
    return is_banded and not is_whole and days_seen(unpack(baseline.levels)) >= MIN_DAYS - 1


def _extend(kept: Mapping[str, Baseline], hours: Mapping[str, Values]) -> dict[str, Baseline]:
    levels = {name: unpack(kept[name].levels) + levels_of(hours[name]) for name in hours}
    return {name: replace(kept[name], levels=pack(levels[name][-WINDOW_DAYS:])) for name in hours}


def _learn(
    sensors: Sensors,
    hours: Mapping[str, Values],
    clock: Sequence[int],
    kept: Mapping[str, Baseline],
) -> dict[str, Baseline]:
    return {
        name: baseline_of(_with_gaps(values, kept.get(name)), clock, sensors[name][1])
        for name, values in hours.items()
    }


def _with_gaps(hours: Values, known: Baseline | None) -> Values:
    """Blank the days that are known as gaps, as a purge makes the recorder forget its downtime."""
    levels = unpack(known.levels) if known else ()
    seen = [day for day, level in enumerate(levels) if level is not None]
    gaps = {day for before, after in pairwise(seen) for day in range(before + 1, after)}
    return tuple(None if i // 24 in gaps else v for i, v in enumerate(hours)) if gaps else hours


async def _departures(look: Look[Any]) -> Departures:
    hass, snapshot = look.hass, look.snapshot
    until, baselines = snapshot.now // HOUR * HOUR, snapshot[BASELINES].sensors
    sensors = {
        name: (snapshot[ENTITIES][name], baseline.gauge)
        for name, baseline in baselines.items()
        if baseline.medians
    }
    latest = await async_hourly_means(hass, sensors, until, RECENT_HOURS)
    clock = clock_hours(until, snapshot.zone, RECENT_HOURS)
    shifts, suspects = await hass.async_add_executor_job(screen, baselines, latest, clock)
    hours = await async_hourly_means(hass, _some(sensors, suspects), until, WINDOW_HOURS)
    return Departures(until=until, shifts=shifts, hours=hours)


async def _drifts(look: Look[Drifts]) -> Drifts:
    previous = look.previous or {}
    found = await look.hass.async_add_executor_job(standing, look.snapshot, previous)
    return previous if found == previous else found


READERS: Final[tuple[Reader[Any], ...]] = (
    Reader(
        section=BASELINES,
        read=_baselines,
        needs=(ENTITIES, DEVICES, UNREGISTERED),
        kept=True,
        label=Message("baselines_measure"),
        progress=lambda baselines, _: progress_of(baselines),
    ),
    Reader(section=DEPARTURES, read=_departures, needs=(BASELINES, ENTITIES)),
    Reader(
        section=DRIFTS,
        read=_drifts,
        needs=(BASELINES, DEPARTURES, ENTITIES, DEVICES, UNREGISTERED),
        kept=True,
    ),
)
