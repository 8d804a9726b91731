"""Runs the analyst, on request or on its schedule, and files what it says."""

import asyncio
from collections import Counter
from dataclasses import replace
from datetime import datetime
import logging
from secrets import token_hex
from typing import Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, CoreState, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later, async_track_point_in_utc_time
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ...base import clock
from ...base.errors import BrainError, NotFoundError, RefusedError
from ...base.message import Message
from ...base.options import Options
from ...base.status import BrainStatus
from ...base.store.saving import saved_or_refused
from ...checks.check import START_GRACE_SECONDS
from ...const import HOUR
from ...findings.guesses import Guesses
from ...findings.workflow import Findings
from ...language import analyst
from ...language.briefings import Briefings
from ...language.conclusions import Conclusions, conclude
from ...language.models import Models
from .insight import Filed, Insight, InsightStatus
from .store import InsightStore

_LOGGER = logging.getLogger(__name__)

MAX_QUESTION: Final = 1_000
MAX_WAITING: Final = 3
# A review that fell due while Core was down waits until every check has had its turn.
SETTLE_SECONDS: Final = 2 * START_GRACE_SECONDS


class Analysis:
    """Runs one analysis at a time. However one ends, it ends as an insight."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        *,
        store: InsightStore,
        models: Models,
        briefings: Briefings,
        findings: Findings,
        guesses: Guesses,
        status: BrainStatus,
        options: Options,
    ) -> None:
        self._hass, self._entry, self._store, self._status = hass, entry, store, status
        self._models, self._briefings = models, briefings
        self._findings, self._guesses = findings, guesses
        self._interval = options.analyst_interval_hours * HOUR
        self._turn = asyncio.Lock()
        self._tasks: dict[str, asyncio.Task[Insight]] = {}
        self._cancel_timer: CALLBACK_TYPE | None = None
        self.next_review: float | None = None

    @property
    def insights(self) -> list[Insight]:
        """Return the insights, newest first."""
        return list(reversed(self._store.data.insights.values()))

    @callback
    def start(self) -> None:
        """End the runs that a restart cut short, and take up the schedule."""
        data = self._store.data
        for insight in self._store.having(InsightStatus.RUNNING):
            data.insights[insight.id] = _failed(insight, Message("analyst_interrupted"))
        counted_from = (
            min(data.counted_from or clock.now(), clock.now()) if self._interval else None
        )
        if counted_from != data.counted_from:
            data.counted_from = counted_from
            self._entry.async_create_task(self._hass, self._store.async_save())
        self._entry.async_on_unload(async_at_started(self._hass, self._on_started))
        self._entry.async_on_unload(lambda: self._wake_at(None))

    @callback
    def begin(self, question: str | None) -> Insight:
        """Start a run, or join one that asks the same, and return its insight as it stands."""
        question = analyst.storable(question or "") or None
        if question and len(question) > MAX_QUESTION:
            raise RefusedError("analyst_too_long", length=len(question), limit=MAX_QUESTION)
        running = self._store.having(InsightStatus.RUNNING)
        if same := next((insight for insight in running if insight.question == question), None):
            return same
        if len(running) >= MAX_WAITING:
            raise RefusedError("analyst_busy", count=len(running))
        return self._begin(Insight(id=token_hex(6), at=clock.now(), question=question))

    async def async_analyse(self, question: str | None) -> Insight:
        """Run the analyst, and return when it has ended. A caller that leaves does not stop it."""
        insight = self.begin(question)
        task = self._tasks[insight.id]
        await asyncio.wait([task])
        if task.cancelled():
            return _failed(insight, Message("analyst_interrupted"))
        return task.result()

    @saved_or_refused
    async def async_dismiss(self, insight_id: str) -> None:
        """Take an insight off the tab. What it filed stays."""
        insights = self._store.data.insights
        if insight_id not in insights:
            raise NotFoundError("insight_not_found")
        if insights[insight_id].status is InsightStatus.RUNNING:
            raise RefusedError("insight_running")
        del insights[insight_id]
        await self._async_commit()

    def _begin(self, insight: Insight) -> Insight:
        if self._models.name is None:
            insight = _failed(insight, Message("analyst_no_model"))
        elif self._hass.state is not CoreState.running:
            insight = _failed(insight, Message("analyst_starting"))
        self._store.add(insight)
        task = self._tasks[insight.id] = self._entry.async_create_background_task(
            self._hass, self._async_run(insight), "brain analysis", eager_start=False
        )
        task.add_done_callback(lambda _: self._tasks.pop(insight.id))
        return insight

    async def _async_run(self, insight: Insight) -> Insight:
        # Stored before anything is spent, so that a crash neither hides the run nor repeats it.
        await self._async_commit()
        if insight.status is not InsightStatus.RUNNING:
            return insight
        try:
            async with self._turn:
                insight = await self._async_consult(insight)
        except BrainError as error:
            insight = _failed(insight, error.message)
        except Exception as error:
            _LOGGER.exception("The analyst failed")
            insight = _failed(insight, Message.of("analyst_failed", error=repr(error)))
        self._store.data.insights[insight.id] = insight
        await self._async_commit()
        return insight

    async def _async_consult(self, insight: Insight) -> Insight:
        briefing, snapshot = await self._briefings.async_take(insight.question)
        reply = await self._models.async_ask(analyst.request(briefing), snapshot, run_id=insight.id)
        insight = replace(insight, model=reply.run.model, tokens=reply.run.tokens)
        if reply.answer is None:
            await self._briefings.answered.async_tell(briefing, snapshot, reply, ())
            return replace(insight, status=InsightStatus.FAILED, reason=reply.run.failure)
        # Not the briefing's rows: those were cut short, and some may have been answered since.
        said = conclude(reply.answer, snapshot, self._briefings.known(), insight.id)
        insight = await self._async_file(insight, said)
        await self._briefings.answered.async_tell(briefing, snapshot, reply, said.findings)
        return insight

    async def _async_file(self, insight: Insight, said: Conclusions) -> Insight:
        await self._findings.async_add(
            [replace(row, first_seen=clock.now()) for row in said.findings]
        )
        left_out = Counter(row.why.value for row in said.left_out)
        guesses = []
        for new in said.guesses:
            if guess := await self._guesses.async_ask(
                new.key, new.question, new.entity_ids, run_id=insight.id
            ):
                guesses.append(Filed(guess.id, guess.question))
            else:
                left_out["analyst_out_asked"] += 1
        return replace(
            insight,
            status=InsightStatus.DONE,
            summary=said.summary,
            findings=tuple(Filed(row.id, row.title) for row in said.findings),
            guesses=tuple(guesses),
            left_out=tuple(Message.of(key, count=count) for key, count in left_out.items()),
        )

    @callback
    def _on_started(self, _: HomeAssistant | datetime) -> None:
        if self._interval and clock.doubt(self._hass):
            self._wake_at(None)
            job = HassJob(self._on_started, cancel_on_shutdown=True)
            self._cancel_timer = async_call_later(self._hass, SETTLE_SECONDS, job)
        elif (counted_from := self._store.data.counted_from) is not None:
            self._wake_at(max(counted_from + self._interval, clock.now() + SETTLE_SECONDS))
        self._status.changed()

    @callback
    def _on_due(self, moment: datetime) -> None:
        if clock.doubt(self._hass):
            self._on_started(moment)
            return
        now = self._store.data.counted_from = clock.now()
        self._wake_at(now + self._interval)
        self._begin(Insight(id=token_hex(6), at=now, scheduled=True))

    def _wake_at(self, moment: float | None) -> None:
        if self._cancel_timer:
            self._cancel_timer()
        self._cancel_timer, self.next_review = None, moment
        if moment is not None:
            job = HassJob(self._on_due, cancel_on_shutdown=True)
            self._cancel_timer = async_track_point_in_utc_time(
                self._hass, job, dt_util.utc_from_timestamp(moment)
            )

    async def _async_commit(self) -> None:
        self._status.changed()
        await self._store.async_save()


def _failed(insight: Insight, reason: Message) -> Insight:
    return replace(insight, status=InsightStatus.FAILED, reason=reason)
