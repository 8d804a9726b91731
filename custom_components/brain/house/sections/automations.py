"""Reads the sections for the automations checks."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain, groupby
from math import inf
from operator import itemgetter
from typing import Any, Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import json_dumps

from ...automations.body import fingerprint
from ...automations.gates import entities_in, parts_of
from ...const import DAY
from ...measures.undoings import undoings
from ...model.sections.configs import CONFIGS, Loaded
from ...model.sections.inventory import ENTITIES, EntityRecord
from ...model.sections.runs import (
    FAILURES,
    SIGHTINGS,
    SPELLS,
    UNDOINGS,
    Sighting,
    Sightings,
    Spell,
    Undoing,
)
from ...model.span import Span
from .. import clock, recording, tables
from .parsed import async_parsed
from .reader import Look, Reader
from .spells import has_history
from .traces import async_failures

# How often the recorder is searched again for an attribute that has not been seen.
SEARCH_SECONDS: Final = DAY

_SWITCHED: Final = ("on", "off")

# When the recorded rows began to show the present state, and whether they show the other.
type _Run = tuple[float | None, bool]


async def _spells(look: Look[Mapping[str, Spell]]) -> Mapping[str, Spell]:
    now, before, entities = look.snapshot.now, look.previous or {}, look.snapshot[ENTITIES]
    bodies = await async_parsed(look, "bodies", lambda loaded: fingerprint(loaded.config))
    rules = [entities[n] for n in bodies if n in entities and entities[n].domain == "automation"]
    runs = await _async_runs(look, [e for e in rules if _is_untimed(e, before.get(e.subject))])
    found = {}
    for entity in rules:
        spell, body = before.get(entity.subject), bodies[entity.entity_id]
        if entity.state in _SWITCHED:
            spell = _spell(entity, spell, runs.get(entity.entity_id), body, now)
        if spell:
            found[entity.subject] = (
                spell if spell.body == body else replace(spell, body=body, edited=now)
            )
    # While Core starts or reloads, automations that still exist are not loaded.
    subjects = {entity.subject for entity in entities.values() if entity.domain == "automation"}
    found = {subject: spell for subject, spell in before.items() if subject in subjects} | found
    return before if found == before else found


def _is_untimed(entity: EntityRecord, kept: Spell | None) -> bool:
    """Tell whether the start of a spell matters, as it is off or has never run, and may be new."""
    is_idle = entity.state == "off" or (
        entity.state == "on" and not entity.attributes.get("last_triggered")
    )
    return is_idle and not (
        kept and (kept.state, kept.changed) == (entity.state, entity.last_changed)
    )


def _spell(
    entity: EntityRecord, kept: Spell | None, run: _Run | None, body: str, now: float
) -> Spell:
    state, changed = str(entity.state), entity.last_changed or now
    if kept and kept.state == state and run is None:
        return kept
    since = changed
    if run:
        first, switched = run
        since = min(first or changed, changed)
        if not switched and kept and kept.state == state:
            since = kept.since
        elif not switched and not kept and state == "on":
            since = min(entity.created or since, since)
    if kept:
        return replace(kept, state=state, since=since, changed=changed)
    return Spell(state=state, since=since, changed=changed, body=body)


async def _async_runs(
    look: Look[Mapping[str, Spell]], rules: Iterable[EntityRecord]
) -> dict[str, _Run]:
    """Ask the recorder: `last_changed` also moves at a restart, which is no switch."""
    hass, before = look.hass, look.previous or {}
    runs: dict[str, _Run] = {}
    due: dict[float, dict[str, str | None]] = {}
    for entity in rules:
        runs[entity.entity_id] = None, False
        if has_history(hass, entity.entity_id):
            kept = before.get(entity.subject)
            due.setdefault(kept.changed if kept else 0, {})[entity.entity_id] = entity.state
    for start, states in due.items():
        window = Span(start, look.snapshot.now)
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


async def _sightings(look: Look[Sightings]) -> Sightings:
    hass, now, before = look.hass, look.snapshot.now, look.previous or {}
    entities = look.snapshot[ENTITIES]
    found: dict[str, dict[str, Sighting]] = {}
    tested = await async_parsed(look, "attributes", _tested)
    for name, attribute in set(chain.from_iterable(tested.values())):
        if name not in entities:
            continue
        sighting = before.get(name, {}).get(attribute) or Sighting(seen=False, until=0)
        if not sighting.seen and attribute in entities[name].attributes:
            sighting = Sighting(seen=True, until=now)
        elif (
            not sighting.seen and now - sighting.until >= SEARCH_SECONDS and has_history(hass, name)
        ):
            window = Span(sighting.until, now)
            seen = await recording.async_read(hass, _was_recorded, hass, name, attribute, window)
            sighting = Sighting(seen, now)
        found.setdefault(name, {})[attribute] = sighting
    return before if found == before else found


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


async def _undoings(look: Look[Any]) -> tuple[Undoing, ...]:
    return await look.ledger.async_measure(undoings, Span(look.snapshot.now - DAY, inf))


READERS: Final[tuple[Reader[Any], ...]] = (
    Reader(section=SPELLS, read=_spells, needs=(CONFIGS, ENTITIES), kept=True),
    Reader(section=SIGHTINGS, read=_sightings, needs=(CONFIGS, ENTITIES), kept=True),
    Reader(section=FAILURES, read=async_failures, needs=(CONFIGS,), kept=True),
    Reader(section=UNDOINGS, read=_undoings, dated=True),
)
