"""Reads how long entities have been in their states: from the state, the recorder and the store."""

from collections.abc import Iterable, Mapping

from homeassistant.core import HomeAssistant

from ...measures import spells
from ...model.sections.availability import Spell
from ...model.sections.inventory import EntityRecord
from ...model.span import Span
from .. import recording, tables
from .reader import Look

type Spells = Mapping[str, Spell]


def has_history(hass: HomeAssistant, entity_id: str) -> bool:
    """Tell whether the recorder can be asked about an entity."""
    return recording.is_recorded(hass, entity_id) and tables.is_known(hass)


async def async_spells(look: Look[Spells], entities: Iterable[EntityRecord]) -> dict[str, Spell]:
    """Return the entities' spells. Only those whose `last_changed` has moved are looked up."""
    hass, snapshot = look.hass, look.snapshot
    found: dict[str, Spell] = {}
    asked: dict[str, tuple[Spell, Spell | None]] = {}
    for entity in entities:
        if entity.state is None or entity.last_changed is None:
            continue
        name, changed = entity.entity_id, entity.last_changed
        spell = Spell(state=entity.state, since=changed, changed=changed)
        known = (look.previous or {}).get(name)
        if known and (known.state != spell.state or known.changed > changed):
            known = None
        current = known if known and known.changed == changed else None
        if not has_history(hass, name):
            spell = current or spells.unrecorded(spell, known, snapshot.started)
            found[name] = spells.witnessed(spell, snapshot.now)
        elif current:
            found[name] = current
        else:
            asked[name] = spell, known
    if asked:
        found |= await recording.async_read(hass, _from_recorder, hass, asked)
    return found


def _from_recorder(hass: HomeAssistant, asked: Mapping[str, tuple[Spell, Spell | None]]) -> Spells:
    _, downtime = tables.oldest_and_downtime(hass)
    wanted = {
        name: (spell.state, Span(known.changed if known else 0, spell.changed))
        for name, (spell, known) in asked.items()
    }
    rows: dict[str, list[tuple[float, str]]] = {name: [] for name in asked}
    for name, moment, state in tables.rows_since_other_state(hass, wanted):
        rows[name].append((moment, state))
    return {name: spells.recorded(*pair, rows[name], downtime) for name, pair in asked.items()}
