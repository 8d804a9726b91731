"""Offers a schedule once a room's scenes exist, and mends one that would light a dark room."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
import logging
from typing import Any, Final

from homeassistant.components.automation import automations_with_entity
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar

from ...automations.config import trigger_kind, triggers_of
from ...base import clock
from ...base.errors import BrainError, RefusedError
from ...base.message import Message
from ...base.states import domain_of
from ...checks.bedtime.rhythm import RHYTHM, Rhythm
from ...house.entities import name_of
from ...house.members import config_of, entities_of
from ...proposals.answer import Answer
from ...proposals.producer import Origin, PassHistory, async_write
from ...proposals.proposal import Candidate, Proposal, Replacement
from ...proposals.store import ProposalStore
from ...proposals.trial import Trial
from ...proposals.views import card_view
from ...runtime import Runtime
from ...writer.edit import Edit
from . import lamps as scene_lamps
from . import lit as scenes_lit
from . import moods, schedule
from .design import MOODS, Lamp
from .kind import SCENES, SCHEDULE

_LOGGER = logging.getLogger(__name__)

_TIMED: Final = ("schedule", "sun", "time")


def written_scenes(hass: HomeAssistant, store: ProposalStore) -> list[tuple[Answer, list[str]]]:
    """Return each accepted design that has scenes left, with those in mood order."""
    loaded = _loaded(hass, "scene")
    return [
        (answer, left)
        for answer in store.answers_of(SCENES)
        if (left := [loaded[entry_id] for entry_id in answer.entry_ids if entry_id in loaded])
    ]


class SceneSchedules:
    """The producer of scene schedules."""

    kind = SCHEDULE

    def __init__(self, brain: Runtime) -> None:
        self._hass, self._offers, self._store = brain.hass, brain.offers, brain.offers.store
        self._snapshots, self._status, self._writer = brain.snapshots, brain.status, brain.writer
        self._proposing = asyncio.Lock()

    def view(self, proposal: Proposal[None]) -> dict[str, Any]:
        """Format a schedule's card."""
        return card_view(self._hass, proposal)

    async def async_propose(self, history: PassHistory | None) -> None:
        """End the trials whose week is over, and bring the cards up to date."""
        if not clock.doubt(self._hass):
            await self._offers.async_grade(SCHEDULE, _async_count_down)
            await self._async_offer()

    async def _async_offer(self) -> None:
        """Offer a schedule for each room whose four scenes exist, and withdraw any other."""
        async with self._proposing:
            candidates = [*await self._async_updates(), *await self._async_schedules()]
            listed = self._store.of(SCHEDULE)
            keys = {candidate.key for candidate in candidates}
            for card in listed:
                # A trial otherwise keeps its card, which could no longer be accepted.
                if card.trial and (card.key not in keys or self._misreads(card)):
                    await self._offers.async_withdraw(card.id, self._why_withdrawn(card))
            if candidates or listed:
                await self._offers.async_offer(SCHEDULE, candidates)

    async def async_write(self, proposal: Proposal[None], origin: Origin) -> Edit:
        """Write a schedule, unless it has become needless since the last pass."""
        if not proposal.replaces and (reason := self._obsolete(proposal.entity_ids)):
            raise RefusedError(reason)
        return await async_write(self._writer, proposal, origin)

    async def async_follow(self, edit: Edit) -> None:
        """Bring the cards up to date as soon as scenes or a schedule have been written."""
        is_schedule = any(a.edit_id == edit.id for a in self._store.answers_of(SCHEDULE))
        if not (is_schedule or any(domain_of(name) == "scene" for name in edit.entity_ids)):
            return
        try:
            await self._async_offer()
        # The edit stands whatever happens here, and the next pass tries again and reports.
        except Exception:
            _LOGGER.exception("The scene schedules could not be worked out")
        self._status.changed()

    async def _async_schedules(self) -> list[Candidate]:
        if not self._written():
            return []
        snapshot = await self._snapshots.async_take([RHYTHM])
        rhythm = snapshot.obstacle([RHYTHM]) or snapshot[RHYTHM]
        return [c for found in self._written() if (c := self._schedule(*found, rhythm))]

    def _schedule(
        self, design: Answer, written: list[str], rhythm: Rhythm | Message
    ) -> Candidate | None:
        if self._obsolete(written):
            return None
        lamps = self._lamps(design, written)
        # A hub that is not up yet must not end a trial.
        lit = scenes_lit.lit([lamp for lamp in lamps if lamp.is_provided]) or scenes_lit.lit(lamps)
        if lit is None:
            return None
        area = self._area(design)
        name = area.name if area else str(design.title.params["area"])
        key = schedule.key_of(design.proposal_id)
        return schedule.schedule(key, name, written, lit, rhythm)

    async def _async_updates(self) -> list[Candidate]:
        updates = []
        for design, written in self._written():
            try:
                if update := await self._async_update(design, written):
                    updates.append(update)
            except BrainError as error:
                # Its owner has moved it out of the writer's reach, which stops no other room's.
                _LOGGER.warning("A scene schedule cannot be brought up to date: %s", error)
        return updates

    async def _async_update(self, design: Answer, written: list[str]) -> Candidate | None:
        hass, key = self._hass, schedule.key_of(design.proposal_id)
        entry_ids = [name for a in self._store.answers if a.key == key for name in a.entry_ids]
        loaded = _loaded(hass, "automation")
        if (entry_id := next((name for name in entry_ids if name in loaded), None)) is None:
            return None
        rule, lamps = loaded[entry_id], self._lamps(design, written)
        config = config_of(hass, rule) or {}
        if not (misread := scenes_lit.misread(config.get("conditions"), lamps)):
            return None
        # What is loaded has its secrets filled in, so the change is made to the file's entry.
        entry = (await self._writer.async_preview_replace(entry_id, config)).before
        body = {**entry, "conditions": scenes_lit.mended(entry.get("conditions"), lamps)}
        edit = await self._writer.async_preview_replace(entry_id, body)
        replaces = Replacement(
            entity_id=rule,
            name=name_of(hass, rule),
            entry_id=entry_id,
            before=edit.before,
            diff=edit.diff,
        )
        last = next(a for a in reversed(self._store.answers) if entry_id in a.entry_ids)
        return schedule.update(last.proposal_id, misread, edit.after, replaces)

    def _misreads(self, card: Proposal) -> bool:
        return any(
            scenes_lit.misread(card.config.get("conditions"), self._lamps(design, written))
            for design, written in self._written()
            if card.key == schedule.key_of(design.proposal_id)
        )

    def _why_withdrawn(self, card: Proposal) -> Message:
        if card.replaces:
            return Message("withdrawn_schedule_changed")
        return self._obsolete(card.entity_ids) or Message("withdrawn_room_unlit")

    def _obsolete(self, written: Sequence[str]) -> Message | None:
        """Say why some scenes need no schedule: one has gone, or automations see to all four."""
        hass = self._hass
        loaded = {scene.entity_id for scene in entities_of(hass, "scene")}
        if len(loaded.intersection(written)) < len(MOODS):
            return Message("withdrawn_scene_deleted")
        users = [set(automations_with_entity(hass, scene)) for scene in written]
        timed = [set(filter(self._is_timed, own)) for own in users]
        rules = set.intersection(*users) or (set.union(*timed) if all(timed) else ())
        names = tuple(sorted(name_of(hass, rule) for rule in rules))
        return Message.of("withdrawn_scenes_automated", names=names) if names else None

    def _is_timed(self, automation: str) -> bool:
        triggers = triggers_of(config_of(self._hass, automation) or {})
        return any(trigger_kind(trigger).partition(".")[0] in _TIMED for trigger in triggers)

    def _lamps(self, design: Answer, written: list[str]) -> list[Lamp]:
        if (night := _loaded(self._hass, "scene").get(design.entry_ids[-1])) is None:
            return []
        area, ticks = self._area(design), self._store.ticks.get(design.key.subject, {})
        return scene_lamps.lamps(self._hass, written, night, area.id if area else None, ticks)

    def _area(self, design: Answer) -> ar.AreaEntry | None:
        areas = ar.async_get(self._hass).async_list_areas()
        return next((area for area in areas if moods.key_of(area.id) == design.key), None)

    def _written(self) -> list[tuple[Answer, list[str]]]:
        return written_scenes(self._hass, self._store)


async def _async_count_down(_: Proposal[None], trial: Trial) -> Trial:
    """Let the week pass. No press can be compared with a schedule."""
    return replace(trial, finished=clock.now() >= trial.ends)


def _loaded(hass: HomeAssistant, domain: str) -> dict[str | None, str]:
    return {entity.unique_id: entity.entity_id for entity in entities_of(hass, domain)}
