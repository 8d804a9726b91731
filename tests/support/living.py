"""Lets a real Core live through time on a frozen clock, each timer running at its own moment."""

import asyncio
from collections import defaultdict
from datetime import timedelta
import math

from homeassistant.components.recorder import get_instance
from homeassistant.components.recorder.db_schema import RecorderRuns
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import Context, callback
from homeassistant.helpers.recorder import session_scope
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from homeassistant.util.async_ import get_scheduled_timer_handles


class Life:
    """Moves the clock, and notes when each of Core's automations fires."""

    def __init__(self, hass, freezer):
        self.hass = hass
        self.fired = defaultdict(list)
        self._freezer = freezer
        hass.bus.async_listen("automation_triggered", self._note)

    @property
    def now(self):
        return dt_util.utcnow().timestamp()

    @callback
    def _note(self, event):
        self.fired[event.data["name"]].append(self.now)

    async def automate(self, configs):
        """Have Core run some configs, given by name."""
        automations = [{"alias": name, "actions": [], **config} for name, config in configs.items()]
        assert await async_setup_component(self.hass, "automation", {"automation": automations})
        await self._settle()
        states = self.hass.states.async_all("automation")
        assert [state.name for state in states if state.state != "on"] == []

    async def until(self, moment):
        """Live to a moment."""
        loop = self.hass.loop
        while True:
            timers = [t.when() for t in get_scheduled_timer_handles(loop) if not t.cancelled()]
            wait = min(timers, default=math.inf) - loop.time()
            if self.now + wait > moment:
                break
            # Rounding up leaves the timer due, whatever the floats have lost.
            self._freezer.tick(timedelta(microseconds=math.ceil(max(wait, 0) * 1e6) + 1))
            await self._settle()
        self._freezer.move_to(dt_util.utc_from_timestamp(max(moment, self.now)))

    async def wait(self, **period):
        """Live through a period, given as for a timedelta."""
        await self.until(self.now + timedelta(**period).total_seconds())

    async def set(self, entity_id, state, attributes=None, unrecorded=()):
        """Write a state as an entity would; None removes it."""
        if state is None:
            self.hass.states.async_remove(entity_id)
        else:
            info = {"unrecorded_attributes": frozenset(unrecorded)}
            self.hass.states.async_set(entity_id, state, attributes, state_info=info)
        await self._settle()

    async def fire(self, event_type, data=None, user_id=None):
        """Fire an event."""
        self.hass.bus.async_fire(event_type, data, context=Context(user_id=user_id))
        await self._settle()

    async def stop(self):
        """Do to automations, states and the recorder what stopping Core does."""
        await self._automations("turn_off")
        recorder = get_instance(self.hass)
        await recorder.async_block_till_done()
        recorder.set_enable(False)
        self._stopped = dt_util.utcnow()
        for state in self.hass.states.async_all():
            if state.domain != "automation":
                self.hass.states.async_remove(state.entity_id)
        await self._settle()
        await recorder.async_block_till_done()

    async def boot(self):
        """Begin the recorder's next run. Entities may then be written, before `started`."""
        recorder, now = get_instance(self.hass), dt_util.utcnow()

        def next_run():
            with session_scope(hass=self.hass) as session:
                session.query(RecorderRuns).filter_by(end=None).update({"end": self._stopped})
                session.add(RecorderRuns(start=now, created=now))

        await recorder.async_add_executor_job(next_run)
        recorder.set_enable(True)

    async def started(self):
        """Attach the automations, as the end of a start-up does."""
        await self._automations("turn_on")
        self.hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
        await self._settle()

    async def _automations(self, service):
        if "automation" in self.hass.config.components:
            target = {"entity_id": "all"}
            await self.hass.services.async_call("automation", service, target, blocking=True)

    async def _settle(self):
        # Not `async_block_till_done`, which would wait for a run's delay on a clock that stands.
        await asyncio.sleep(0)
        while self.hass.loop._ready:  # noqa: ASYNC110
            await asyncio.sleep(0)
