"""Designs a room's scenes on request, from the lights that their owner ticks."""

from collections.abc import Mapping
from itertools import chain
from typing import Any

from homeassistant.core import callback
from homeassistant.util import slugify

from ...automations.references import scenes_created_by
from ...base import clock
from ...base.errors import NotFoundError, RefusedError
from ...base.message import Message
from ...base.store.saving import saved_or_refused
from ...base.translation import render
from ...house.entities import name_of
from ...house.members import config_of, entities_of
from ...proposals.producer import Origin, PassHistory, async_write
from ...proposals.proposal import Proposal
from ...proposals.views import card_view
from ...runtime import Runtime
from ...writer.edit import Edit
from . import lights, moods
from .design import MOODS, Design
from .kind import SCENES
from .schedule_workflow import written_scenes
from .views import design_view


class Scenes:
    """The scene designer."""

    kind = SCENES

    def __init__(self, brain: Runtime) -> None:
        self._hass, self._offers, self._store = brain.hass, brain.offers, brain.offers.store
        self._writer, self._status, self._options = brain.writer, brain.status, brain.options

    @callback
    def rooms(self) -> list[Design]:
        """Return every room, with the lights that its scenes could set."""
        return lights.rooms(self._hass, self._options.protected_entities)

    def view(self, proposal: Proposal[Design]) -> dict[str, Any]:
        """Format a card of scenes."""
        design = design_view(self._hass, proposal.payload)
        return card_view(self._hass, proposal) | {"design": design}

    @saved_or_refused
    async def async_design(self, area_id: str) -> Proposal:
        """File four scenes for a room, in place of any that are waiting."""
        return await self._async_file(area_id, {})

    @saved_or_refused
    async def async_tick(self, proposal_id: str, entity_id: str, ticked: bool) -> Proposal:
        """Tick or untick one of a card's lights."""
        design: Design = self._store.get(proposal_id).payload
        for light in design.skipped:
            if light.entity_id == entity_id:
                raise RefusedError("playbook_cannot_tick", name=light.name, why=light.reason)
        if all(row.entity_id != entity_id for row in design.rows):
            raise NotFoundError("scenes_no_light", entity_id=entity_id)
        return await self._async_file(design.area_id, {entity_id: ticked})

    async def async_propose(self, history: PassHistory | None) -> None:
        """Design again any card that sets what is no room light."""
        if clock.doubt(self._hass):
            return
        for card in self._store.of(SCENES):
            if card.id in self._store.open and self._is_outdated(card.payload):
                try:
                    await self.async_design(card.payload.area_id)
                except (NotFoundError, RefusedError) as error:
                    await self._offers.async_withdraw(card.id, error.message)

    async def async_write(self, proposal: Proposal[Design], origin: Origin) -> Edit:
        """Add the scenes, unless too few lights are ticked."""
        if reason := moods.unready(len(proposal.payload.ticked)):
            raise RefusedError(reason)
        return await async_write(self._writer, proposal, origin)

    def _is_outdated(self, design: Design) -> bool:
        unquestioned = (row for row in design.ticked if not row.doubt)
        return not all(lights.verdict_on(self._hass, row.entity_id).is_sure for row in unquestioned)

    async def _async_file(self, area_id: str, ticks: Mapping[str, bool]) -> Proposal:
        room = lights.room(self._hass, area_id, self._options.protected_entities)
        if room is None:
            raise NotFoundError("scenes_unknown_area", area_id=area_id)
        key = moods.key_of(area_id)
        for answer, written in written_scenes(self._hass, self._store):
            if answer.key == key:
                names = tuple(name_of(self._hass, scene) for scene in written)
                raise RefusedError("scenes_exist", area=room.area, scenes=names)
        choices = {**self._store.ticks.get(key.subject, {}), **ticks}
        room = room.choosing(choices)
        if reason := moods.refusal(room):
            raise RefusedError(reason)
        if ticks:
            self._store.ticks[key.subject] = choices
        colors = {row.entity_id: lights.colors_of(self._hass, row.entity_id) for row in room.ticked}
        candidate = moods.candidate(room, self._free_names(room), colors)
        # It is never held back, since the room has no light that protection would refuse.
        await self._offers.async_offer(SCENES, [candidate], asked=True)
        self._status.changed()
        if card := next((p for p in self._store.of(SCENES) if p.key == key), None):
            return card
        raise NotFoundError("proposal_not_found")

    def _free_names(self, room: Design) -> list[str]:
        """Name the scenes after the room, and after brAIn too where such a name is taken."""
        hass = self._hass
        names = [
            render(hass, Message.of("scenes_name", area=room.area, mood=mood.label))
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
