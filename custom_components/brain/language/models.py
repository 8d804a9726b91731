"""Puts a request to whichever model is set up, within the day's limit."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
import logging
from typing import Any, Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_API_KEY
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.event import async_track_time_change
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..base.errors import BrainError, RefusedError
from ..base.message import Message
from ..base.options import Options
from ..base.status import BrainStatus
from ..history import timelines as recorded
from ..history.timeline import Needs, Timeline
from ..house.secrets import async_redactor
from ..house.snapshot import Snapshot
from . import ai_task, claude
from .answers import brief
from .run import Past, Reply, Request, Run, Window
from .screening import ScreenedTools
from .store import RunStore
from .tool_loop import async_converse
from .tools import SECTIONS, Tools

_LOGGER = logging.getLogger(__name__)

RUN_SECONDS: Final = 300


@dataclass(slots=True)
class _Budget:
    """One run's share of the day's tokens."""

    store: RunStore
    limit: int
    spent: int = 0

    def check(self) -> None:
        if (used := self.store.tokens_today()) >= self.limit:
            raise RefusedError("model_daily_limit", used=used, limit=self.limit)

    async def async_spend(self, tokens: int) -> None:
        self.spent += tokens
        await self.store.async_spend(tokens)


class Models:
    """Asks the AI Task entity if one is chosen, else Claude, and journals each run."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        *,
        store: RunStore,
        status: BrainStatus,
        options: Options,
    ) -> None:
        self._hass, self._entry = hass, entry
        self._store, self._status, self._options = store, status, options

    @property
    def name(self) -> str | None:
        """Return the model that would be asked, or None if none is set up."""
        if self._options.ai_task_entity:
            return self._options.ai_task_entity
        if self._entry.data.get(CONF_API_KEY):
            return self._options.model or claude.DEFAULT_MODEL
        return None

    @property
    def runs(self) -> Sequence[Run]:
        """Return the journal, oldest first."""
        return self._store.data.runs

    @callback
    def start(self) -> None:
        """Have the usage sensor start again at midnight."""
        if self.name or self.tokens_today():
            on_midnight = callback(lambda _: self._status.changed())
            self._entry.async_on_unload(
                async_track_time_change(self._hass, on_midnight, hour=0, minute=0, second=0)
            )

    def tokens_today(self) -> int:
        """Return the tokens that Claude has counted since midnight."""
        return self._store.tokens_today()

    async def async_ask(
        self, request: Request, snapshot: Snapshot, *, run_id: str | None = None
    ) -> Reply:
        """Return an answer that fits the request's schema, or a run that says why there is none."""
        run = Run(
            id=run_id or ulid_now(),
            at=dt_util.utcnow().timestamp(),
            purpose=request.purpose,
            model=self.name or "",
        )
        if not run.model:
            return Reply(run=replace(run, failure=Message("model_not_set_up")))
        budget = _Budget(self._store, int(self._options.daily_token_limit))
        hass, answer, tools = self._hass, None, None
        read: dict[str, Window] = {}
        # It stands only if the task is cancelled.
        failure: Message | None = Message("model_interrupted")
        try:
            if obstacle := snapshot.obstacle(SECTIONS):
                raise RefusedError(obstacle)
            redactor, past = await async_redactor(hass), partial(self._async_past, read)
            tools = await hass.async_add_executor_job(ScreenedTools, snapshot, past, redactor)
            request = await hass.async_add_executor_job(tools.screened, request)
            async with asyncio.timeout(RUN_SECONDS):
                answer = tools.restored(await self._async_answer(run.model, request, tools, budget))
            failure = None
        except Exception as error:  # noqa: BLE001
            failure = _reason(error)
            if failure.key == "model_bad_key":
                self._entry.async_start_reauth(hass)
        finally:
            tokens = None if self._options.ai_task_entity else budget.spent
            run = replace(run, tokens=tokens, failure=failure)
            await self._store.async_add(run)
            self._status.changed()
        lookups = tuple(tools.lookups) if tools else ()
        return Reply(run=run, answer=answer, lookups=lookups, history=read)

    async def _async_answer(
        self, model: str, request: Request, tools: Tools, budget: _Budget
    ) -> Mapping[str, Any]:
        if self._options.ai_task_entity:
            return await ai_task.async_ask(self._hass, model, request, tools)
        client = await claude.async_connect(self._hass, self._entry.data[CONF_API_KEY])
        send = partial(claude.async_send, client, model)
        return await async_converse(send, request, tools, budget)

    async def _async_past(
        self, read: dict[str, Window], entity_id: str, start: float, end: float
    ) -> Past:
        """Read an entity's past, and note the longest window of each in `read`."""
        hass, states = self._hass, tuple[tuple[float, str], ...]()
        history = await recorded.async_open(hass, start, end)
        if history.spans:
            needs = Needs(entities=frozenset({entity_id}))
            history = await recorded.async_extend(hass, history, needs, end)
            states = await hass.async_add_executor_job(_changes, history.timelines[entity_id])
        past = Past(spans=history.spans, states=states)
        if entity_id not in read or start < read[entity_id].start:
            read[entity_id] = Window(start=start, past=past)
        return past


def _changes(timeline: Timeline) -> tuple[tuple[float, str], ...]:
    """Leave out the rows in which only an attribute changed."""
    rows = zip(timeline.updated, timeline.states, strict=True)
    return tuple(next(same) for _, same in groupby(rows, key=lambda row: row[1]))


def _reason(error: Exception) -> Message:
    if isinstance(error, BrainError):
        return error.message
    if isinstance(error, TimeoutError):
        return Message.of("model_timeout", seconds=RUN_SECONDS)
    _LOGGER.error("A model's run failed", exc_info=error)
    return Message.of("model_failed", error=brief(repr(error)))
