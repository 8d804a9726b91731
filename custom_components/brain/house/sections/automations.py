"""Reads the sections for the automations checks."""

from collections.abc import Mapping
from dataclasses import replace
from math import inf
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
from .. import recording, tables
from .reader import Look, Reader
from .spells import has_history
from .traces import async_failures

# How often the recorder is searched again for an attribute that has not been seen.
SEARCH_SECONDS: Final = DAY

_SWITCHED: Final = ("on", "off")


async def _spells(look: Look[Mapping[str, Spell]]) -> Mapping[str, Spell]:
    hass, now, before = look.hass, look.snapshot.now, look.previous or {}
    entities = look.snapshot[ENTITIES]
    rules = [
        c for c in look.snapshot[CONFIGS].values() if c.is_automation and c.entity_id in entities
    ]
    bodies = await hass.async_add_executor_job(lambda: [fingerprint(r.config) for r in rules])
    found = {}
    for rule, body in zip(rules, bodies, strict=True):
        entity = entities[rule.entity_id]
        spell = before.get(entity.subject)
        if entity.state in _SWITCHED:
            spell = await _async_spell(hass, entity, spell, body, now)
        if spell:
            found[entity.subject] = (
                spell if spell.body == body else replace(spell, body=body, edited=now)
            )
    # While Core starts or reloads, automations that still exist are not loaded.
    subjects = {entity.subject for entity in entities.values() if entity.domain == "automation"}
    found = {subject: spell for subject, spell in before.items() if subject in subjects} | found
    return before if found == before else found


async def _async_spell(
    hass: HomeAssistant, entity: EntityRecord, kept: Spell | None, body: str, now: float
) -> Spell:
    state, changed = str(entity.state), entity.last_changed or now
    is_timed = state == "off" or not entity.attributes.get("last_triggered")
    if kept and kept.state == state and (kept.changed == changed or not is_timed):
        return kept
    since = changed
    if is_timed:
        # `last_changed` also moves at a restart, and only the recorder can tell that from a switch.
        first, switched = None, False
        if has_history(hass, entity.entity_id):
            window = Span(kept.changed if kept else 0, now)
            first, switched = await recording.async_read(hass, _run_of, hass, entity, window)
        since = min(first or changed, changed)
        if not switched and kept and kept.state == state:
            since = kept.since
        elif not switched and not kept and state == "on":
            since = min(entity.created or since, since)
    if kept:
        return replace(kept, state=state, since=since, changed=changed)
    return Spell(state=state, since=since, changed=changed, body=body)


def _run_of(hass: HomeAssistant, entity: EntityRecord, window: Span) -> tuple[float | None, bool]:
    """Return when the rows began to show the present state, and whether they show the other."""
    first, switched = None, False
    for _, state, updated, changed, *_ in tables.state_rows(hass, [entity.entity_id], *window):
        if state == entity.state:
            first = first or changed or updated
        elif state in _SWITCHED:
            first, switched = None, True
    return first, switched


async def _sightings(look: Look[Sightings]) -> Sightings:
    hass, now, before = look.hass, look.snapshot.now, look.previous or {}
    entities = look.snapshot[ENTITIES]
    found: dict[str, dict[str, Sighting]] = {}
    for name, attribute in await hass.async_add_executor_job(_tested, look.snapshot[CONFIGS]):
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


def _tested(configs: Mapping[str, Loaded]) -> set[tuple[str, str]]:
    return {
        (name, str(part["attribute"]))
        for loaded in configs.values()
        for part in parts_of(loaded.config)
        if "attribute" in part
        for name in entities_in(part)
    }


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
    Reader(section=UNDOINGS, read=_undoings),
)
