"""Reads the sections for the climate checks."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, Final

from homeassistant.core import HomeAssistant

from ...base.errors import UnreadableError
from ...base.message import Message
from ...const import HOUR
from ...history import recording, statistics, timelines
from ...history.timeline import History, Needs
from ...house.inventory import DEVICES, ENTITIES, PLACES, UNREGISTERED
from ..reader import Look, Reader
from . import cooling, rooms, thermal
from . import temperature_series as series
from .section import (
    ROOM_TRACES,
    ROOMS,
    TEMPERATURE_DROPS,
    THERMAL,
    Hours,
    Log,
    Survey,
    TemperatureDrops,
    Thermal,
    Trace,
)

REFIT_HOURS: Final = 12
# Said of one entity, which then has no history, and not of the recorder.
_UNRECORDED: Final = frozenset(
    {"replay_entity_excluded", "replay_entity_unrecorded", "replay_too_much"}
)


async def _rooms(look: Look[Any]) -> Survey:
    unit = str(look.hass.config.units.temperature_unit)
    chosen = look.options.outdoor_temperature_entity
    return await look.hass.async_add_executor_job(rooms.survey, look.snapshot, unit, chosen)


async def _states(look: Look[Any], opened: History, name: str) -> Iterable[series.Held]:
    """Return an entity's recorded readings, which are worked out as they are iterated."""
    if not opened.spans:
        return ()
    needs = Needs(attributes_of=frozenset({name}))
    try:
        found = await timelines.async_extend(look.hass, opened, needs, look.snapshot.now)
    except UnreadableError as error:
        if error.message.key in _UNRECORDED:
            return ()
        raise
    return series.held(found.timelines[name], opened.spans, look.snapshot[ROOMS].unit)


async def _thermal(look: Look[Thermal]) -> Thermal:
    survey, previous = look.snapshot[ROOMS], look.previous or Thermal()
    hour = int(look.snapshot.now // HOUR)
    # With no past at all there is little to read, and one may be imported at any moment.
    fresh = previous.since is not None and 0 <= hour - previous.until < REFIT_HOURS
    held = (*previous.temperatures, *previous.targets, *previous.heating, *previous.models)
    fresh = fresh and not any(recording.is_excluded(look.hass, name) for name in held)
    if previous.survey == survey and (fresh or not survey.rooms):
        return previous
    found = await _refit(look, previous, hour) if survey.rooms else Thermal(survey=survey)
    return previous if found == previous else found


async def _refit(look: Look[Thermal], previous: Thermal, until: int) -> Thermal:
    hass, survey, first = look.hass, look.snapshot[ROOMS], until - thermal.WINDOW_HOURS
    heated = [room for room in survey.rooms if room.thermostat]
    judged = {name for room in heated for name in (room.entity_id, room.thermostat, survey.outdoor)}
    names = {
        name for name in (*judged, survey.outdoor, *(r.entity_id for r in survey.rooms)) if name
    }
    kept = await statistics.async_read(hass, names, first * HOUR, until * HOUR)
    whole = await timelines.async_open(hass, first * HOUR, until * HOUR)
    latest = await timelines.async_open(
        hass, min(max(previous.until, first), until) * HOUR, until * HOUR
    )
    before = (previous.temperatures, previous.targets, previous.heating)
    after: tuple[dict[str, Log], ...] = ({}, {}, {})
    hours: dict[str, list[dict[int, float]]] = {}
    for name in sorted(names):
        if recording.is_excluded(hass, name):
            hours[name] = [{}, {}, {}]
            continue
        starts = list(kept[name].starts) if name in kept else []
        thin = len(starts) < thermal.MIN_HOURS or starts[-1] < (until - 24) * HOUR
        opened = latest if name in previous.temperatures else whole
        readings = await _states(look, opened, name) if thin else ()
        means = series.means(kept[name]) if name in kept else ()
        logs = [column.get(name, Log()) for column in before]
        hours[name] = await hass.async_add_executor_job(series.merged, logs, readings, means, first)
        for column, values in zip(after, hours[name], strict=True):
            if values and (thin or name in judged):
                column[name] = Log.of(values)
    found = Thermal(
        survey=survey, until=until, temperatures=after[0], targets=after[1], heating=after[2]
    )
    return await _fitted(look, found, hours)


async def _fitted(
    look: Look[Any], found: Thermal, hours: Mapping[str, list[dict[int, float]]]
) -> Thermal:
    survey, models = found.survey, {}
    outdoor: Hours = hours[survey.outdoor][0] if survey.outdoor else {}
    for room in survey.rooms:
        heating = hours[room.thermostat][2] if room.thermostat else {}
        if model := await look.hass.async_add_executor_job(
            thermal.fit, hours[room.entity_id][0], outdoor, heating, look.snapshot.zone
        ):
            models[room.entity_id] = model
    firsts = (min(values) for room in survey.rooms if (values := hours[room.entity_id][0]))
    return replace(found, models=models, since=min(firsts, default=None))


async def _traces(look: Look[Any]) -> Mapping[str, Trace]:
    hass, now = look.hass, look.snapshot.now
    if not (suspects := cooling.suspects(look.snapshot, look.snapshot[THERMAL])):
        return {}
    start = series.trace_times(now)[0]
    opened, traces = await timelines.async_open(hass, start, now), {}
    for name, value in suspects.items():
        states = await _states(look, opened, name)
        readings: list[series.Held] = await hass.async_add_executor_job(list, states)
        whole = readings and readings[0][0] <= start
        earlier = [] if whole else await _means(hass, name, start - 2 * HOUR, now)
        traces[name] = series.trace(readings, earlier, now, value)
    return traces


async def _means(hass: HomeAssistant, name: str, start: float, end: float) -> list[series.Point]:
    """Return a sensor's five-minute means, and before those its hourly ones, each at its middle."""
    points: list[series.Point] = []
    periods: dict[statistics.Period, int] = {"5minute": 300, "hour": HOUR}
    for period, seconds in periods.items():
        for found in (await statistics.async_read(hass, [name], start, end, period)).values():
            middles = ((ts + seconds / 2, mean) for ts, mean in series.means(found))
            points = [p for p in middles if not points or p[0] < points[0][0]] + points
    return points


async def _drops(look: Look[TemperatureDrops]) -> TemperatureDrops:
    snapshot = look.snapshot
    return cooling.advance(
        look.previous or TemperatureDrops(), snapshot, snapshot[THERMAL], snapshot[ROOM_TRACES]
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
    Reader(section=ROOM_TRACES, read=_traces, needs=(THERMAL,)),
    Reader(section=TEMPERATURE_DROPS, read=_drops, needs=(THERMAL, ROOM_TRACES), stored=True),
)
