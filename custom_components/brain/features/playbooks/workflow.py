"""Offers emergency playbooks, and keeps the accepted ones true."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM

from ...base.errors import BrainError, NotFoundError, RefusedError, UnreadableError
from ...base.options import Options
from ...base.status import BrainStatus
from ...base.store.saving import saved_or_refused
from ...base.translation import render
from ...checks.check import START_GRACE_SECONDS
from ...checks.snapshots import STARTED, Snapshots
from ...house.inventory import DEVICES, ENTITIES, INTEGRATIONS, EntityRecord
from ...house.snapshot import Snapshot
from ...proposals.answer import Answer
from ...proposals.offers import Offers
from ...proposals.proposal import Candidate, NearMiss, Producer, Proposal, Replacement
from ...proposals.store import ProposalStore
from ...writer import Writer
from . import automation, offer, reader, selection
from .playbook import Playbook, Role

_SECTIONS = (ENTITIES, DEVICES, INTEGRATIONS)


class Playbooks:
    """The playbook producer."""

    def __init__(
        self,
        hass: HomeAssistant,
        *,
        store: ProposalStore,
        writer: Writer,
        offers: Offers,
        snapshots: Snapshots,
        status: BrainStatus,
        options: Options,
    ) -> None:
        self._hass, self._store, self._writer, self._snapshots = hass, store, writer, snapshots
        self._offers, self._status, self._options = offers, status, options
        self._proposing = asyncio.Lock()

    @property
    def fahrenheit(self) -> bool:
        """Tell whether the house's thermostats read in °F."""
        return self._hass.config.units is US_CUSTOMARY_SYSTEM

    def card(self, proposal_id: str) -> Playbook:
        """Return the playbook of an open proposal."""
        if (playbook := self._store.get(proposal_id).playbook) is None:
            raise RefusedError("playbook_not_one")
        return playbook

    async def async_propose(self) -> None:
        """Bring the playbooks on the list up to date with the registries."""
        async with self._proposing:
            # What is late after a start would look gone. Another pass follows within minutes.
            starting = self._hass.data.get(STARTED, 0) + START_GRACE_SECONDS > _now()
            known: tuple[Answer | Proposal, ...] = (
                *self._store.answers,
                *self._store.open.values(),
            )
            if not (starting and any(item.playbook for item in known)):
                await self._async_offer()

    @saved_or_refused
    async def async_tick(self, proposal_id: str, entity_id: str, ticked: bool) -> Proposal | None:
        """Tick or untick a target. An edit that then changes nothing leaves the list."""
        async with self._proposing:
            playbook = self.card(proposal_id)
            target = next((t for t in playbook.targets if t.entity_id == entity_id), None)
            if target is None:
                raise NotFoundError("playbook_no_target", entity_id=entity_id)
            if target.skipped:
                raise RefusedError("playbook_cannot_tick", name=target.name, why=target.skipped)
            if not ticked and playbook.in_role(Role.DETECT) == [target]:
                raise RefusedError("playbook_last_detector")
            self._store.ticks.setdefault(playbook.emergency.value, {})[entity_id] = ticked
            await self._async_offer()
        self._status.changed()
        return self._store.open.get(proposal_id)

    async def _async_offer(self) -> None:
        hass, options = self._hass, self._options
        snapshot = await self._snapshots.async_take(_SECTIONS)
        if reason := snapshot.obstacle(_SECTIONS):
            raise UnreadableError(reason)
        house = selection.House(
            snapshot=snapshot,
            facts=reader.candidates(hass),
            reach=reader.reaches(hass),
            protected=options.protected_entities,
            notifiers=reader.notifiers(hass, options.notify_service),
            phones_behind=reader.phones_behind(hass, options.notify_service),
            voice=reader.voice(hass, options.protected_entities),
        )
        found = await hass.async_add_executor_job(selection.playbooks, house)
        playbooks = {
            playbook.emergency: playbook.choosing(self._store.ticks.get(playbook.emergency, {}))
            for playbook in found
        }
        candidates, refused = [], []
        for emergency, title in offer.TITLES.items():
            try:
                candidate = await self._async_candidate(playbooks[emergency], house)
            except BrainError as error:
                refused.append(NearMiss(entity_id="", title=title, reason=error.message))
            else:
                candidates += [candidate] if candidate else []
        held = await self._offers.async_offer(Producer.PLAYBOOK, candidates)
        self._status.refused_playbooks = (*refused, *held)

    async def _async_candidate(
        self, playbook: Playbook, house: selection.House
    ) -> Candidate | None:
        emergency = playbook.emergency
        answers = [
            a for a in self._store.answers if a.playbook and a.playbook.emergency is emergency
        ]
        accepted = next((answer for answer in reversed(answers) if answer.edit_id), None)
        written = accepted and _automation(accepted, house.snapshot)
        if accepted and written:
            return await self._async_update(playbook, accepted, written, house)
        return (
            offer.new(playbook, self._body(playbook)) if offer.is_news(playbook, answers) else None
        )

    async def _async_update(
        self, playbook: Playbook, accepted: Answer, rule: EntityRecord, house: selection.House
    ) -> Candidate | None:
        assert accepted.playbook is not None
        before, entry_id = accepted.playbook, accepted.entry_ids[0]
        # What was wrongly taken for a detector still sets it off, which an edit must end.
        if not playbook.in_role(Role.DETECT) and not selection.was_mistaken(before, house):
            raise RefusedError("playbook_no_detector", name=rule.name)
        outdated = self._is_outdated(accepted, playbook)
        is_same = playbook.used <= before.used and all(
            selection.is_late(name, house.snapshot) for name in before.used - playbook.used
        )
        if is_same and not outdated and not offer.to_tick(playbook, before):
            return None
        edit = await self._writer.async_preview_replace(entry_id, self._body(playbook))
        if _behaviour(edit.before) != _behaviour(accepted.written or {}):
            raise RefusedError("playbook_edited", name=rule.name)
        replaces = Replacement(
            entity_id=rule.entity_id,
            name=rule.name,
            entry_id=entry_id,
            before=edit.before,
            diff=edit.diff,
        )
        return offer.update(playbook, accepted, edit.after, replaces, outdated=outdated)

    def _is_outdated(self, accepted: Answer, playbook: Playbook) -> bool:
        """Tell whether the very targets that were accepted would be written otherwise now."""
        assert accepted.playbook is not None
        ways = {t.entity_id: t for t in playbook.targets if t.role in (Role.TELL, Role.SPEAKERS)}
        targets = tuple(
            replace(t, action=way.action, voice=way.voice)
            if (way := ways.get(t.entity_id)) and not way.skipped
            else t
            for t in accepted.playbook.targets
        )
        body, written = self._body(replace(playbook, targets=targets)), accepted.written or {}
        return any(written.get(key) != value for key, value in body.items())

    def _body(self, playbook: Playbook) -> dict[str, Any]:
        words = partial(render, self._hass)
        return automation.body(playbook, words, fahrenheit=self.fahrenheit)


def _automation(accepted: Answer, snapshot: Snapshot) -> EntityRecord | None:
    """Return the automation that an accept wrote, unless its owner has deleted it."""
    for entity in snapshot[ENTITIES].values():
        if entity.domain == "automation" and entity.unique_id in accepted.entry_ids:
            return None if entity.attributes.get("restored") else entity
    return None


def _now() -> float:
    return dt_util.utcnow().timestamp()


def _behaviour(config: Mapping[str, Any]) -> dict[str, Any]:
    """Return what an entry does. Its owner may rename or describe it freely."""
    return {key: value for key, value in config.items() if key not in ("alias", "description")}
