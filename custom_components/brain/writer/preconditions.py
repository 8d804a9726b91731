"""Refuses an edit or an undo when what Core runs is not what the file would suggest."""

from collections.abc import Sequence

from homeassistant.components.automation import automations_with_entity
from homeassistant.core import HomeAssistant, callback

from ..automations.config import Config
from ..base.errors import RefusedError
from ..compat.entities import entities_of, named_by
from . import loaded
from .changes import Plan
from .document import Document
from .domains import DOMAINS, Domain
from .edit import Operation
from .journal import Record
from .vetting import require_unique


@callback
def require_editable(hass: HomeAssistant, plan: Plan) -> None:
    """Refuse to add what Core has from another file, or to change what it is not running."""
    domain, entries = plan.domain, plan.change.entries
    if plan.change.operation is Operation.ADD:
        running = ((entity.unique_id, entity.name) for entity in entities_of(hass, domain.name))
        require_unique(domain, entries, running)
    elif plan.change.operation is Operation.CHANGE:
        # The reload would otherwise switch on an edit that its author has not loaded.
        for entry in plan.before.having([entry["id"] for entry in entries]):
            if not loaded.runs(hass, domain, entry):
                raise RefusedError("writer_not_running", file=domain.file, id=str(entry["id"]))


async def async_require_undoable(hass: HomeAssistant, record: Record, document: Document) -> None:
    """Refuse to call an entry gone when it lives on in another file, or under another id."""
    domain = DOMAINS[record.domain]
    if domain.name == "scene" and record.edit.operation is Operation.ADD:
        _require_unused(hass, domain, document.having(record.edit.entry_ids))
    absent = [entry for entry in record.change.entries if not document.indexes_of(entry["id"])]
    if absent:
        await loaded.async_try_reload(hass, domain, absent)
    for entry in absent:
        entity = loaded.entity_for(hass, domain, entry["id"])
        if record.edit.operation is Operation.REMOVE:
            if entity and not record.edit.failed:
                raise RefusedError("writer_duplicate_id", id=entry["id"])
        elif entity:
            raise RefusedError("writer_entry_moved", file=domain.file, entity=entity.entity_id)
        elif other := _other_id(hass, domain, entry, document):
            raise RefusedError("writer_entry_renamed", id=entry["id"], other=other)


@callback
def _require_unused(hass: HomeAssistant, domain: Domain, entries: Sequence[Config]) -> None:
    scenes = loaded.entity_ids(hass, domain, entries)
    users = {user for scene in scenes for user in automations_with_entity(hass, scene)}
    users.update(s.entity_id for s in entities_of(hass, "script") if named_by(s) & set(scenes))
    if names := sorted(str(state.name) for user in users if (state := hass.states.get(user))):
        raise RefusedError("scenes_in_use", automations=tuple(names))


@callback
def _other_id(hass: HomeAssistant, domain: Domain, entry: Config, document: Document) -> str | None:
    for other in document.entries:
        if "id" in other and other == {**entry, "id": other["id"]}:
            return str(other["id"])
    for entity in entities_of(hass, domain.name):
        if entity.name == entry.get(domain.name_key) and domain.made_from(
            entity, {**entry, "id": entity.unique_id}
        ):
            return entity.unique_id
    return None
