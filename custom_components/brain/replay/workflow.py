"""Replays an automation: validates it, reads the history it asks for, and runs it."""

import asyncio
from collections.abc import Sequence
import logging
from threading import Event
from typing import Final

from homeassistant.core import HomeAssistant, State
from homeassistant.util import dt as dt_util

from ..automations.config import Config
from ..base.errors import NotFoundError, RefusedError, Unknowable, UnreadableError
from ..base.message import Message
from ..base.span import Span, merge
from ..base.states import domain_of
from ..compat import entities
from ..const import DAY, MAX_REPLAY_DAYS
from ..history import timelines as recorded
from ..history.timeline import History
from . import engine, validation
from .labels import labels_of
from .plan import async_plan, refusal_of
from .result import Replay
from .templates import HouseSettings

_LOGGER = logging.getLogger(__name__)

# A template shows which entities it reads only by running, so a replay reads and runs in turns.
MAX_READS: Final = 40


class Replays:
    """Runs replays off the event loop, one at a time."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._lock = asyncio.Lock()

    async def async_replay(self, config: Config, *, days: int = MAX_REPLAY_DAYS) -> Replay:
        """Replay a config over the last days, as far as the recorder holds them."""
        return await self.async_replay_window(config, *_last(days))

    async def async_replay_entity(self, entity_id: str, *, days: int = MAX_REPLAY_DAYS) -> Replay:
        """Replay one of the house's automations as it is configured today."""
        entities.require_configs(self._hass)
        config = entities.raw_config(entities.entity_of(self._hass, entity_id))
        if config is None or domain_of(entity_id) != "automation":
            raise NotFoundError("replay_no_automation", entity_id=entity_id)
        live = self._hass.states.get(entity_id)
        return await self.async_replay_window(config, *_last(days), live=live)

    async def async_replay_window(
        self,
        config: Config,
        start: float,
        end: float,
        *,
        covered: Sequence[Span] | None = None,
        live: State | None = None,
    ) -> Replay:
        """Replay a window. `covered` stands in for the recorder if the config reads no history."""
        hass = self._hass
        config = await validation.async_validate(hass, config)
        end = min(end, dt_util.utcnow().timestamp())
        window = Span(min(start, end), end)
        try:
            planned, notes = await async_plan(hass, config)
            labels = labels_of(hass, config)
        except (Exception, Unknowable) as error:  # noqa: BLE001
            return Replay(start=window.start, end=end, reason=_failure(error))
        job = engine.Job(planned, window, HouseSettings(hass), Event(), labels, notes, live)
        if refusal := refusal_of(planned):
            return job.refused(refusal)
        if start >= end:
            return Replay(start=end, end=end)
        async with self._lock:
            try:
                return await self._async_run(job, covered)
            except Exception as error:  # noqa: BLE001
                return job.refused(_failure(error))
            finally:
                job.abandoned.set()

    async def _async_run(self, job: engine.Job, covered: Sequence[Span] | None) -> Replay:
        hass, end = self._hass, job.window.end
        since = job.window.start - validation.lead_in(job.config)
        if covered is not None:
            spans = merge(Span(s.start, min(s.end, end)) for s in covered if s.start < end)
            history = History(spans=spans, since=since)
            outcome = await hass.async_add_executor_job(engine.run, job, history)
            if isinstance(outcome, Replay):
                return outcome
        history = await recorded.async_open(hass, since, end)
        for _ in range(MAX_READS):
            outcome = await hass.async_add_executor_job(engine.run, job, history)
            if isinstance(outcome, Replay):
                return outcome
            history = await recorded.async_extend(hass, history, outcome, end)
        return job.refused(Message.of("replay_too_many_reads", reads=MAX_READS))


def _last(days: int) -> Span:
    if not 1 <= days <= MAX_REPLAY_DAYS:
        raise RefusedError("replay_days", most=MAX_REPLAY_DAYS)
    now = dt_util.utcnow().timestamp()
    return Span(now - days * DAY, now)


def _failure(error: BaseException) -> Message:
    """Give a reason: the replay leans on Core's internals, and a change must not stop a pass."""
    if isinstance(error, UnreadableError | Unknowable):
        return error.message
    _LOGGER.error("A replay failed", exc_info=error)
    return Message.of("replay_failed", error=repr(error))
