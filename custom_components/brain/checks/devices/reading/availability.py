"""Reads which entities are away, for how long, and whether they used to come and go."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any, Final

from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import HomeAssistant

from ....base.errors import UnreadableError
from ....base.states import domain_of
from ....compat import tables, zha
from ....const import DAY
from ....history import recording
from ....house.inventory import ENTITIES
from ...reader import ReadContext, Reader
from ...reading.timelines import has_history
from ..section import (
    CALM_SECONDS,
    FLAPS,
    OUTAGES,
    PLAYERS,
    UNAVAILABLE,
    UNAVAILABLE_SINCE,
    ZHA_LAST_SEEN,
    PlayerHabit,
)
from ..state_periods import SETTLING_SECONDS, was_always_reachable
from .drops import FLAPPED
from .state_periods import StatePeriods, async_state_periods

type Habits = Mapping[str, PlayerHabit]


async def _outages(ctx: ReadContext[StatePeriods]) -> StatePeriods:
    snapshot, previous = ctx.snapshot, ctx.previous or {}
    entities = snapshot[ENTITIES]
    away = [entity for entity in entities.values() if entity.state == UNAVAILABLE]
    try:
        found = await async_state_periods(ctx, away)
    except UnreadableError:
        known = [entity for entity in away if entity.entity_id in previous]
        if any(e.last_changed != previous[e.entity_id].changed for e in known):
            raise
        # The newcomers count from `last_changed` until the recorder answers again.
        others = [entity for entity in away if not has_history(ctx.hass, entity.entity_id)]
        found = await async_state_periods(ctx, known + others)
    if snapshot.started and snapshot.now - snapshot.started < SETTLING_SECONDS:
        for name, period in previous.items():
            if name not in entities or entities[name].state in (None, "unknown"):
                found[name] = period
    return found


async def _unavailable_since(ctx: ReadContext[Any]) -> Mapping[str, float]:
    outages = ctx.snapshot[OUTAGES]
    return {
        name: outages[name].since if name in outages else entity.last_changed
        for name, entity in ctx.snapshot[ENTITIES].items()
        if entity.state == UNAVAILABLE and entity.last_changed is not None
    }


async def _flaps(ctx: ReadContext[Mapping[str, float]]) -> Mapping[str, float]:
    previous, now = ctx.previous or {}, ctx.snapshot.now
    known = {**previous, **ctx.hass.data.get(FLAPPED, {})}
    return {name: last for name, last in known.items() if 0 <= now - last < CALM_SECONDS}


async def _players(ctx: ReadContext[Habits]) -> Habits:
    """Judge each player once in an outage, so that the answer outlives a purge."""
    hass, now, previous = ctx.hass, ctx.snapshot.now, ctx.previous or {}
    found, asked = {}, []
    for name, outage in ctx.snapshot[OUTAGES].items():
        if name in previous and previous[name].judged > outage.since:
            found[name] = previous[name]
        elif domain_of(name) == "media_player" and now - outage.since >= DAY:
            asked.append(name)
    if asked := [name for name in asked if has_history(hass, name)]:
        # They are asked about again at the next look, and no open row depends on them.
        with suppress(UnreadableError):
            found |= await recording.async_read(hass, _judge, hass, asked, now)
    return found


def _judge(hass: HomeAssistant, names: Sequence[str], now: float) -> Habits:
    _, downtime = tables.oldest_and_downtime(hass)
    steady = {
        name
        for name, rows in groupby(tables.state_rows(hass, names, 0, now), key=lambda row: row[0])
        if was_always_reachable(((at, state) for _, state, at, *_ in rows), downtime)
    }
    return {name: PlayerHabit(judged=now, always_reachable=name in steady) for name in names}


async def _zha_last_seen(ctx: ReadContext[Any]) -> Mapping[str, float]:
    entries = ctx.hass.config_entries.async_entries("zha")
    if any(entry.state is ConfigEntryState.SETUP_IN_PROGRESS for entry in entries):
        raise UnreadableError("devices_zha_starting")
    return zha.last_seen(ctx.hass)


READERS: Final[tuple[Reader[Any], ...]] = (
    Reader(section=OUTAGES, read=_outages, needs=(ENTITIES,), stored=True),
    Reader(section=UNAVAILABLE_SINCE, read=_unavailable_since, needs=(ENTITIES, OUTAGES)),
    Reader(section=FLAPS, read=_flaps, stored=True),
    Reader(section=PLAYERS, read=_players, needs=(OUTAGES,), stored=True),
    Reader(section=ZHA_LAST_SEEN, read=_zha_last_seen),
)
