"""Runs checks between passes: when a cause may have been fixed, or when minutes matter."""

import asyncio
from collections import deque
from collections.abc import Callable
from datetime import datetime
from math import inf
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

from ..base import clock
from ..base.states import number
from ..base.status import SIGNAL_CHANGED, BrainStatus
from ..base.timekeeper import DRIFT_SECONDS
from ..checks.devices import flapping, zwave_dead
from ..checks.devices.reading import drops
from ..checks.hit import Hit
from ..checks.trail import Trail
from ..const import MINUTE
from .checking import Checks
from .finding import ANALYST, FIX_SECONDS, Ending, Settled
from .store import FindingStore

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
_RULES: Final = ("automation.", "script.")
EDIT_COOLDOWN_SECONDS: Final = 30
# A reading may change every second, and a recheck reads the whole house.
STATE_COOLDOWN_SECONDS: Final = MINUTE
READING_COOLDOWN_SECONDS: Final = 15 * MINUTE
# For the checks that matter within minutes.
LIVE_COOLDOWN_SECONDS: Final = 2 * MINUTE
# An entity with this many changes in this time waits its turn, unless its reading leaps.
CHATTY_CHANGES: Final = 3
CHATTY_SECONDS: Final = 30 * MINUTE
# A leap is this many times the largest of its latest steps.
LEAP: Final = 4
STEPS_KEPT: Final = 8


class Rechecks:
    """Watches for edits, for changes to what the open rows are about, and for snoozes ending."""

    def __init__(
        self, hass: HomeAssistant, checks: Checks, store: FindingStore, status: BrainStatus
    ) -> None:
        self._hass, self._checks, self._store, self._status = hass, checks, store, status
        self._edits = _Throttle(hass, checks, EDIT_COOLDOWN_SECONDS, burst=6)
        self._news = _Throttle(hass, checks, EDIT_COOLDOWN_SECONDS, burst=6)
        self._states = _Throttle(hass, checks, STATE_COOLDOWN_SECONDS, burst=4)
        self._readings = _Throttle(hass, checks, READING_COOLDOWN_SECONDS, burst=2)
        self._live = _Throttle(hass, checks, LIVE_COOLDOWN_SECONDS, burst=3)
        self._watched: dict[str, set[str]] = {}
        self._runs: dict[str, set[str]] = {}
        self._steps: dict[str, deque[tuple[float, float]]] = {}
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
        self._stops["drops"] = drops.async_listen(hass, self._on_flap)
        # Core does not unload entries as it stops, and the recorder would close under a check.
        self._stops["core"] = hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, self.stop)
        self._follow_rows()

    @callback
    def stop(self, _: Event | None = None) -> None:
        """Stop watching, and drop what is due."""
        for due in (self._edits, self._news, self._states, self._readings, self._live):
            due.stop()
        for name in ("wake", *self._stops):
            self._replace(name, None)

    @callback
    def _follow_rows(self) -> None:
        data, now = self._store.data, dt_util.utcnow().timestamp()
        watched: dict[str, set[str]] = {}
        self._runs = {}
        for check_id, item in self._pending():
            # A flapping device's next turn tells nothing.
            for entity_id in item.entity_ids if check_id != flapping.CHECK.id else ():
                watched.setdefault(entity_id, set()).add(check_id)
                if not isinstance(item, Trail) and item.happened and entity_id.startswith(_RULES):
                    self._runs.setdefault(entity_id, set()).add(check_id)
        results = self._checks.results.values()
        for entity_id in {entity_id for result in results for entity_id in result.watched}:
            watched.setdefault(entity_id, set())
        if watched.keys() != self._watched.keys():
            stop = async_track_state_change_event(self._hass, list(watched), self._on_state)
            self._replace("states", stop)
        self._watched = watched
        self._steps = {name: steps for name, steps in self._steps.items() if name in watched}
        ends = [row.snoozed_until or 0 for row in data.rows.values() if row.is_snoozed(now)]
        ends += [guess.lapses for guess in data.guesses if guess.is_open(now)]
        if clock.doubt(self._hass):
            ends = []
        if self._woke > now + DRIFT_SECONDS:
            self._woke = now
        ends += [moment for _, moment in self._moments() if moment > self._woke]
        if (wake := min(ends, default=None)) != self._wake:
            self._wake = wake
            self._replace("wake", None)
            if wake is not None:
                job = HassJob(self._on_wake, cancel_on_shutdown=True)
                moment = dt_util.utc_from_timestamp(wake)
                self._replace("wake", async_track_point_in_utc_time(self._hass, job, moment))

    def _pending(self) -> list[tuple[str, Hit | Settled | Trail]]:
        """Return what checks should see clear or come back: open, fixed, snoozed or just gone."""
        data = self._store.data
        pending: list[tuple[str, Hit | Settled | Trail]] = [
            *((row.check, hit) for row in data.rows.values() for hit in row.members),
            *((item.check, item) for item in data.settled if item.ending is Ending.FIXED),
            *((name, trail) for name, each in data.trails.items() for trail in each.values()),
        ]
        return [(check_id, item) for check_id, item in pending if check_id != ANALYST]

    def _moments(self) -> list[tuple[str, float]]:
        """Return when checks should run although nothing has changed."""
        moments = [
            (name, result.due) for name, result in self._checks.results.items() if result.due
        ]
        for check_id, item in self._pending():
            moment = 0.0
            if isinstance(item, Trail):
                moment = item.steadies
            elif isinstance(item, Settled) and item.happened is None:
                moment = item.at + FIX_SECONDS
            if moment > self._store.data.last_ran.get(check_id, 0):
                moments.append((check_id, moment))
        return moments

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
        entity_id, results = event.data["entity_id"], self._checks.results
        # A reload takes states away for a moment, which says nothing about their faults.
        if new is not None and old != new:
            live = {name for name, result in results.items() if entity_id in result.watched}
            self._live.add(live)
            before, after = number(old), number(new)
            step = inf if before is None or after is None else abs(after - before)
            self._throttle_for(entity_id, step).add(self._watched.get(entity_id, set()) - live)
        elif entity_id in self._runs and _has_run(event.data):
            self._throttle_for(entity_id, inf).add(self._runs[entity_id])

    def _throttle_for(self, entity_id: str, step: float) -> _Throttle:
        """Note a change and return where it waits. A chatty entity holds up only its like."""
        now = dt_util.utcnow().timestamp()
        steps = self._steps.setdefault(entity_id, deque(maxlen=STEPS_KEPT))
        recent = [size for at, size in steps if now - at < CHATTY_SECONDS]
        steps.append((now, step))
        if len(recent) < CHATTY_CHANGES or step > LEAP * max(recent):
            return self._news
        return self._states if step == inf else self._readings

    @callback
    def _on_flap(self) -> None:
        # The rows of dead nodes give way to the one that says they flap.
        self._news.add({flapping.CHECK.id, zwave_dead.CHECK.id})

    @callback
    def _on_wake(self, _: datetime) -> None:
        self._woke = max(self._wake or 0, dt_util.utcnow().timestamp())
        self._live.add({name for name, moment in self._moments() if moment <= self._woke})
        self._status.changed()

    def _replace(self, name: str, stop: Callable[[], None] | None) -> None:
        if earlier := self._stops.pop(name, None):
            earlier()
        if stop:
            self._stops[name] = stop


def _has_run(change: EventStateChangedData) -> bool:
    """Tell whether a run of an automation has ended, which leaves its state as it was."""
    old, new = change["old_state"], change["new_state"]
    return bool(old and new and new.attributes.get("current", 0) < old.attributes.get("current", 0))


class _Throttle:
    """Runs checks at once for the first few requests, and then once per cooldown."""

    def __init__(self, hass: HomeAssistant, checks: Checks, cooldown: float, burst: int) -> None:
        self._hass, self._checks = hass, checks
        self._cooldown, self._burst = cooldown, burst
        self._ids: set[str] = set()
        self._recent: deque[float] = deque(maxlen=burst)
        self._task: asyncio.Task[None] | None = None
        self._cancel_timer: Callable[[], None] | None = None
        self._is_stopped = False

    def add(self, check_ids: set[str]) -> None:
        self._ids |= check_ids
        if not (self._task or self._cancel_timer):
            self._next()

    def stop(self) -> None:
        self._is_stopped = True
        if self._task:
            self._task.cancel()
        if self._cancel_timer:
            self._cancel_timer()

    @callback
    def _next(self, _: datetime | None = None) -> None:
        hass, now = self._hass, dt_util.utcnow().timestamp()
        waited, self._cancel_timer = self._cancel_timer is not None, None
        if self._is_stopped or not self._ids or hass.state is not CoreState.running:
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
