"""The automations and scenes that brAIn wrote, as Core runs them now."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
import re
from typing import Final

from homeassistant.core import HomeAssistant, callback

from ...automations.config import Config
from ...automations.narrowing import announcement
from ...const import ID_PREFIX
from ...house.members import config_of, entities_of, states_in_scene
from ...writer.edit import Edit, Operation
from ..answer import Answer
from ..store import ProposalStore

# Its entries outlive the stores, as when brAIn is removed and added again.
_OWN_ID: Final = re.compile(rf"{ID_PREFIX}[0-9a-f]{{12}}(_\d)?")


@dataclass(frozen=True, slots=True, kw_only=True)
class OwnEntry:
    """One of them."""

    domain: str
    entry_id: str
    entity_id: str
    name: str
    config: Config
    # The newest accept that wrote it.
    answer: Answer | None

    @property
    def raises_alarm(self) -> bool:
        """Tell whether it raises an alarm."""
        if self.answer:
            return self.answer.kind.raises_alarm
        return self.config.get("mode") == "parallel" and bool(announcement(self.config))

    def as_written(self, edits: Sequence[Edit], store: ProposalStore) -> Config | None:
        """Return it without its owner's changes, if that is still known."""
        if self.answer and self.answer.written:
            return self.answer.written
        for edit in edits:
            added = edit.operation is Operation.ADD and self.entry_id in edit.entry_ids
            if added and (card := store.card_of(edit)):
                return next((c for c in card.configs if c["id"] == self.entry_id), None)
        return None


@callback
def own_entries(hass: HomeAssistant, answers: Sequence[Answer]) -> Iterator[OwnEntry]:
    """Yield the automations, then the scenes. One that only got a condition is its owner's."""
    accepted = {
        entry_id: answer
        for answer in answers
        if answer.kind.owns_entry
        for entry_id in answer.entry_ids
    }
    for domain in ("automation", "scene"):
        for entity in entities_of(hass, domain):
            entry_id = str(entity.unique_id)
            if entry_id not in accepted and not _OWN_ID.fullmatch(entry_id):
                continue
            states = states_in_scene(hass, entity.entity_id)
            yield OwnEntry(
                domain=domain,
                entry_id=entry_id,
                entity_id=entity.entity_id,
                name=str(entity.name),
                config=config_of(hass, entity.entity_id) or {"entities": states or {}},
                answer=accepted.get(entry_id),
            )
