"""Reads what is needed to judge sensors' readings."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity import entity_sources

from ....base.errors import UnreadableError
from ....base.span import Span
from ....base.states import ABSENT, number
from ....compat import tables
from ....const import DAY
from ....history import recording
from ....house.inventory import ENTITIES, UNREGISTERED, EntityRecord
from ...reader import ReadContext, Reader
from ...reading.timelines import has_history
from ..section import ELEVATION, MOVING_CLASSES, ONCE_CHARGED, STEADY
from .state_periods import StatePeriods, async_state_periods

# Most values change within this time, and keeping each of them would rewrite the store.
STEADY_SECONDS: Final = DAY


async def _steady(ctx: ReadContext[StatePeriods]) -> StatePeriods:
    hass, previous, entities = ctx.hass, ctx.previous or {}, ctx.snapshot[ENTITIES]
    cutoff = ctx.snapshot.now - STEADY_SECONDS
    sensors = [
        entity
        for name, entity in entities.items()
        if _should_move(entity) and not recording.is_excluded(hass, name)
    ]
    names = [entity.entity_id for entity in sensors if has_history(hass, entity.entity_id)]
    earlier: Mapping[str, str | None] = {}
    if names:
        earlier = await recording.async_read(hass, tables.states_at, hass, names, cutoff)
    suspects = [
        entity
        for entity in sensors
        if entity.entity_id in previous
        or (entity.last_changed or 0) <= cutoff
        or earlier.get(entity.entity_id) in (entity.state, *ABSENT)
    ]
    periods = await async_state_periods(ctx, suspects)
    found = {name: period for name, period in periods.items() if period.since <= cutoff}
    # A sensor that is away may come back with the same value.
    found |= {
        name: period
        for name, period in previous.items()
        if name in entities
        and (entities[name].state or "") in ABSENT
        and not recording.is_excluded(hass, name)
    }
    return found


def _should_move(entity: EntityRecord) -> bool:
    is_bare_temperature = entity.device_class is None and entity.unit in ("°C", "°F")
    return (
        (str(entity.device_class) in MOVING_CLASSES or is_bare_temperature)
        and entity.attributes.get("state_class") == "measurement"
        and bool(number(entity.state))
    )


async def _once_charged(ctx: ReadContext[frozenset[str]]) -> frozenset[str]:
    hass, previous, entities = ctx.hass, ctx.previous or frozenset(), ctx.snapshot[ENTITIES]
    found = {name for name in previous if name in entities}
    empty = {}
    for name, entity in entities.items():
        if entity.device_class != "battery" or name in found:
            continue
        level = number(entity.state)
        if level and level > 0:
            found.add(name)
        elif level == 0 and has_history(hass, name):
            empty[name] = entity.state or "", Span(0, ctx.snapshot.now)
    if empty:
        # They are asked about again at the next look, and no open row depends on them.
        with suppress(UnreadableError):
            found |= await recording.async_read(hass, _were_charged, hass, empty)
    return frozenset(found)


def _were_charged(hass: HomeAssistant, empty: Mapping[str, tuple[str, Span]]) -> set[str]:
    rows = tables.rows_since_other_state(hass, empty)
    return {name for name, _, state in rows if (number(state) or 0) > 0}


async def _elevation(ctx: ReadContext[Any]) -> float:
    return float(ctx.hass.config.elevation)


async def _unregistered(ctx: ReadContext[Any]) -> Mapping[str, str]:
    sources = entity_sources(ctx.hass)
    return {
        name: sources[name]["domain"]
        for name, entity in ctx.snapshot[ENTITIES].items()
        if entity.platform is None and name in sources
    }


READERS: Final[tuple[Reader[Any], ...]] = (
    Reader(section=STEADY, read=_steady, needs=(ENTITIES,), stored=True),
    Reader(section=ONCE_CHARGED, read=_once_charged, needs=(ENTITIES,), stored=True, timeless=True),
    Reader(section=ELEVATION, read=_elevation),
    Reader(section=UNREGISTERED, read=_unregistered, needs=(ENTITIES,)),
)
