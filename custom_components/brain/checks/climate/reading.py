"""Reads the sections for the climate checks."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, Final

from homeassistant.core import HomeAssistant

from ...base.message import Message
from ...const import HOUR
from ...history import recording, statistics, timelines
from ...history.timeline import History
from ...house.inventory import DEVICES, ENTITIES, PLACES, UNREGISTERED
from ..reader import ReadContext, Reader
from ..reading.timelines import async_one
from . import cooling, rooms, thermal
from . import temperature_series as series
from .section import (
    ROOM_CURVES,
    ROOMS,
    TEMPERATURE_DROPS,
    THERMAL,
    Curve,
    Hours,
    PackedHours,
    Survey,
    TemperatureDrops,
    Thermal,
)

REFIT_HOURS: Final = 12


async def _rooms(ctx: ReadContext[Any]) -> Survey:
    unit = str(ctx.hass.config.units.temperature_unit)
    chosen = ctx.options.outdoor_temperature_entity
    return await ctx.hass.async_add_executor_job(rooms.survey, ctx.snapshot, unit, chosen)


async def _states(ctx: ReadContext[Any], opened: History, name: str) -> Iterable[series.Period]:
    """Return an entity's recorded readings, which are worked out as they are iterated."""
    timeline = await async_one(ctx.hass, opened, name, ctx.snapshot.now, attributes=True)
    return series.periods(timeline, opened.spans, ctx.snapshot[ROOMS].unit)


async def _thermal(ctx: ReadContext[Thermal]) -> Thermal:
    survey, previous = ctx.snapshot[ROOMS], ctx.previous or Thermal()
    hour = int(ctx.snapshot.now // HOUR)
    # With no past at all there is little to read, and one may be imported at any moment.
    fresh = previous.since is not None and 0 <= hour - previous.until < REFIT_HOURS
    stored = (*previous.temperatures, *previous.targets, *previous.heating, *previous.models)
    fresh = fresh and not any(recording.is_excluded(ctx.hass, name) for name in stored)
    if previous.survey == survey and (fresh or not survey.rooms):
        return previous
    return await _refit(ctx, previous, hour) if survey.rooms else Thermal(survey=survey)


async def _refit(ctx: ReadContext[Thermal], previous: Thermal, until: int) -> Thermal:
    hass, survey, first = ctx.hass, ctx.snapshot[ROOMS], until - thermal.WINDOW_HOURS
    heated = [room for room in survey.rooms if room.thermostat]
    judged = {name for room in heated for name in (room.entity_id, room.thermostat, survey.outdoor)}
    names = {
        name for name in (*judged, survey.outdoor, *(r.entity_id for r in survey.rooms)) if name
    }
    recorded = await statistics.async_read(hass, names, first * HOUR, until * HOUR)
    whole = await timelines.async_open(hass, first * HOUR, until * HOUR)
    latest = await timelines.async_open(
        hass, min(max(previous.until, first), until) * HOUR, until * HOUR
    )
    before = (previous.temperatures, previous.targets, previous.heating)
    after: tuple[dict[str, PackedHours], ...] = ({}, {}, {})
    hours: dict[str, list[dict[int, float]]] = {}
    for name in sorted(names):
        if recording.is_excluded(hass, name):
            hours[name] = [{}, {}, {}]
            continue
        starts = list(recorded[name].starts) if name in recorded else []
        thin = len(starts) < thermal.MIN_HOURS or starts[-1] < (until - 24) * HOUR
        opened = latest if name in previous.temperatures else whole
        readings = await _states(ctx, opened, name) if thin else ()
        means = series.means(recorded[name]) if name in recorded else ()
        logs = [column.get(name, PackedHours()) for column in before]
        hours[name] = await hass.async_add_executor_job(series.merged, logs, readings, means, first)
        for column, values in zip(after, hours[name], strict=True):
            if values and (thin or name in judged):
                column[name] = PackedHours.of(values)
    found = Thermal(
        survey=survey, until=until, temperatures=after[0], targets=after[1], heating=after[2]
    )
    return await _fitted(ctx, found, hours)


async def _fitted(
    ctx: ReadContext[Any], found: Thermal, hours: Mapping[str, list[dict[int, float]]]
) -> Thermal:
    survey, models = found.survey, {}
    outdoor: Hours = hours[survey.outdoor][0] if survey.outdoor else {}
    for room in survey.rooms:
        heating = hours[room.thermostat][2] if room.thermostat else {}
        if model := await ctx.hass.async_add_executor_job(
            thermal.fit, hours[room.entity_id][0], outdoor, heating, ctx.snapshot.zone
        ):
            models[room.entity_id] = model
    firsts = (min(values) for room in survey.rooms if (values := hours[room.entity_id][0]))
    return replace(found, models=models, since=min(firsts, default=None))


async def _curves(ctx: ReadContext[Any]) -> Mapping[str, Curve]:
    hass, now = ctx.hass, ctx.snapshot.now
    if not (suspects := cooling.suspects(ctx.snapshot, ctx.snapshot[THERMAL])):
        return {}
    start = series.curve_times(now)[0]
    opened, curves = await timelines.async_open(hass, start, now), {}
    for name, value in suspects.items():
        states = await _states(ctx, opened, name)
        readings: list[series.Period] = await hass.async_add_executor_job(list, states)
        whole = readings and readings[0][0] <= start
        earlier = [] if whole else await _means(hass, name, start - 2 * HOUR, now)
        curves[name] = series.curve(readings, earlier, now, value)
    return curves


async def _means(hass: HomeAssistant, name: str, start: float, end: float) -> list[series.Point]:
    """Return a sensor's five-minute means, and before those its hourly ones, each at its middle."""
    points: list[series.Point] = []
    periods: dict[statistics.Period, int] = {"5minute": 300, "hour": HOUR}
    for period, seconds in periods.items():
        for found in (await statistics.async_read(hass, [name], start, end, period)).values():
            middles = ((ts + seconds / 2, mean) for ts, mean in series.means(found))
            points = [p for p in middles if not points or p[0] < points[0][0]] + points
    return points


async def _drops(ctx: ReadContext[TemperatureDrops]) -> TemperatureDrops:
    snapshot = ctx.snapshot
    return cooling.advance(
        ctx.previous or TemperatureDrops(), snapshot, snapshot[THERMAL], snapshot[ROOM_CURVES]
    )


READERS: Final[tuple[Reader[Any], ...]] = (
    Reader(section=ROOMS, read=_rooms, needs=(ENTITIES, DEVICES, PLACES, UNREGISTERED)),
    Reader(
        section=THERMAL,
        read=_thermal,
        needs=(ROOMS,),
        stored=True,
        label=Message("climate_measure"),
        progress=thermal.progress,
    ),
    Reader(section=ROOM_CURVES, read=_curves, needs=(THERMAL,)),
    Reader(section=TEMPERATURE_DROPS, read=_drops, needs=(THERMAL, ROOM_CURVES), stored=True),
)
