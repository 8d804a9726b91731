"""Offers emergency playbooks, and keeps the accepted ones true."""

import asyncio
from collections.abc import Mapping
from functools import partial
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM

from ..checks.check import START_GRACE_SECONDS
from ..errors import BrainError, NotFoundError, RefusedError, UnreadableError
from ..house import emergencies
from ..house.rules import loaded_rules
from ..messages import render
from ..model.answer import Answer
from ..model.options import Options
from ..model.playbook import Emergency, Playbook, Role
from ..model.proposal import Candidate, NearMiss, Producer, Proposal, Replacement
from ..model.rule import Rule
from ..model.sections.inventory import DEVICES, ENTITIES, INTEGRATIONS
from ..model.snapshot import Snapshot
from ..producers.playbooks import automation, offer, selection
from ..stores.proposals import ProposalStore
from ..writer import Writer
from .board import Board
from .offers import Offers
from .snapshots import Snapshots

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
        board: Board,
        options: Options,
    ) -> None:
        self._hass, self._store, self._writer, self._snapshots = hass, store, writer, snapshots
        self._offers, self._board, self._options = offers, board, options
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
            await self._async_offer({})

    async def async_tick(self, proposal_id: str, entity_id: str, ticked: bool) -> Proposal | None:
        """Tick or untick a target. An edit that then changes nothing leaves the list."""
        async with self._proposing:
            playbook = self.card(proposal_id)
            target = next((t for t in playbook.targets if t.entity_id == entity_id), None)
            if target is None:
                raise NotFoundError("playbook_no_target", entity_id=entity_id)
            if target.skipped:
                raise RefusedError("playbook_cannot_tick", name=target.name, why=target.skipped)
            if not playbook.choosing({entity_id: ticked}).in_role(Role.DETECT):
                raise RefusedError("playbook_last_detector")
            await self._async_offer({playbook.emergency: {entity_id: ticked}})
        self._board.changed()
        return self._store.open.get(proposal_id)

    async def _async_offer(self, ticks: dict[Emergency, dict[str, bool]]) -> None:
        hass, options = self._hass, self._options
        snapshot = await self._snapshots.async_take(_SECTIONS)
        if reason := snapshot.obstacle(_SECTIONS):
            raise UnreadableError(reason)
        house = selection.House(
            snapshot=snapshot,
            reach=emergencies.reaches(hass),
            protected=options.protected_entities,
            notifiers=emergencies.notifiers(hass, options.notify_service),
        )
        candidates, refused = [], []
        for found in await hass.async_add_executor_job(selection.playbooks, house):
            try:
                candidate = await self._async_candidate(
                    found, ticks.get(found.emergency, {}), snapshot
                )
            except BrainError as error:
                title, detector = offer.TITLES[found.emergency], min(found.detectors)
                refused.append(NearMiss(entity_id=detector, title=title, reason=error.message))
            else:
                candidates += [candidate] if candidate else []
        held = await self._offers.async_offer(Producer.PLAYBOOK, candidates)
        self._board.refused_playbooks = (*refused, *held)

    async def _async_candidate(
        self, found: Playbook, ticks: dict[str, bool], snapshot: Snapshot
    ) -> Candidate | None:
        def is_about_it(item: Answer | Proposal) -> bool:
            return item.playbook is not None and item.playbook.emergency is found.emergency

        answers = list(filter(is_about_it, self._store.answers))
        accepted = next((answer for answer in reversed(answers) if answer.edit_id), None)
        choices: dict[str, bool] = {}
        for earlier in (accepted, *filter(is_about_it, self._store.open.values())):
            choices |= earlier.playbook.choices if earlier and earlier.playbook else {}
        playbook = found.choosing(choices | ticks)
        if not playbook.in_role(Role.DETECT):
            playbook = found.choosing(choices | dict.fromkeys(found.detectors, True))
        rules = loaded_rules(self._hass).values() if accepted else ()
        rule = next((r for r in rules if accepted and r.entry_id in accepted.entry_ids), None)
        if accepted and rule:
            return await self._async_update(playbook, accepted, rule, snapshot)
        return (
            offer.new(playbook, self._body(playbook)) if offer.is_news(playbook, answers) else None
        )

    async def _async_update(
        self, playbook: Playbook, accepted: Answer, rule: Rule, snapshot: Snapshot
    ) -> Candidate | None:
        assert accepted.playbook is not None
        assert rule.entry_id is not None
        # What is only late, after a start or while its integration retries, is not gone.
        starting = snapshot.started and snapshot.now - snapshot.started < START_GRACE_SECONDS
        gone = {
            name
            for name in accepted.playbook.used - playbook.used
            if not starting and not _is_late(name, snapshot)
        }
        if not gone and playbook.used <= accepted.playbook.used:
            return None
        edit = await self._writer.async_preview_replace(rule.entry_id, self._body(playbook))
        if _behaviour(edit.before) != _behaviour(accepted.written or {}):
            raise RefusedError("playbook_edited", name=rule.name)
        replaces = Replacement(
            entity_id=rule.entity_id,
            name=rule.name,
            entry_id=rule.entry_id,
            before=edit.before,
            diff=edit.diff,
        )
        return offer.update(playbook, accepted, edit.after, replaces)

    def _body(self, playbook: Playbook) -> dict[str, Any]:
        words = partial(render, self._hass)
        return automation.body(playbook, words, fahrenheit=self.fahrenheit)


def _is_late(entity_id: str, snapshot: Snapshot) -> bool:
    entity = snapshot[ENTITIES].get(entity_id)
    if entity is None or entity.disabled:
        return False
    entry = snapshot[INTEGRATIONS].get(entity.entry_id or "")
    return entry is not None and not entry.disabled and entry.state != "loaded"


def _behaviour(config: Mapping[str, Any]) -> dict[str, Any]:
    """Return what an entry does. Its owner may rename or describe it freely."""
    return {key: value for key, value in config.items() if key not in ("alias", "description")}
