"""Decides whether, when and to whom a finding is told."""

import asyncio
from collections.abc import Coroutine, Sequence
from dataclasses import replace
from datetime import datetime, time
from math import inf
from typing import Any, Final

from homeassistant.components import persistent_notification
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.util import dt as dt_util

from ...base import clock
from ...base.message import Message
from ...base.options import Options
from ...base.severity import Severity
from ...base.status import SIGNAL_CHANGED
from ...base.translation import render
from ...checks import catalogue
from ...const import DOMAIN, HOUR, MINUTE
from ...writer.edit import Edit
from ..checking import Checks
from ..finding import Finding
from ..store import FindingStore
from . import quiet_hours
from .dismissals import listen_for_dismissal
from .notifier import Notifier
from .repeats import Repeats
from .store import OutboxStore, hit_keys
from .wording import accepted_notice, findings_notice

POST_ID: Final = f"{DOMAIN}_findings"
# What matters now should reach someone who left the options alone.
URGENT_COUNTS_AS: Final = Severity.SERIOUS
# The last of these repeats for as long as the rows stand.
RETRY_SECONDS: Final = (MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR)
# A check that ran longer ago than this looks again before its held rows are sent.
FRESH_SECONDS: Final = 5 * MINUTE


class Notifications:
    """The notification router. It sends from tasks of its own, so no caller waits on a notifier."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        *,
        outbox: OutboxStore,
        findings: FindingStore,
        checks: Checks,
        options: Options,
    ) -> None:
        self._hass, self._entry, self._checks = hass, entry, checks
        self._outbox, self._findings, self._options = outbox, findings, options
        self._notifier = Notifier(hass, options.notify_service)
        self._repeats = Repeats(findings)
        self._is_started = False
        self._sending = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self._failures, self._retry_at = 0, 0.0
        self._cancel_timer: CALLBACK_TYPE | None = None
        self._shown: tuple[str, str] | None = None
        self._undone: set[str] = set()

    @property
    def problem(self) -> Message | None:
        """Return why the notifier cannot be relied on, if it cannot."""
        return self._notifier.problem

    @callback
    def start(self) -> None:
        """Follow the rows until the entry is unloaded."""
        hass, on_unload = self._hass, self._entry.async_on_unload
        self._is_started = True
        on_unload(async_dispatcher_connect(hass, SIGNAL_CHANGED, self._follow))
        listen_for_dismissal(hass, self._entry, POST_ID, self._on_dismissed)
        on_unload(self._stop)
        # A run that was cut short may have stored rows and not announced them.
        heard = self._outbox.data.heard
        self._keep(
            **self._with([r for r in self._findings.listed(clock.now()) if r.first_seen > heard])
        )
        self._follow()

    async def async_announce(self, rows: Sequence[Finding]) -> None:
        """Tell of the rows that one run of the checks has filed."""
        self._outbox.data = replace(self._outbox.data, **self._with(rows))
        await self._outbox.async_save()
        if self._is_started and any(map(self._is_wanted, rows)):
            self.retry_early()
            self._spawn(self._async_deliver())

    async def async_resend(self, row: Finding) -> None:
        """Show a row as it is now to someone who has just answered it as it was."""
        title = render(self._hass, Message("notify_outdated"))
        await self._notifier.async_send(replace(findings_notice(self._hass, [row]), title=title))

    @callback
    def accepted(self, edit: Edit) -> None:
        """Tell of a change that was asked for, whatever the hour."""
        self._entry.async_create_task(self._hass, self._async_confirm(edit), "brain accepted")

    @callback
    def undone(self, edit: Edit) -> None:
        """Take down the confirmation of an edit, also if a slow notifier still holds it up."""
        self._undone.add(edit.id)
        persistent_notification.async_dismiss(self._hass, f"{DOMAIN}_accepted_{edit.id}")

    @callback
    def retry_early(self) -> None:
        """Let what the notifier failed to take go with the next run of the checks."""
        self._retry_at = 0.0

    @callback
    def take_down(self) -> None:
        """Dismiss the persistent notification about findings."""
        self._shown = None
        persistent_notification.async_dismiss(self._hass, POST_ID)

    @callback
    def _stop(self) -> None:
        self._is_started = False
        self._wake_at(None)
        for task in self._tasks:
            task.cancel()

    @callback
    def _follow(self) -> None:
        """Forget what has left the list, and see to it that the rest is told."""
        data = self._outbox.data
        self._repeats.follow(_now())
        if data.waiting or data.bounced or data.posted:
            listed = hit_keys(*self._rows())
            waiting = data.waiting & listed
            self._keep(waiting=waiting, bounced=data.bounced & waiting, posted=data.posted & listed)
        self._show_posted()
        # After a start, what was held goes with the first run's news and not just before it.
        looked = all(check.id in self._checks.results for check in catalogue.CATALOGUE)
        ready = looked and self._is_started and not self._tasks
        due = min(map(self._due, self._rows(self._outbox.data.waiting)), default=None)
        if ready and due is not None and due <= _now():
            self._on_wake()
        else:
            self._wake_at(due if ready and due != inf else None)

    def _wake_at(self, moment: float | None) -> None:
        if self._cancel_timer:
            self._cancel_timer()
        self._cancel_timer = None
        if moment is not None:
            job = HassJob(self._on_wake, cancel_on_shutdown=True)
            self._cancel_timer = async_track_point_in_utc_time(
                self._hass, job, dt_util.utc_from_timestamp(moment)
            )

    @callback
    def _on_wake(self, _: datetime | None = None) -> None:
        self._wake_at(None)
        # Not eagerly: the run that signalled a change may be about to announce its news.
        self._spawn(self._async_release(), eager=False)

    def _spawn(self, work: Coroutine[Any, Any, None], *, eager: bool = True) -> None:
        task = self._hass.async_create_task(work, "brain notification", eager_start=eager)
        self._tasks.add(task)
        task.add_done_callback(self._on_done)

    def _on_done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if task.cancelled() or not self._is_started:
            return
        if task.exception():
            self._back_off()
        self._follow()
        task.result()

    async def _async_release(self) -> None:
        last_ran, now = self._findings.data.last_ran, _now()
        held = {row.check for row in self._rows(self._outbox.data.waiting)}
        stale = {name for name in held if now - last_ran.get(name, 0) > FRESH_SECONDS}
        try:
            # Even with nothing stale: it waits out a run whose news should go in this message.
            await self._checks.async_run(stale)
        finally:
            if self._is_started:
                await self._async_deliver()

    async def _async_deliver(self) -> None:
        async with self._sending:
            rows = [r for r in self._rows(self._outbox.data.waiting) if self._due(r) <= _now()]
            if not rows:
                return
            keys, chosen = hit_keys(*rows), self._notifier.chosen
            sent = chosen and await self._notifier.async_send(findings_notice(self._hass, rows))
            data = self._outbox.data
            if sent:
                self._failures = 0
                self._repeats.note(rows, _now())
                self._keep(waiting=data.waiting - keys, posted=data.posted - keys)
            elif chosen:
                self._back_off()
                self._keep(bounced=data.bounced | keys, posted=data.posted | (keys - data.bounced))
            else:
                self._keep(waiting=data.waiting - keys, posted=data.posted | keys)
            self._show_posted()

    async def _async_confirm(self, edit: Edit) -> None:
        notice = accepted_notice(self._hass, edit)
        sent = self._notifier.chosen and await self._notifier.async_send(notice)
        if not sent and edit.id not in self._undone:
            persistent_notification.async_create(
                self._hass, notice.markdown, notice.title, f"{DOMAIN}_accepted_{edit.id}"
            )

    def _back_off(self) -> None:
        self._retry_at = _now() + RETRY_SECONDS[min(self._failures, len(RETRY_SECONDS) - 1)]
        self._failures += 1

    def _show_posted(self) -> None:
        if not (rows := self._rows(self._outbox.data.posted)):
            self.take_down()
            return
        notice = findings_notice(self._hass, rows)
        if (shown := (notice.markdown, notice.title)) != self._shown:
            self._shown = shown
            persistent_notification.async_create(self._hass, *shown, POST_ID)

    @callback
    def _on_dismissed(self, stands: bool) -> None:
        self._shown = None
        if stands:
            self._keep(posted=frozenset())
        else:
            self._show_posted()

    def _with(self, news: Sequence[Finding]) -> dict[str, Any]:
        """Return the changes to the outbox that take some rows in."""
        data = self._outbox.data
        return {
            "waiting": data.waiting | hit_keys(*filter(self._is_wanted, news)),
            "heard": max([data.heard, *(row.first_seen for row in news)]),
        }

    def _keep(self, **changes: Any) -> None:
        outbox = self._outbox
        if (data := replace(outbox.data, **changes)) != outbox.data:
            outbox.data = data
            self._entry.async_create_task(self._hass, outbox.async_save(), eager_start=False)

    def _rows(self, keys: frozenset[str] | None = None) -> list[Finding]:
        """Return the listed rows that are worth telling, or those of them with certain hits."""
        if keys is not None and not keys:
            return []
        rows = filter(self._is_wanted, self._findings.listed(clock.now()))
        return [row for row in rows if keys is None or not keys.isdisjoint(hit_keys(row))]

    def _is_wanted(self, row: Finding) -> bool:
        rank = max(row.severity.rank, URGENT_COUNTS_AS.rank if row.urgent else 0)
        return rank >= Severity(self._options.notify_min_severity).rank

    def _due(self, row: Finding) -> float:
        """Return when a row may be sent."""
        moment, options = max(_now(), self._retry_at), self._options
        if row.urgent:
            return moment
        if clock.doubt(self._hass):
            # Nobody can say whether these are the quiet hours.
            return inf
        moment = max(moment, self._repeats.held_until(row, self._outbox.data.waiting))
        start, end = _clock(options.quiet_hours_start), _clock(options.quiet_hours_end)
        return quiet_hours.release(start, end, moment, dt_util.get_default_time_zone())


def _clock(text: str) -> time:
    return dt_util.parse_time(text) or time()


def _now() -> float:
    return dt_util.utcnow().timestamp()
