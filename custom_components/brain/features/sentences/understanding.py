"""Turns a sentence into a candidate or a refusal: the grammar, then a model, then one vetting."""

from collections.abc import Sequence
from functools import partial

from homeassistant.core import HomeAssistant

from ...automations.config import Config
from ...base.errors import RefusedError
from ...base.message import Message
from ...base.options import Options
from ...base.translation import render
from ...checks.snapshots import Snapshots
from ...house.effects import Effects
from ...house.reach import protection_refusal
from ...language.models import Models
from ...proposals.proposal import Candidate
from ...replay.workflow import Replays
from . import drafting, grammar
from .draft import Draft, Refusal
from .vetting import candidate


class Understanding:
    """Reads sentences. It neither stores nor writes anything."""

    def __init__(
        self,
        hass: HomeAssistant,
        *,
        snapshots: Snapshots,
        models: Models,
        replays: Replays,
        options: Options,
    ) -> None:
        self._hass, self._snapshots, self._options = hass, snapshots, options
        self._models, self._replays = models, replays

    async def async_understand(self, sentence: str) -> Candidate | Refusal:
        """Return the automation that a sentence asks for, or why there is none."""
        draft = await self._async_draft(sentence)
        return draft if isinstance(draft, Refusal) else await self.async_vet(sentence, draft)

    async def async_vet(self, sentence: str, draft: Draft) -> Candidate | Refusal:
        """Vet a draft against the house as it is now, then have Core validate and replay it."""
        snapshot = await self._snapshots.async_take(candidate.SECTIONS)
        if reason := snapshot.obstacle(candidate.SECTIONS):
            return Refusal(reason)
        house = candidate.House(
            snapshot=snapshot,
            options=self._options,
            words=partial(render, self._hass),
            reached=self._reached,
            protection=self._protection,
        )
        vetted = candidate.vet(sentence, draft, house)
        if isinstance(vetted, Refusal):
            return vetted
        try:
            reason = candidate.replay_refusal(await self._replays.async_replay(vetted.body))
        except RefusedError as error:
            reason = error.message
        return Refusal(reason, vetted.evidence) if reason else vetted

    async def async_needs_model(self, sentence: str) -> bool:
        """Tell whether understanding a sentence means waiting for a model."""
        return self._models.name is not None and await self._async_parse(sentence) is None

    async def _async_parse(self, sentence: str) -> Draft | Refusal | None:
        snapshot = await self._snapshots.async_take(grammar.SECTIONS)
        return await self._hass.async_add_executor_job(grammar.understand, sentence, snapshot)

    async def _async_draft(self, sentence: str) -> Draft | Refusal:
        # The grammar's refusal is final: a model must not guess at a name that it would not.
        if draft := await self._async_parse(sentence):
            return draft
        if self._models.name is None:
            return Refusal(Message("understanding_no_model"))
        snapshot = await self._snapshots.async_take(Models.SECTIONS)
        reply = await self._models.async_ask(drafting.request(sentence, snapshot), snapshot)
        return drafting.read(reply)

    def _reached(self, config: Config) -> list[str]:
        effects = Effects(self._hass).follow("automation", config)
        return list(dict.fromkeys(e for _, effect in effects for e in effect.touched))

    def _protection(self, config: Config, patterns: Sequence[str]) -> Message | None:
        return protection_refusal(self._hass, "automation", config, patterns)
