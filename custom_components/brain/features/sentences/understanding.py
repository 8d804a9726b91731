"""Turns a sentence into a candidate or a refusal: the grammar, then a model, then one vetting."""

from dataclasses import dataclass
from functools import partial

from homeassistant.core import HomeAssistant

from ...base.errors import RefusedError
from ...base.message import Message
from ...base.options import Options
from ...base.translation import render
from ...checks.snapshots import Snapshots
from ...house.reach import protection_refusal
from ...language import tools
from ...language.models import Models
from ...proposals.proposal import Candidate
from ...replay.workflow import Replays
from . import drafting, grammar
from .draft import Draft, Refusal
from .firings import acted_on
from .vetting import candidate


@dataclass(frozen=True, slots=True)
class Understanding:
    """Reads sentences. It neither stores nor writes anything."""

    hass: HomeAssistant
    snapshots: Snapshots
    models: Models
    replays: Replays
    options: Options

    async def async_understand(self, sentence: str, *, may_ask: bool) -> Candidate | Refusal | None:
        """Return a sentence's automation, why there is none, or None if only a model can say."""
        snapshot = await self.snapshots.async_take(grammar.SECTIONS)
        draft = await self.hass.async_add_executor_job(grammar.understand, sentence, snapshot)
        # The grammar's refusal is final: a model must not guess at a name that it would not.
        if draft is None:
            if self.models.name is None:
                return Refusal(Message("understanding_no_model"))
            if not may_ask:
                return None
            snapshot = await self.snapshots.async_take(tools.SECTIONS)
            reply = await self.models.async_ask(drafting.request(sentence, snapshot), snapshot)
            draft = drafting.read(reply)
        return draft if isinstance(draft, Refusal) else await self.async_vet(sentence, draft)

    async def async_vet(self, sentence: str, draft: Draft) -> Candidate | Refusal:
        """Vet a draft against the house as it is now, then have Core validate and replay it."""
        snapshot = await self.snapshots.async_take(candidate.SECTIONS)
        if reason := snapshot.obstacle(candidate.SECTIONS):
            return Refusal(reason)
        house = candidate.House(
            snapshot=snapshot,
            options=self.options,
            words=partial(render, self.hass),
            reached=partial(acted_on, self.hass),
            protection=partial(protection_refusal, self.hass, "automation"),
        )
        vetted = candidate.vet(sentence, draft, house)
        if isinstance(vetted, Refusal):
            return vetted
        try:
            reason = candidate.replay_refusal(await self.replays.async_replay(vetted.body))
        except RefusedError as error:
            reason = error.message
        return Refusal(reason, vetted.evidence) if reason else vetted
