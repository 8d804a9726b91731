"""Carries what brAIn knows of an entity over to its new id. The user's files are not touched."""

import asyncio
from collections import deque
from collections.abc import Sequence
from typing import Final, Protocol

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.signal_type import SignalType

from .base.listeners import Listeners
from .base.renaming import Rename
from .base.status import BrainStatus
from .const import DOMAIN
from .proposals.store import ProposalStore
from .writer import Writer

_HEARD: Final = SignalType[()](f"{DOMAIN}_renamed")
_WAITING: Final = HassKey[deque[Rename]](f"{DOMAIN}_renames")


class _Holder(Protocol):
    def rename(self, rename: Rename) -> bool:
        """Give an entity its new id, and tell whether that leaves anything to save."""

    async def async_save(self) -> None:
        """Write the file."""


@callback
def listen(hass: HomeAssistant) -> None:
    """Hear renames from now on. A device's come in a burst, which may span a reload."""
    waiting = hass.data[_WAITING] = deque()

    @callback
    def on_update(event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        data = event.data
        if data["action"] != "update" or "old_entity_id" not in data:
            return
        rename = Rename(data["old_entity_id"], data["entity_id"])
        for entry in hass.config_entries.async_entries(DOMAIN):
            waiting.append(rename)
            changed = hass.config_entries.async_update_entry(
                entry, options=rename.options(entry.options)
            )
            # A protected entity must not wait for a pass to end.
            if changed and not entry.disabled_by:
                hass.config_entries.async_schedule_reload(entry.entry_id)
            else:
                async_dispatcher_send(hass, _HEARD)

    hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, on_update)


@callback
def is_pending(hass: HomeAssistant, entity_id: str) -> bool:
    """Tell whether an entity has a new id that the stores have yet to learn."""
    return any(rename.old == entity_id for rename in hass.data[_WAITING])


class Renames:
    """Applies renames to the stores in order, between passes: a pass works on copies."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        holders: Sequence[_Holder],
        proposals: ProposalStore,
        writer: Writer,
        status: BrainStatus,
    ) -> None:
        self._hass, self._entry, self._status = hass, entry, status
        self._holders, self._proposals, self._writer = (*holders, proposals), proposals, writer
        # Told before any is applied: what was learnt goes by id, and two may have swapped theirs.
        self.heard = Listeners[[]]()

    @callback
    def start(self) -> None:
        """Apply those that were heard meanwhile, and each later one."""
        self._entry.async_on_unload(async_dispatcher_connect(self._hass, _HEARD, self._follow_soon))
        self._follow_soon()

    @callback
    def _follow_soon(self) -> None:
        self._entry.async_create_task(self._hass, self._async_follow(), "brain renames")

    async def _async_follow(self) -> None:
        async with self._status.passing:
            waiting, changed = self._hass.data[_WAITING], set[_Holder]()
            if waiting:
                await self.heard.async_tell()
            while waiting:
                rename = waiting.popleft()
                changed.update([holder for holder in self._holders if holder.rename(rename)])
                if self._proposals.keep_for_undo(rename, self._writer.edits):
                    changed.add(self._proposals)
                await asyncio.sleep(0)
            for holder in changed:
                await holder.async_save()
            if changed:
                self._status.changed()
