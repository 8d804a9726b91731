"""Reads how long each unavailable entity has been so."""

from collections.abc import Mapping
from typing import Any, Final

from ....base.errors import UnreadableError
from ....house.inventory import ENTITIES
from ...reader import Look, Reader
from ...reading.state_periods import StatePeriods, async_state_periods, has_history
from ..availability import CALM_SECONDS, FLAPS, OUTAGES, PLAYERS, UNAVAILABLE, UNAVAILABLE_SINCE
from ..state_periods import SETTLING_SECONDS
from .drops import FLAPPED
from .players import async_players


async def _outages(look: Look[StatePeriods]) -> StatePeriods:
    snapshot, previous = look.snapshot, look.previous or {}
    entities = snapshot[ENTITIES]
    away = [entity for entity in entities.values() if entity.state == UNAVAILABLE]
    try:
        found = await async_state_periods(look, away)
    except UnreadableError:
        known = [entity for entity in away if entity.entity_id in previous]
        if any(e.last_changed != previous[e.entity_id].changed for e in known):
            raise
        # The newcomers count from `last_changed` until the recorder answers again.
        others = [entity for entity in away if not has_history(look.hass, entity.entity_id)]
        found = await async_state_periods(look, known + others)
    if snapshot.started and snapshot.now - snapshot.started < SETTLING_SECONDS:
        for name, period in previous.items():
            if name not in entities or entities[name].state in (None, "unknown"):
                found[name] = period
    return previous if found == previous else found


async def _unavailable_since(look: Look[Any]) -> Mapping[str, float]:
    outages = look.snapshot[OUTAGES]
    return {
        name: outages[name].since if name in outages else entity.last_changed
        for name, entity in look.snapshot[ENTITIES].items()
        if entity.state == UNAVAILABLE and entity.last_changed is not None
    }


async def _flaps(look: Look[Mapping[str, float]]) -> Mapping[str, float]:
    previous, now = look.previous or {}, look.snapshot.now
    known = {**previous, **look.hass.data.get(FLAPPED, {})}
    found = {name: last for name, last in known.items() if 0 <= now - last < CALM_SECONDS}
    return previous if found == previous else found


READERS: Final[tuple[Reader[Any], ...]] = (
    Reader(section=OUTAGES, read=_outages, needs=(ENTITIES,), stored=True),
    Reader(section=UNAVAILABLE_SINCE, read=_unavailable_since, needs=(ENTITIES, OUTAGES)),
    Reader(section=FLAPS, read=_flaps, stored=True),
    Reader(section=PLAYERS, read=async_players, needs=(OUTAGES,), stored=True),
)
