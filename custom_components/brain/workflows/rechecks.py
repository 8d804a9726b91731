"""Runs checks between passes: when a cause may have been fixed, or when minutes matter."""

import asyncio
from collections import deque
from collections.abc import Callable
from datetime import datetime
from typing import Any, Final

from homeassistant.config_entries import (
    SIGNAL_CONFIG_ENTRY_CHANGED,
    ConfigEntry,
    ConfigEntryChange,
    ConfigEntryState,
)
from homeassistant.const import EVENT_HOMEASSISTANT_STOP, EVENT_SERVICE_REGISTERED
from homeassistant.core import (
    CoreState,
    Event,
    EventStateChangedData,
    HassJob,
    HomeAssistant,
    callback,
)
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import (
    async_call_later,
    async_track_point_in_utc_time,
    async_track_state_change_event,
)
from homeassistant.util import dt as dt_util

from ..const import MINUTE
from ..house import clock
from ..measures.timekeeper import DRIFT_SECONDS
from ..model.finding import ANALYST, Ending
from ..model.states import number
from ..stores.findings import FindingStore
from .board import SIGNAL_CHANGED, Board
from .checks import Checks

EDIT_EVENTS: Final = (
    "area_registry_updated",
    "automation_reloaded",
    "device_registry_updated",
    "entity_registry_updated",
    "floor_registry_updated",
    "label_registry_updated",
    "lovelace_updated",
    "scene_reloaded",
    EVENT_SERVICE_REGISTERED,
)
EDIT_COOLDOWN_SECONDS: Final = 30
# A reading may change every second, and a recheck reads the whole house.
STATE_COOLDOWN_SECONDS: Final = MINUTE
READING_COOLDOWN_SECONDS: Final = 15 * MINUTE
# For the checks that matter within minutes.
LIVE_COOLDOWN_SECONDS: Final = 2 * MINUTE


class Rechecks:
    """Watches for edits, for changes to what the open rows are about, and for snoozes ending."""

    def __init__(
        self, hass: HomeAssistant, checks: Checks, store: FindingStore, board: Board
    ) -> None:
        self._hass, self._checks, self._store, self._board = hass, checks, store, board
        self._edits = _Due(hass, checks, EDIT_COOLDOWN_SECONDS, burst=6)
        self._states = _Due(hass, checks, STATE_COOLDOWN_SECONDS, burst=4)
        self._readings = _Due(hass, checks, READING_COOLDOWN_SECONDS, burst=2)
        self._live = _Due(hass, checks, LIVE_COOLDOWN_SECONDS, burst=3)
        self._watched: dict[str, set[str]] = {}
        self._wake: float | None = None
        self._woke = 0.0
        self._stops: dict[str, Callable[[], None]] = {}

    @callback
    def start(self) -> None:
        """Begin to watch."""
        hass = self._hass
        self._stops = {name: hass.bus.async_listen(name, self._on_edit) for name in EDIT_EVENTS}
        self._stops["entries"] = async_dispatcher_connect(
            hass, SIGNAL_CONFIG_ENTRY_CHANGED, self._on_entry
        )
        self._stops["rows"] = async_dispatcher_connect(hass, SIGNAL_CHANGED, self._follow_rows)
        # Core does not unload entries as it stops, and the recorder would close under a check.
        self._stops["core"] = hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, self.stop)
        self._follow_rows()

    @callback
    def stop(self, _: Event | None = None) -> None:
        """Stop watching, and drop what is due."""
        for name in list(self._stops):
            self._replace(name, None)
        for due in (self._edits, self._states, self._readings, self._live):
            due.stop()

    @callback
    def _follow_rows(self) -> None:
        data, now = self._store.data, dt_util.utcnow().timestamp()
        watched: dict[str, set[str]] = {}
        for check_id, entity_ids in self._pending():
            for entity_id in entity_ids:
                watched.setdefault(entity_id, set()).add(check_id)
        results = self._board.checks.values()
        for entity_id in {entity_id for result in results for entity_id in result.watched}:
            watched.setdefault(entity_id, set())
        if watched.keys() != self._watched.keys():
            stop = async_track_state_change_event(self._hass, list(watched), self._on_state)
            self._replace("states", stop)
        self._watched = watched
        ends = [row.snoozed_until or 0 for row in data.rows.values() if row.is_snoozed(now)]
        ends += [guess.lapses for guess in data.guesses if guess.is_open(now)]
        if clock.doubt(self._hass):
            ends = []
        if self._woke > now + DRIFT_SECONDS:
            self._woke = now
        ends += [result.due for result in results if result.due and result.due > self._woke]
        if (wake := min(ends, default=None)) != self._wake:
            self._wake = wake
            self._replace("wake", None)
            if wake is not None:
                moment = dt_util.utc_from_timestamp(wake)
                self._replace(
                    "wake", async_track_point_in_utc_time(self._hass, self._on_wake, moment)
                )

    def _pending(self) -> list[tuple[str, tuple[str, ...]]]:
        """Return the checks with something to see cleared: an open row, or one marked fixed."""
        data = self._store.data
        pending = [
            *((row.check, hit.entity_ids) for row in data.rows.values() for hit in row.members),
            *(
                (item.check, item.entity_ids)
                for item in data.settled
                if item.ending is Ending.FIXED
            ),
        ]
        return [(check_id, entity_ids) for check_id, entity_ids in pending if check_id != ANALYST]

    @callback
    def _on_entry(self, change: ConfigEntryChange, entry: ConfigEntry) -> None:
        # An integration that retries for ever changes state for ever, and mends nothing.
        settled = entry.state is ConfigEntryState.LOADED or entry.disabled_by
        if settled or change is ConfigEntryChange.REMOVED:
            self._on_edit()

    @callback
    def _on_edit(self, *_: Any) -> None:
        self._edits.add({check_id for check_id, _ in self._pending()})

    @callback
    def _on_state(self, event: Event[EventStateChangedData]) -> None:
        old, new = (s and s.state for s in (event.data["old_state"], event.data["new_state"]))
        # A reload takes states away for a moment, which says nothing about their faults.
        if new is not None and old != new:
            readings = number(old) is not None and number(new) is not None
            due = self._readings if readings else self._states
            entity_id, results = event.data["entity_id"], self._board.checks
            live = {name for name, result in results.items() if entity_id in result.watched}
            self._live.add(live)
            due.add(self._watched.get(entity_id, set()) - live)

    @callback
    def _on_wake(self, _: datetime) -> None:
        self._woke = max(self._wake or 0, dt_util.utcnow().timestamp())
        results = self._board.checks
        self._live.add({name for name, r in results.items() if r.due and r.due <= self._woke})
        self._board.changed()

    def _replace(self, name: str, stop: Callable[[], None] | None) -> None:
        if earlier := self._stops.pop(name, None):
            earlier()
        if stop:
            self._stops[name] = stop


class _Due:
    """Runs checks at once for the first few requests, and then once per cooldown."""

    def __init__(self, hass: HomeAssistant, checks: Checks, cooldown: float, burst: int) -> None:
        self._hass, self._checks = hass, checks
        self._cooldown, self._burst = cooldown, burst
        self._ids: set[str] = set()
        self._recent: deque[float] = deque(maxlen=burst)
        self._task: asyncio.Task[None] | None = None
        self._cancel_timer: Callable[[], None] | None = None

    def add(self, check_ids: set[str]) -> None:
        self._ids |= check_ids
        if not (self._task or self._cancel_timer):
            self._next()

    def stop(self) -> None:
        self._ids.clear()
        if self._task:
            self._task.cancel()
        if self._cancel_timer:
            self._cancel_timer()

    @callback
    def _next(self, _: datetime | None = None) -> None:
        hass, now = self._hass, dt_util.utcnow().timestamp()
        waited, self._cancel_timer = self._cancel_timer is not None, None
        if not self._ids or hass.state is not CoreState.running:
            return
        busy = len(self._recent) == self._burst
        if busy and not waited and now - self._recent[0] < self._burst * self._cooldown:
            job = HassJob(self._next, cancel_on_shutdown=True)
            self._cancel_timer = async_call_later(hass, self._cooldown, job)
        else:
            self._recent.append(now)
            # Not eagerly: an event fires in the middle of the edit that it announces.
            self._task = hass.async_create_task(
                self._async_run(), "brain recheck", eager_start=False
            )

    async def _async_run(self) -> None:
        due, self._ids = self._ids, set()
        try:
            await self._checks.async_run(due)
        finally:
            self._task = None
        self._next()
