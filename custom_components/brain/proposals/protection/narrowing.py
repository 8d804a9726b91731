"""Rewrites a playbook or a scene without its steps on protected entities."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, Final

from homeassistant.core import HomeAssistant
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM

from ...automations.config import Config
from ...automations.narrowing import announcement, narrowed, reworded
from ...base import codec
from ...base.message import Message
from ...base.translation import render
from ...features.playbooks import automation
from ...features.playbooks.playbook import Playbook
from ...house.protected import ProtectedReach
from ...writer import Writer
from ..answer import Answer
from ..store import ProposalStore
from .own_entries import OwnEntry

_ORIGIN: Final = "playbook_versions"


class Narrowing:
    """Makes the edit, and keeps a playbook's answer in step so that it is still kept up to date."""

    def __init__(self, hass: HomeAssistant, store: ProposalStore, writer: Writer) -> None:
        self._hass, self._store, self._writer = hass, store, writer

    async def async_narrow(self, entry: OwnEntry, entity_ids: set[str]) -> None:
        """Take some entities out of an entry."""
        protected, answer = ProtectedReach(self._hass, sorted(entity_ids)), entry.answer
        before = await self._writer.async_entry(entry.domain, entry.entry_id)
        origin = {}
        if entry.domain == "scene":
            after = dict(before)
            for key in before.keys() & {"entities", "metadata"}:
                after[key] = {e: v for e, v in before[key].items() if not protected.of_entity(e)}
        else:
            after = self._automation(before, answer.playbook if answer else None, protected)
        if answer and answer.playbook and answer.written:
            left = replace(
                answer,
                playbook=_without(answer.playbook, protected),
                written=self._automation(answer.written, answer.playbook, protected),
            )
            origin[_ORIGIN] = [answer.proposal_id, _kept(answer), _kept(left)]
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
            old, new = versions[::-1] if edit.undone else versions
            for answer in store.answers:
                if answer.proposal_id == proposal_id and answer.written == old["written"]:
                    playbook = codec.decode(Playbook, new["playbook"])
                    store.amend(answer, replace(answer, playbook=playbook, written=new["written"]))
        if store.answers != before:
            await store.async_save()

    def _automation(
        self, config: Config, playbook: Playbook | None, protected: ProtectedReach
    ) -> Any:
        left = narrowed(config, lambda step: bool(protected.of("automation", {"actions": [step]})))
        if playbook is None:
            return left
        # Its alarm lists what it is trying, and must not claim a valve that it now leaves open.
        return reworded(left, self._alarm(playbook), self._alarm(_without(playbook, protected)))

    def _alarm(self, playbook: Playbook) -> str:
        fahrenheit = self._hass.config.units is US_CUSTOMARY_SYSTEM
        words = partial(render, self._hass)
        return announcement(automation.body(playbook, words, fahrenheit=fahrenheit))


def _without(playbook: Playbook, protected: ProtectedReach) -> Playbook:
    skipped = Message("playbook_skipped_protected")
    targets = (
        replace(target, skipped=skipped)
        if target.action and protected.of_entity(target.entity_id)
        else target
        for target in playbook.targets
    )
    return replace(playbook, targets=tuple(targets))


def _kept(answer: Answer) -> Mapping[str, Any]:
    return {"playbook": codec.encode(answer.playbook), "written": answer.written}
