"""Holds what brAIn has already written or offered against the protected entities."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any, Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_COMPONENT_LOADED, EVENT_STATE_CHANGED, STATE_ON
from homeassistant.core import CoreState, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.restore_state import RestoreStateData
from homeassistant.helpers.start import async_at_started

from ...base.errors import BrainError, NotFoundError, RefusedError
from ...base.listeners import Listeners
from ...base.message import Message
from ...base.options import Options
from ...base.patterns import matches
from ...base.status import BrainStatus
from ...house.entities import name_of
from ...house.reach import ProtectedReach
from ...writer import Writer
from ..offers import Offers
from ..producer import ListsEntries
from ..workflow import Proposals
from . import issues
from .narrowing import Narrowing
from .own_entries import OwnEntry, own_entries
from .store import ProtectionStore, Step, Taken

_HOLDERS: Final = ("automation.", "scene.", "script.")


class Protection:
    """Switches automations off, narrows playbooks and scenes, and withdraws cards."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        *,
        store: ProtectionStore,
        proposals: Proposals,
        writer: Writer,
        offers: Offers,
        status: BrainStatus,
        options: Options,
    ) -> None:
        self._hass, self._entry, self._status = hass, entry, status
        self._store, self._proposals, self._writer = store, proposals, writer
        self._offers = offers
        # Told at each review how to tell a protected entity.
        self.reviewed = Listeners[Callable[[str], object]]()
        self._patterns = options.protected_entities
        self._narrowing = Narrowing(hass, offers.store, proposals, writer)
        self._reviewing, self._is_due, self._is_stopped = asyncio.Lock(), False, False
        # Why each entry that is stuck could not be rewritten.
        self._obstacles: dict[str, Message] = {}

    @callback
    def start(self) -> None:
        """Look before Core attaches any trigger, and whenever what an entry reaches may change."""
        bus, on_unload = self._hass.bus, self._entry.async_on_unload
        on_unload(self._stop)
        on_unload(bus.async_listen(EVENT_STATE_CHANGED, self._review_soon, _changes_reach))
        on_unload(bus.async_listen(EVENT_COMPONENT_LOADED, self._review_soon, _is_automation))
        on_unload(bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._review_soon, _moves))
        on_unload(bus.async_listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, self._review_soon, _moves))
        self._review_soon(None)
        on_unload(async_at_started(self._hass, self._review_soon))

    @callback
    def _stop(self) -> None:
        self._is_stopped = True
        issues.show(self._hass, {})

    def taken(self, issue_id: str) -> dict[str, Taken]:
        """Return what a repair tells of, by the entries' ids."""
        if taken := issues.grouped(self._store.data.taken).get(issue_id):
            return taken
        raise NotFoundError("protection_settled")

    async def async_review(self, *, retry: bool = True) -> None:
        """See to it that nothing of brAIn's acts on a protected entity, or offers to."""
        async with self._reviewing:
            if self._is_stopped:
                return
            self._is_due = False
            data = self._store.data
            before = dict(data.taken), data.reviewed
            if retry:
                self._obstacles.clear()
            try:
                await self._async_review()
            finally:
                if not self._is_stopped:
                    issues.show(self._hass, data.taken)
                if before != (data.taken, data.reviewed):
                    await self._store.async_save()

    async def async_settle(self, issue_id: str) -> None:
        """Remove what was switched off, try again what is stuck, or take note of the rest."""
        for entry_id, taken in self.taken(issue_id).items():
            if taken.step is Step.STOPPED:
                await self._async_remove(entry_id, taken)
            if taken.step is not Step.STUCK:
                self._store.data.taken.pop(entry_id, None)
        stuck = issues.grouped(self._store.data.taken).get(issue_id, {})
        await self._store.async_save()
        await self.async_review()
        if reason := next(filter(None, map(self._obstacles.get, stuck)), None):
            raise RefusedError(reason)

    @callback
    def _review_soon(self, _: object) -> None:
        if not self._is_due:
            self._is_due = True
            review = self.async_review(retry=False)
            self._entry.async_create_task(self._hass, review, "brain protection", eager_start=False)

    async def _async_review(self) -> None:
        hass, data = self._hass, self._store.data
        await self._narrowing.async_follow_journal()
        protected = ProtectedReach(hass, self._patterns)
        # All are judged first: a schedule reaches a light through scenes that are about to change.
        found = [
            (e, self._barred(e, protected)) for e in own_entries(hass, self._proposals.answers)
        ]
        cards = {
            card.id: {e for config in card.configs for e in protected.of(card.kind.domain, config)}
            for card in self._proposals.listed()
        }
        for entry, barred in found:
            if barred and entry.domain == "automation" and not entry.raises_alarm:
                await self._async_stop(entry, barred)
        await self._async_withdraw(cards)
        await self.reviewed.async_tell(protected.of_entity)
        if hass.state is not CoreState.running:
            return
        for entry, barred in found:
            if barred and (entry.domain == "scene" or entry.raises_alarm):
                await self._async_narrow(entry, barred)
        standing = {entry.entry_id for entry, barred in found if self._stands(entry, barred)}
        data.taken = {
            entry_id: taken
            for entry_id, taken in data.taken.items()
            if entry_id in standing or self._is_reloading(entry_id, taken, found)
        }
        data.reviewed = self._patterns

    def _barred(self, entry: OwnEntry, protected: ProtectedReach) -> set[str]:
        """Return the protected entities that an entry acts on.

        A step that its owner added for an entity that was protected already is theirs to keep.
        """
        reached, data = protected.of(entry.domain, entry.config), self._store.data
        written = entry.as_written(self._writer.edits, self._offers.store) if reached else None
        if written is None:
            return reached
        ours = protected.of(entry.domain, written)
        if taken := data.taken.get(entry.entry_id):
            ours.update(taken.entity_ids)
        earlier = self._patterns if data.reviewed is None else data.reviewed
        return {name for name in reached if name in ours or not matches(name, earlier)}

    async def _async_stop(self, entry: OwnEntry, barred: set[str]) -> None:
        # At a start, Core adds the automations before their actions.
        if not self._hass.services.has_service("automation", "turn_off"):
            return
        state = self._hass.states.get(entry.entity_id)
        if state and (state.state == STATE_ON or state.attributes.get("current")):
            # This also ends a run that is waiting to act.
            target = {"entity_id": entry.entity_id}
            await self._hass.services.async_call("automation", "turn_off", target, blocking=True)
            self._note(entry, Step.STOPPED, barred)
            # Left alone, Core stores that it is off only every quarter of an hour.
            await RestoreStateData.async_save_persistent_states(self._hass)

    async def _async_narrow(self, entry: OwnEntry, barred: set[str]) -> None:
        if entry.entry_id in self._obstacles:
            return
        try:
            await self._narrowing.async_narrow(entry, barred)
        except BrainError as error:
            self._obstacles[entry.entry_id] = error.message
            self._note(entry, Step.STUCK, barred)
        else:
            self._note(entry, Step.NARROWED, barred)
            self._status.changed()

    async def _async_withdraw(self, cards: Mapping[str, set[str]]) -> None:
        for card_id, barred in cards.items():
            if barred:
                names = tuple(name_of(self._hass, entity_id) for entity_id in sorted(barred))
                reason = Message.of("withdrawn_protected", names=names)
                await self._offers.async_withdraw(card_id, reason)
                self._status.changed()

    async def _async_remove(self, entry_id: str, taken: Taken) -> None:
        for producer in self._proposals.producers.values():
            if isinstance(producer, ListsEntries) and await producer.async_remove_entry(entry_id):
                return
        entry = await self._writer.async_entry(taken.domain, entry_id)
        await self._writer.async_remove(
            taken.domain, entry_id, expected=entry, title=taken.name, origin={}
        )
        self._status.changed()

    def _note(self, entry: OwnEntry, step: Step, barred: set[str]) -> None:
        self._store.data.taken[entry.entry_id] = Taken(
            step=step, domain=entry.domain, name=entry.name, entity_ids=tuple(sorted(barred))
        )

    def _stands(self, entry: OwnEntry, barred: set[str]) -> bool:
        """Tell whether there is still something to say about an entry."""
        if (taken := self._store.data.taken.get(entry.entry_id)) is None:
            return False
        if barred or taken.step is Step.STUCK:
            return bool(barred)
        is_back = taken.step is Step.STOPPED and self._hass.states.is_state(
            entry.entity_id, STATE_ON
        )
        return not is_back and any(matches(name, self._patterns) for name in taken.entity_ids)

    def _is_reloading(
        self, entry_id: str, taken: Taken, found: list[tuple[OwnEntry, set[str]]]
    ) -> bool:
        """Tell an entry that Core has unloaded for the moment from one that has been deleted."""
        platform = "automation" if taken.domain == "automation" else "homeassistant"
        registered = er.async_get(self._hass).async_get_entity_id(taken.domain, platform, entry_id)
        return bool(registered) and all(entry.entry_id != entry_id for entry, _ in found)


@callback
def _changes_reach(data: EventStateChangedData) -> bool:
    """Tell whether an automation, script or scene has come up, or a group has other members."""
    old, new = data["old_state"], data["new_state"]
    if data["entity_id"].startswith(_HOLDERS):
        if old is None or new is None or old.state == "unavailable":
            return True
        return new.domain == "automation" and (old.state, new.state) == ("off", STATE_ON)
    members = new.attributes.get("entity_id") if new else None
    return bool(members) and (old is None or old.attributes.get("entity_id") != members)


@callback
def _is_automation(data: Mapping[str, Any]) -> bool:
    return bool(data["component"] == "automation")


@callback
def _moves(data: Mapping[str, Any]) -> bool:
    return not {"area_id", "labels", "entity_id"}.isdisjoint(data.get("changes", ()))
