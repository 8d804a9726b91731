"""Decides when a pass runs and when the ledger and the cues are saved."""

import asyncio
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial

from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import CoreState, Event, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later, async_track_time_interval
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from .base.errors import FailedError, RefusedError, UnreadableError
from .base.options import Options
from .checks.check import START_GRACE_SECONDS
from .checks.snapshots import STARTED
from .findings.notifications.workflow import Notifications
from .findings.rechecks import Rechecks
from .passes import async_run_pass
from .runtime import Runtime


class Coordinator:
    """Starts passes as tasks of the config entry, so that an unload ends them."""

    def __init__(self, brain: Runtime, rechecks: Rechecks, notifications: Notifications) -> None:
        self._brain, self._hass, self._entry = brain, brain.hass, brain.entry
        self._presses, self._cues = brain.presses, brain.cues
        self._rechecks, self._notifications = rechecks, notifications
        self._saw_start = False

    @callback
    def start(self, options: Options) -> None:
        """Listen now, and run the first pass once Core has started."""
        hass, on_unload = self._hass, self._entry.async_on_unload
        self._presses.start()
        self._presses.clock.follow(self._on_clock)
        on_unload(self._presses.clock.stop)
        on_unload(hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, self._async_on_stop))
        self._rechecks.start()
        on_unload(self._rechecks.stop)
        self._saw_start = hass.state is not CoreState.running
        on_unload(async_at_started(hass, self._on_started))
        every = partial(async_track_time_interval, hass, cancel_on_shutdown=True)
        on_unload(every(self._async_save_ledger, timedelta(hours=1)))
        on_unload(every(self._keep_cues, timedelta(hours=1)))
        if hours := options.checks_interval_hours:
            on_unload(every(self._on_due, timedelta(hours=hours)))

    @callback
    def stop(self) -> None:
        """Drop the recheck that the unload itself has asked for, before it can start."""
        self._rechecks.stop()
        self._presses.clock.stop()

    async def async_run_now(self) -> None:
        """Run a pass on demand, and return when it is done."""
        if self._hass.state is not CoreState.running:
            raise RefusedError("pass_before_start")
        task = self._start_pass()
        await asyncio.wait([task])
        if task.cancelled():
            raise FailedError("pass_interrupted")
        task.result()

    @callback
    def _on_started(self, hass: HomeAssistant) -> None:
        if self._saw_start:
            hass.data[STARTED] = dt_util.utcnow().timestamp()
        self._begin()

    @callback
    def _on_clock(self) -> None:
        # Not at once: whoever has just read the clock is in the middle of something.
        turn = self._async_follow_clock()
        self._entry.async_create_background_task(self._hass, turn, "brain clock", eager_start=False)

    async def _async_follow_clock(self) -> None:
        await self._presses.async_save()
        if self._hass.state is CoreState.running:
            self._begin()

    def _begin(self) -> None:
        hass, clock, now = self._hass, self._presses.clock, dt_util.utcnow().timestamp()
        if STARTED in hass.data and clock.is_trusted():
            hass.data[STARTED] = min(clock.uptime().placed(hass.data[STARTED]), now)
        self._on_due(hass)
        # Some checks sit out the first minutes, and should not then wait for hours.
        if (left := hass.data.get(STARTED, 0) + START_GRACE_SECONDS - now) > 0:
            job = HassJob(self._on_due, cancel_on_shutdown=True)
            self._entry.async_on_unload(async_call_later(hass, left + 1, job))

    @callback
    def _on_due(self, _: HomeAssistant | datetime) -> None:
        if self._hass.state is CoreState.running:
            self._start_pass()

    def _start_pass(self) -> asyncio.Task[None]:
        self._notifications.retry_early()
        run = async_run_pass(self._brain)
        return self._entry.async_create_background_task(self._hass, run, "brain pass")

    async def _async_save_ledger(self, _: datetime) -> None:
        await self._presses.async_end_hour()

    @callback
    def _keep_cues(self, _: datetime) -> None:
        """Stay ahead of the recorder's purge, however rare the passes are."""
        if self._hass.state is CoreState.running and self._cues.is_save_due:
            read = self._async_read_cues()
            self._entry.async_create_background_task(self._hass, read, "brain cues")

    async def _async_read_cues(self) -> None:
        async with self._brain.status.passing:
            # The next pass reports a recorder that cannot be read.
            with suppress(UnreadableError):
                await self._cues.async_catch_up()

    async def _async_on_stop(self, _: Event) -> None:
        await self._presses.async_stop()
        await self._cues.async_save()
