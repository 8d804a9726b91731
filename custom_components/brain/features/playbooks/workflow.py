"""Offers emergency playbooks, and keeps the accepted ones true."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from homeassistant.util import dt as dt_util
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM

from ...automations.narrowing import announcement
from ...base.errors import BrainError, NotFoundError, RefusedError, UnreadableError
from ...base.message import Message
from ...base.store.saving import saved_or_refused
from ...base.translation import render
from ...checks.check import START_GRACE_SECONDS
from ...checks.snapshots import STARTED
from ...house.inventory import DEVICES, ENTITIES, INTEGRATIONS, EntityRecord
from ...house.snapshot import Snapshot
from ...proposals.answer import Answer
from ...proposals.producer import Origin, PassHistory, async_write
from ...proposals.proposal import Candidate, NearMiss, Proposal, Replacement
from ...proposals.views import card_view
from ...runtime import Runtime
from ...writer.edit import Edit
from . import automation, offer, reader, selection
from .kind import PLAYBOOK
from .playbook import Playbook, Role
from .views import playbook_view

_SECTIONS = (ENTITIES, DEVICES, INTEGRATIONS)


class Playbooks:
    """The playbook producer."""

    kind = PLAYBOOK

    def __init__(self, brain: Runtime) -> None:
        self._hass, self._writer, self._snapshots = brain.hass, brain.writer, brain.snapshots
        self._offers, self._store = brain.offers, brain.offers.store
        self._status, self._options = brain.status, brain.options
        self._proposing = asyncio.Lock()

    @property
    def fahrenheit(self) -> bool:
        """Tell whether the house's thermostats read in °F."""
        return self._hass.config.units is US_CUSTOMARY_SYSTEM

    def card(self, proposal_id: str) -> Playbook:
        """Return the playbook of an open proposal."""
        if not isinstance(playbook := self._store.get(proposal_id).payload, Playbook):
            raise RefusedError("playbook_not_one")
        return playbook

    def view(self, proposal: Proposal[Playbook]) -> dict[str, Any]:
        """Format a playbook's card."""
        playbook = playbook_view(self._hass, proposal.payload)
        return card_view(self._hass, proposal) | {"playbook": playbook}

    async def async_write(self, proposal: Proposal[Playbook], origin: Origin) -> Edit:
        """Add the playbook, or bring the accepted one up to date."""
        if not (proposal.replaces or proposal.payload.in_role(Role.DETECT)):
            raise RefusedError("playbook_tick_a_detector")
        return await async_write(self._writer, proposal, origin)

    def without(self, payload: Playbook, is_protected: Callable[[str], object]) -> Playbook:
        """Return a playbook that leaves some entities alone."""
        skipped = Message("playbook_skipped_protected")
        targets = (
            replace(t, skipped=skipped) if t.action and is_protected(t.entity_id) else t
            for t in payload.targets
        )
        return replace(payload, targets=tuple(targets))

    def announcement(self, payload: Playbook) -> str:
        """Return what its alarm says."""
        return announcement(self._body(payload))

    async def async_propose(self, history: PassHistory | None) -> None:
        """Bring the playbooks on the list up to date with the registries."""
        async with self._proposing:
            now = dt_util.utcnow().timestamp()
            # What is late after a start would look gone. Another pass follows within minutes.
            starting = self._hass.data.get(STARTED, 0) + START_GRACE_SECONDS > now
            if not (starting and (self._store.of(PLAYBOOK) or self._store.answers_of(PLAYBOOK))):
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
        candidates, refused = [], []
        for playbook in await hass.async_add_executor_job(selection.playbooks, house):
            ticks = self._store.ticks.get(playbook.emergency, {})
            try:
                if candidate := await self._async_candidate(playbook.choosing(ticks), house):
                    candidates.append(candidate)
            except BrainError as error:
                title = offer.TITLES[playbook.emergency]
                refused.append(NearMiss(entity_id="", title=title, reason=error.message))
        held = await self._offers.async_offer(PLAYBOOK, candidates)
        self._offers.near_misses[PLAYBOOK] = (*refused, *held)

    async def _async_candidate(
        self, playbook: Playbook, house: selection.House
    ) -> Candidate | None:
        emergency = playbook.emergency
        answers = [a for a in self._store.answers_of(PLAYBOOK) if a.payload.emergency is emergency]
        accepted = next((answer for answer in reversed(answers) if answer.edit_id), None)
        if accepted and (written := _automation(accepted, house.snapshot)):
            return await self._async_update(playbook, accepted, written, house)
        is_news = offer.is_news(playbook, answers)
        return offer.new(playbook, self._body(playbook)) if is_news else None

    async def _async_update(
        self,
        playbook: Playbook,
        accepted: Answer[Playbook],
        rule: EntityRecord,
        house: selection.House,
    ) -> Candidate | None:
        before, entry_id = accepted.payload, accepted.entry_ids[0]
        to_tick = offer.to_tick(playbook, before)
        can_detect = playbook.in_role(Role.DETECT) or to_tick & playbook.detectors
        # What was wrongly taken for a detector still sets it off, which an edit must end.
        if not can_detect and not selection.was_mistaken(before, house):
            raise RefusedError("playbook_no_detector", name=rule.name)
        outdated = self._is_outdated(accepted, playbook)
        is_same = playbook.used <= before.used and all(
            selection.is_late(name, house.snapshot) for name in before.used - playbook.used
        )
        if is_same and not outdated and not to_tick:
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

    def _is_outdated(self, accepted: Answer[Playbook], playbook: Playbook) -> bool:
        """Tell whether the very targets that were accepted would be written otherwise now."""
        ways = {t.entity_id: t for t in playbook.targets if t.role in (Role.TELL, Role.SPEAKERS)}
        targets = tuple(
            replace(t, action=way.action, voice=way.voice)
            if (way := ways.get(t.entity_id)) and not way.skipped
            else t
            for t in accepted.payload.targets
        )
        body, written = self._body(replace(playbook, targets=targets)), accepted.written or {}
        return any(written.get(key) != value for key, value in body.items())

    def _body(self, playbook: Playbook) -> dict[str, Any]:
        words = partial(render, self._hass)
        return automation.body(playbook, words, fahrenheit=self.fahrenheit)


def _automation(accepted: Answer[Playbook], snapshot: Snapshot) -> EntityRecord | None:
    """Return the automation that an accept wrote, unless its owner has deleted it."""
    for entity in snapshot[ENTITIES].values():
        if entity.domain == "automation" and entity.unique_id in accepted.entry_ids:
            return None if entity.attributes.get("restored") else entity
    return None


def _behaviour(config: Mapping[str, Any]) -> dict[str, Any]:
    """Return what an entry does. Its owner may rename or describe it freely."""
    return {key: value for key, value in config.items() if key not in ("alias", "description")}
