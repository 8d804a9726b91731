"""Notices that a one-off has fired, and sees to it that a crash cannot arm it again."""

import asyncio
from dataclasses import replace
from typing import Final

from homeassistant.const import EVENT_STATE_CHANGED, STATE_OFF, STATE_ON
from homeassistant.core import Event, EventStateChangedData, callback
from homeassistant.helpers.restore_state import RestoreStateData

from ...runtime import Runtime
from . import firings
from .one_off import OneOff, Status
from .store import OneOffStore

_WORKING: Final = frozenset({STATE_ON, STATE_OFF})


class OneOffWatch:
    """Keeps the rows in step with their automations. Core does the running."""

    def __init__(self, brain: Runtime, store: OneOffStore) -> None:
        self._hass, self._entry, self._status = brain.hass, brain.entry, brain.status
        self._store = store
        self._looking = asyncio.Lock()

    @callback
    def start(self) -> None:
        """Look now, which at a start is before Core attaches any trigger, and on each change."""
        self._entry.async_on_unload(
            self._hass.bus.async_listen(EVENT_STATE_CHANGED, self._on_change, _is_automation)
        )
        self._look_soon(loaded=True)

    async def async_look(self, *, loaded: bool = False, switched: bool = False) -> None:
        """Update every written row, perhaps just after Core has `loaded` or `switched` one."""
        async with self._looking:
            if loaded:
                await self._async_disarm_forgotten()
            before = self._written()
            for row in before:
                await self._async_update(row.id)
            self._status.changed()
            if changed := self._written() != before:
                await self._store.async_save()
            if changed or switched:
                # Left alone, Core stores what is on and off every quarter of an hour.
                await RestoreStateData.async_save_persistent_states(self._hass)

    def _written(self) -> list[OneOff]:
        return self._store.of(Status.ARMED, Status.FIRED)

    async def _async_disarm_forgotten(self) -> None:
        for row in self._written():
            seen = firings.automation_state(self._hass, row.entry_id)
            if seen and row.is_forgotten(seen):
                # A run that is under way may finish.
                data = {"entity_id": seen.entity_id, "stop_actions": False}
                await self._hass.services.async_call("automation", "turn_off", data, blocking=True)

    async def _async_update(self, one_off_id: str) -> None:
        """Update a row, unless it has just been removed or its automation cannot be seen."""
        rows = self._store.data.rows
        row = rows.get(one_off_id)
        if row is None or (seen := firings.automation_state(self._hass, row.entry_id)) is None:
            return
        row = replace(row, entity_id=seen.entity_id)
        if (fired_at := row.new_firing(seen)) is not None:
            unreached = firings.unreached(self._hass, row.written, fired_at)
            row = replace(
                row, status=Status.FIRED, fired_at=fired_at, error=None, unreached=unreached
            )
        rows[row.id] = row
        if row.fired_at is not None and row.error is None:
            error = await firings.async_error_since(self._hass, row.entry_id, row.fired_at)
            if rows.get(row.id) is row:
                rows[row.id] = replace(row, error=error)

    @callback
    def _on_change(self, event: Event[EventStateChangedData]) -> None:
        old, new = event.data["old_state"], event.data["new_state"]
        ours = {row.entry_id for row in self._written()}
        if any(state and state.attributes.get("id") in ours for state in (old, new)):
            was, now = old and old.state, new and new.state
            self._look_soon(loaded=was not in _WORKING, switched={was, now} == _WORKING)

    def _look_soon(self, *, loaded: bool, switched: bool = False) -> None:
        look = self.async_look(loaded=loaded, switched=switched)
        self._entry.async_create_task(self._hass, look, "brain one-offs", eager_start=False)


@callback
def _is_automation(data: EventStateChangedData) -> bool:
    return data["entity_id"].startswith("automation.")
