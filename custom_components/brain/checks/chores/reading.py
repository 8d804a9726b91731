"""Reads the power and the doors of washers, dryers and dishwashers, from where it left off."""

from collections.abc import Generator, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from heapq import merge
from itertools import chain
from operator import itemgetter
from typing import Any, Final

from homeassistant.core import HomeAssistant

from ...base.message import Message
from ...base.states import number
from ...compat import tables
from ...const import HOUR, MINUTE
from ...history import recording, statistics
from ...history.series import Statistics
from ...house.inventory import DEVICES, ENTITIES, PLACES, EntityRecord
from ..reader import ReadContext, Reader
from ..reading.timelines import has_history, unit_in
from . import appliances, names
from .power import WATTS, Sample, by_minute
from .profile import progress
from .section import APPLIANCES, Appliance, Load

type Appliances = Mapping[str, Appliance]

_PERIODS: Final[Mapping[statistics.Period, float]] = {"5minute": 5 * MINUTE, "hour": HOUR}


async def _read(ctx: ReadContext[Appliances]) -> Appliances:
    hass, snapshot, previous = ctx.hass, ctx.snapshot, ctx.previous or {}
    entities = snapshot[ENTITIES]
    found = await hass.async_add_executor_job(names.find, snapshot)
    for subject, known in previous.items():
        # While Core starts, a sensor may not be there yet, or have no unit.
        entity = entities.get(known.entity_id)
        away = entity is None or (entity.unit is None and not entity.disabled)
        if away and snapshot.now - (known.read_until or 0) < appliances.HISTORY_SECONDS:
            found.setdefault(subject, known)
    found = {s: a for s, a in found.items() if not recording.is_excluded(hass, a.entity_id)}
    for subject, named in found.items():
        appliance = _resumed(previous.get(subject), named, snapshot.now)
        sensor = entities.get(appliance.entity_id)
        if sensor and appliances.has_news(appliance, sensor.last_changed or 0):
            appliance = await _async_follow(hass, appliance, sensor, snapshot.now)
        appliance = appliances.aged(appliance, snapshot.now)
        doors = [entities[door] for door in appliance.doors if door in entities]
        load = appliance.waiting
        if load and await _async_opened(hass, load, doors, snapshot.now):
            appliance = replace(appliance, waiting=None)
        found[subject] = appliance
    return found


def _resumed(known: Appliance | None, named: Appliance, now: float) -> Appliance:
    if known is None or known.kind is not named.kind or (known.read_until or 0) > now + HOUR:
        return named
    return appliances.released(replace(known, entity_id=named.entity_id, doors=named.doors))


async def _async_follow(
    hass: HomeAssistant, appliance: Appliance, sensor: EntityRecord, now: float
) -> Appliance:
    start, name = appliances.read_from(appliance, now), sensor.entity_id
    if start > now or not recording.is_recorded(hass, name):
        return appliance
    # Statistics stand in for the time before the first state, the finest first.
    earlier: list[Sample] = []
    fine_from = 0.0
    if appliance.read_until is None or not tables.is_known(hass):
        until = await recording.async_read(hass, _first_state, hass, sensor, start, now)
        for period, seconds in _PERIODS.items():
            read = await statistics.async_read(hass, [name], start, until - seconds + 1, period)
            if name in read and (starts := read[name].starts):
                earlier = [*_statistic_samples(read[name], seconds), *earlier]
                fine_from = starts[-1] + seconds if period == "hour" else 0
                until = starts[0]

    def follow() -> Appliance:
        curve = by_minute(chain(earlier, _state_samples(hass, sensor, start, now)), start, now)
        return appliances.advance(appliance, replace(curve, fine_from=fine_from), now)

    return await recording.async_read(hass, follow)


def _statistic_samples(columns: Statistics, seconds: float) -> Iterator[Sample]:
    if factor := WATTS.get(columns.unit or ""):
        for start, mean in zip(columns.starts, columns.means, strict=True):
            yield start, mean * factor
            yield start + seconds, None


def _first_state(hass: HomeAssistant, sensor: EntityRecord, start: float, now: float) -> float:
    with closing(_state_samples(hass, sensor, start, now)) as samples:
        return next((moment for moment, watts in samples if watts is not None), now)


def _state_samples(
    hass: HomeAssistant, sensor: EntityRecord, start: float, now: float
) -> Generator[Sample]:
    last = None
    if tables.is_known(hass):
        ids = [sensor.entity_id]
        rows = chain(
            tables.rows_before(hass, ids, start, attributes=True),
            tables.state_rows(hass, ids, start, now, attributes=True),
        )
        samples = (
            (at, _watts(state, unit_in(held) or sensor.unit)) for _, state, at, _, held, _ in rows
        )
        _, downtime = tables.oldest_and_downtime(hass)
        stops = ((gap.start, None) for gap in downtime if gap.end > start)
        for sample in merge(samples, stops, key=itemgetter(0)):
            last = sample[0]
            yield sample
    # A purge takes even the only row of a sensor that has not changed.
    if sensor.last_changed and (last is None or last < sensor.last_changed):
        yield sensor.last_changed, _watts(sensor.state, sensor.unit)


def _watts(state: str | None, unit: str | None) -> float | None:
    value, factor = number(state), WATTS.get(unit or "")
    return None if value is None or factor is None else value * factor


async def _async_opened(
    hass: HomeAssistant, load: Load, doors: list[EntityRecord], now: float
) -> bool:
    for door in doors:
        if (changed := door.last_changed or 0) >= load.start:
            states = [(changed, door.state or "")]
            if has_history(hass, door.entity_id):
                states = await recording.async_read(hass, _states, hass, door, load.start, now)
            if appliances.was_opened(load, states):
                return True
    return False


def _states(
    hass: HomeAssistant, door: EntityRecord, start: float, now: float
) -> list[tuple[float, str]]:
    ids = [door.entity_id]
    rows = chain(tables.rows_before(hass, ids, start), tables.state_rows(hass, ids, start, now))
    return [(updated, state) for _, state, updated, *_ in rows]


READERS: Final[tuple[Reader[Any], ...]] = (
    Reader(
        section=APPLIANCES,
        read=_read,
        needs=(ENTITIES, DEVICES, PLACES),
        stored=True,
        label=Message("chores_measure"),
        progress=progress,
    ),
)
