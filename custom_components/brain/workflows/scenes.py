"""Designs a room's scenes on request, and offers their schedule once they exist."""

import asyncio
from collections.abc import Sequence
from itertools import chain
import logging
from typing import Final

from homeassistant.components.automation import automations_with_entity
from homeassistant.const import ATTR_RESTORED
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.util import slugify

from ..automations.config import trigger_kind, triggers_of
from ..automations.references import scenes_created_by
from ..errors import NotFoundError, RefusedError
from ..house import lights
from ..house.entities import name_of
from ..house.members import config_of, entities_of, states_in_scene
from ..messages import render
from ..model.answer import Answer
from ..model.edit import Edit
from ..model.message import Message
from ..model.options import Options
from ..model.proposal import Candidate, Producer, Proposal
from ..model.scenes import MOODS, Room
from ..model.sections.rhythm import RHYTHM, Rhythm
from ..model.states import domain_of
from ..producers import scenes, scenes_schedule
from ..stores.proposals import ProposalStore
from .board import Board
from .offers import Offers
from .saving import saved_or_refused
from .snapshots import Snapshots

_LOGGER = logging.getLogger(__name__)

_TIMED: Final = ("schedule", "sun", "time")


class Scenes:
    """The scene designer."""

    def __init__(
        self,
        hass: HomeAssistant,
        *,
        store: ProposalStore,
        offers: Offers,
        snapshots: Snapshots,
        board: Board,
        options: Options,
    ) -> None:
        self._hass, self._store, self._offers = hass, store, offers
        self._snapshots, self._board, self._options = snapshots, board, options
        self._proposing = asyncio.Lock()

    @callback
    def rooms(self) -> list[Room]:
        """Return every room, with the lights that its scenes would set."""
        return lights.rooms(self._hass, self._options.protected_entities)

    @saved_or_refused
    async def async_design(self, area_id: str) -> Proposal:
        """File four scenes for a room, in place of any that are waiting."""
        room = lights.room(self._hass, area_id, self._options.protected_entities)
        if room is None:
            raise NotFoundError("scenes_unknown_area", area_id=area_id)
        key = scenes.key_of(area_id)
        for answer, written in self._written():
            if answer.key == key:
                names = tuple(name_of(self._hass, scene) for scene in written)
                raise RefusedError("scenes_exist", area=room.name, scenes=names)
        if reason := scenes.refusal(room):
            raise RefusedError(reason)
        candidate = scenes.design(room, self._free_names(room))
        if held := await self._offers.async_offer(Producer.SCENES, [candidate], asked=True):
            raise RefusedError(held[0].reason)
        self._board.changed()
        if card := next((p for p in self._store.of(Producer.SCENES) if p.key == key), None):
            return card
        raise NotFoundError("proposal_not_found")

    async def async_propose(self) -> None:
        """Offer a schedule for each room whose four scenes exist, and withdraw any other."""
        async with self._proposing:
            store, candidates = self._store, await self._async_schedules()
            listed = store.of(Producer.SCENE_SCHEDULE)
            keys = {candidate.key for candidate in candidates}
            for card in listed:
                # A trial otherwise keeps its card, which could no longer be accepted.
                if card.trial and card.key not in keys:
                    reason = self._obsolete(card.entity_ids) or Message("withdrawn_room_unlit")
                    await self._offers.async_withdraw(card.id, reason)
            if candidates or listed:
                await self._offers.async_offer(Producer.SCENE_SCHEDULE, candidates)

    def require_wanted(self, proposal: Proposal) -> None:
        """Refuse to accept a schedule that has become needless since the last pass."""
        is_schedule = proposal.producer is Producer.SCENE_SCHEDULE
        if is_schedule and (reason := self._obsolete(proposal.entity_ids)):
            raise RefusedError(reason)

    async def async_follow(self, edit: Edit) -> None:
        """Offer or withdraw a schedule as soon as scenes have been written or taken out."""
        if not any(domain_of(entity_id) == "scene" for entity_id in edit.entity_ids):
            return
        try:
            await self.async_propose()
        # The edit stands whatever happens here, and the next pass tries again and reports.
        except Exception:
            _LOGGER.exception("The scene schedules could not be worked out")
        self._board.changed()

    async def _async_schedules(self) -> list[Candidate]:
        if not self._written():
            return []
        snapshot = await self._snapshots.async_take([RHYTHM])
        rhythm = snapshot.obstacle([RHYTHM]) or snapshot[RHYTHM]
        return [c for found in self._written() if (c := self._schedule(*found, rhythm))]

    def _schedule(
        self, answer: Answer, written: list[str], rhythm: Rhythm | Message
    ) -> Candidate | None:
        if self._obsolete(written):
            return None
        areas = ar.async_get(self._hass).async_list_areas()
        area = next((area for area in areas if scenes.key_of(area.id) == answer.key), None)
        if not (watched := self._watched(written, area)):
            return None
        name = area.name if area else str(answer.title.params["area"])
        key = scenes_schedule.key_of(answer.proposal_id)
        return scenes_schedule.schedule(key, name, written, watched, rhythm)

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

    def _watched(self, written: list[str], area: ar.AreaEntry | None) -> list[str]:
        """Return the lights that show whether the room is lit."""
        hass = self._hass
        # The scenes are the user's to edit, so they may by now set a light in another room.
        members = [list(states_in_scene(hass, scene) or ()) for scene in written]
        own = lights.lights_in(hass, area.id) if area else set(members[0]).intersection(*members)
        states = [
            state
            for member in dict.fromkeys(chain(*members))
            if member in own and domain_of(member) == "light" and (state := hass.states.get(member))
        ]
        provided = [state for state in states if not state.attributes.get(ATTR_RESTORED)]
        # A hub that is not up yet must not end a trial.
        return [state.entity_id for state in provided or states]

    def _written(self) -> list[tuple[Answer, list[str]]]:
        """Return each accepted design that has scenes left, with those in mood order."""
        loaded = {scene.unique_id: scene.entity_id for scene in entities_of(self._hass, "scene")}
        return [
            (answer, left)
            for answer in self._store.answers
            if answer.producer is Producer.SCENES
            and (left := [loaded[entry_id] for entry_id in answer.entry_ids if entry_id in loaded])
        ]

    def _free_names(self, room: Room) -> list[str]:
        """Name the scenes after the room, and after brAIn too where such a name is taken."""
        hass = self._hass
        names = [
            render(hass, Message.of("scenes_name", area=room.name, mood=mood.label))
            for mood in MOODS
        ]
        taken = {slugify(str(state.name)) for state in hass.states.async_all("scene")}
        taken.update(slugify(str(scene.name)) for scene in entities_of(hass, "scene"))
        # `scene.create` does nothing once a lasting scene has the entity id of its snapshot.
        for entity in chain(entities_of(hass, "automation"), entities_of(hass, "script")):
            created = scenes_created_by(config_of(hass, entity.entity_id) or {})
            taken.update(scene.removeprefix("scene.") for scene in created)
        if taken.isdisjoint(map(slugify, names)):
            return names
        return [render(hass, Message.of("scenes_name_ours", name=name)) for name in names]
