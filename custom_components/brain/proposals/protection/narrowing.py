"""Rewrites a playbook or a scene without its steps on protected entities."""

from dataclasses import replace
from typing import Any, Final

from homeassistant.core import HomeAssistant

from ...automations.config import Config
from ...automations.narrowing import narrowed, reworded
from ...base import codec
from ...house.reach import ProtectedReach
from ...writer import Writer
from ..producer import RaisesAlarms
from ..store import ProposalStore
from ..workflow import Proposals
from .own_entries import OwnEntry

_ORIGIN: Final = "alarm_versions"


class Narrowing:
    """Makes the edit, and keeps a playbook's answer in step so that it is still kept up to date."""

    def __init__(
        self, hass: HomeAssistant, store: ProposalStore, proposals: Proposals, writer: Writer
    ) -> None:
        self._hass, self._store, self._proposals, self._writer = hass, store, proposals, writer

    async def async_narrow(self, entry: OwnEntry, entity_ids: set[str]) -> None:
        """Take some entities out of an entry."""
        protected, answer = ProtectedReach(self._hass, sorted(entity_ids)), entry.answer
        before = await self._writer.async_entry(entry.domain, entry.entry_id)
        origin: dict[str, Any] = {}
        if entry.domain == "scene":
            after = dict(before)
            for key in before.keys() & {"entities", "metadata"}:
                after[key] = {e: v for e, v in before[key].items() if not protected.of_entity(e)}
        else:
            after = _narrowed(before, protected)
        producer = answer and self._proposals.producers[answer.kind]
        if answer and answer.written and isinstance(producer, RaisesAlarms):
            payload = producer.without(answer.payload, protected.of_entity)
            # Its alarm lists what it is trying, and must not claim a valve that it now leaves open.
            said = producer.announcement(answer.payload), producer.announcement(payload)
            after = reworded(after, *said)
            written = reworded(_narrowed(answer.written, protected), *said)
            versions = [(answer.payload, answer.written), (payload, written)]
            origin[_ORIGIN] = [answer.proposal_id, *codec.encode(versions)]
        await self._writer.async_narrow(
            entry.domain, after, expected=before, title=entry.name, origin=origin
        )
        await self.async_follow_journal()

    async def async_follow_journal(self) -> None:
        """Give each answer what its playbook has become, by such an edit or by its undo."""
        store = self._store
        before = store.answers
        for edit in reversed(self._writer.edits):
            if edit.failed or _ORIGIN not in edit.origin:
                continue
            proposal_id, *versions = edit.origin[_ORIGIN]
            (_, old), (stored, new) = versions[::-1] if edit.undone else versions
            for answer in store.answers:
                if answer.proposal_id == proposal_id and answer.written == old:
                    payload = codec.decode(answer.kind.payload, stored)
                    store.amend(answer, replace(answer, payload=payload, written=new))
        if store.answers != before:
            await store.async_save()


def _narrowed(config: Config, protected: ProtectedReach) -> Any:
    return narrowed(config, lambda step: bool(protected.of("automation", {"actions": [step]})))
