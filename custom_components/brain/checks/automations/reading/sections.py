"""Reads the sections for the automations checks."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain, groupby
from math import inf
from operator import itemgetter
from typing import Any, Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import json_dumps

from ....automations.body import fingerprint
from ....automations.gates import entities_in, parts_of
from ....base import clock
from ....base.span import Span
from ....compat import tables
from ....const import DAY
from ....history import recording
from ....house.inventory import ENTITIES, EntityRecord
from ...configs import CONFIGS, Loaded
from ...reader import ReadContext, Reader
from ...reading.parsed import async_parsed
from ...reading.timelines import has_history
from ..section import (
    ATTRIBUTE_SEARCHES,
    FAILURES,
    ON_OFF_PERIODS,
    REVERSALS,
    AttributeSearch,
    AttributeSearches,
    OnOffPeriod,
    Reversal,
    reversals,
)
from .traces import async_failures

# How often the recorder is searched again for an attribute that has not been seen.
SEARCH_SECONDS: Final = DAY

_SWITCHED: Final = ("on", "off")

# When the recorded rows began to show the present state, and whether they show the other.
type _Run = tuple[float | None, bool]


async def _periods(ctx: ReadContext[Mapping[str, OnOffPeriod]]) -> Mapping[str, OnOffPeriod]:
    now, before, entities = ctx.snapshot.now, ctx.previous or {}, ctx.snapshot[ENTITIES]
    bodies = await async_parsed(ctx, "bodies", lambda loaded: fingerprint(loaded.config))
    rules = [entities[n] for n in bodies if n in entities and entities[n].domain == "automation"]
    runs = await _async_runs(ctx, [e for e in rules if _is_untimed(e, before.get(e.subject))])
    found = {}
    for entity in rules:
        period, body = before.get(entity.subject), bodies[entity.entity_id]
        if entity.state in _SWITCHED:
            period = _period(entity, period, runs.get(entity.entity_id), body, now)
        if period:
            found[entity.subject] = (
                period if period.body == body else replace(period, body=body, edited=now)
            )
    # While Core starts or reloads, automations that still exist are not loaded.
    subjects = {entity.subject for entity in entities.values() if entity.domain == "automation"}
    return {subject: period for subject, period in before.items() if subject in subjects} | found


def _is_untimed(entity: EntityRecord, previous: OnOffPeriod | None) -> bool:
    """Tell whether the start of a period matters, as it is off or has never run, and may be new."""
    is_idle = entity.state == "off" or (
        entity.state == "on" and not entity.attributes.get("last_triggered")
    )
    return is_idle and not (
        previous and (previous.state, previous.changed) == (entity.state, entity.last_changed)
    )


def _period(
    entity: EntityRecord, previous: OnOffPeriod | None, run: _Run | None, body: str, now: float
) -> OnOffPeriod:
    state, changed = str(entity.state), entity.last_changed or now
    if previous and previous.state == state and run is None:
        return previous
    since = changed
    if run:
        first, switched = run
        since = min(first or changed, changed)
        if not switched and previous and previous.state == state:
            since = previous.since
        elif not switched and not previous and state == "on":
            since = min(entity.created or since, since)
    if previous:
        return replace(previous, state=state, since=since, changed=changed)
    return OnOffPeriod(state=state, since=since, changed=changed, body=body)


async def _async_runs(
    ctx: ReadContext[Mapping[str, OnOffPeriod]], rules: Iterable[EntityRecord]
) -> dict[str, _Run]:
    """Ask the recorder: `last_changed` also moves at a restart, which is no switch."""
    hass, before = ctx.hass, ctx.previous or {}
    runs: dict[str, _Run] = {}
    due: dict[float, dict[str, str | None]] = {}
    for entity in rules:
        runs[entity.entity_id] = None, False
        if has_history(hass, entity.entity_id):
            previous = before.get(entity.subject)
            due.setdefault(previous.changed if previous else 0, {})[entity.entity_id] = entity.state
    for start, states in due.items():
        window = Span(start, ctx.snapshot.now)
        runs |= await recording.async_read(hass, _runs_of, hass, states, window)
    return runs


def _runs_of(
    hass: HomeAssistant, states: Mapping[str, str | None], window: Span
) -> dict[str, _Run]:
    runs, placed = {}, clock.known(hass).placed
    for name, rows in groupby(tables.state_rows(hass, states, *window), itemgetter(0)):
        first, switched, present = None, False, states[name]
        for _, state, updated, changed, _, _ in rows:
            if state == present:
                first = first or placed(changed or updated)
            elif state in _SWITCHED:
                first, switched = None, True
        runs[name] = first, switched
    return runs


async def _attribute_searches(ctx: ReadContext[AttributeSearches]) -> AttributeSearches:
    hass, now, before = ctx.hass, ctx.snapshot.now, ctx.previous or {}
    entities = ctx.snapshot[ENTITIES]
    found: dict[str, dict[str, AttributeSearch]] = {}
    tested = await async_parsed(ctx, "attributes", _tested)
    for name, attribute in set(chain.from_iterable(tested.values())):
        if name not in entities:
            continue
        search = before.get(name, {}).get(attribute) or AttributeSearch(seen=False, until=0)
        if not search.seen and attribute in entities[name].attributes:
            search = AttributeSearch(seen=True, until=now)
        elif not search.seen and now - search.until >= SEARCH_SECONDS and has_history(hass, name):
            window = Span(search.until, now)
            seen = await recording.async_read(hass, _was_recorded, hass, name, attribute, window)
            search = AttributeSearch(seen, now)
        found.setdefault(name, {})[attribute] = search
    return found


def _tested(loaded: Loaded) -> tuple[tuple[str, str], ...]:
    return tuple(
        (name, str(part["attribute"]))
        for part in parts_of(loaded.config)
        if "attribute" in part
        for name in entities_in(part)
    )


def _was_recorded(hass: HomeAssistant, entity_id: str, attribute: str, window: Span) -> bool:
    key = f"{json_dumps(attribute)}:"
    rows = tables.state_rows(hass, [entity_id], *window, attributes=True)
    return any(key in (attributes or "") for _, _, _, _, attributes, *_ in rows)


async def _reversals(ctx: ReadContext[Any]) -> tuple[Reversal, ...]:
    return await ctx.ledger.async_measure(reversals, Span(ctx.snapshot.now - DAY, inf))


READERS: Final[tuple[Reader[Any], ...]] = (
    Reader(section=ON_OFF_PERIODS, read=_periods, needs=(CONFIGS, ENTITIES), stored=True),
    Reader(
        section=ATTRIBUTE_SEARCHES, read=_attribute_searches, needs=(CONFIGS, ENTITIES), stored=True
    ),
    Reader(section=FAILURES, read=async_failures, needs=(CONFIGS,), stored=True),
    Reader(section=REVERSALS, read=_reversals, dated=True),
)
