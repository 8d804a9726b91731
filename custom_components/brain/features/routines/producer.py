"""The producer of routines: their steps in a pass, their cards, and what an empty list says."""

from typing import Any

from ...base.message import Message
from ...base.times import iso
from ...base.translation import render
from ...history.recording import blind_spots
from ...proposals.producer import Origin, PassHistory, async_write
from ...proposals.proposal import NearMiss, Proposal
from ...proposals.trial import Trial
from ...proposals.views import card_view
from ...runtime import Runtime
from ...writer.edit import Edit
from . import house_rules, trials
from .kind import REVISION, ROUTINE, Habit
from .questions import Preview, Questions, ask
from .reader import Reader
from .revisions.workflow import Revisions
from .views import routine_view
from .withdrawals import Withdrawals
from .workflow import Routines


class RoutineProducer:
    """Joins the learner, the withdrawals and the wall-switch questions."""

    kind = ROUTINE

    def __init__(self, brain: Runtime, reader: Reader, revisions: Revisions) -> None:
        self._brain, self._hass, self._offers = brain, brain.hass, brain.offers
        self._reader, self._revisions = reader, revisions
        self._routines, self._withdrawals = Routines(brain), Withdrawals(brain)
        self.questions = Questions(brain, self._routines)

    @property
    def near_misses(self) -> tuple[NearMiss, ...]:
        """Return what came nearest to being offered."""
        return self._offers.near_misses.get(ROUTINE, ())

    async def async_forget(self) -> None:
        """Learn afresh in the next pass."""
        self._routines.miner.forget()
        self.questions.miner.forget()

    async def async_propose(self, history: PassHistory | None) -> None:
        """Grade the trials, and bring the cards and the questions up to date."""
        if history is None or (past := await self._reader.async_past(history)) is None:
            return
        hass, step, store = self._hass, self._brain.status.step, self._offers.store

        async def grade(card: Proposal[Habit], trial: Trial) -> Trial:
            routine = card.payload.routine
            return await hass.async_add_executor_job(trials.report, trial, routine, past)

        with step("step_trials"):
            await self._offers.async_grade(ROUTINE, grade)
        running = await house_rules.async_read(hass, history.rules, history.ledger, store.answers)
        # Putting a rule back each evening asks for a change to that rule, not for a second one.
        past.switches.leave_out((move.entity_id, move.undone_at) for move in history.overrides)
        past.switches.leave_out(self._revisions.claimed_presses)
        with step(ROUTINE.step):
            await self._withdrawals.async_review(running, past.entities)
            await self._routines.async_propose(past, running)
        with step("step_wall_switches"):
            await self.questions.async_ask(past, running)

    async def async_write(self, proposal: Proposal[Habit], origin: Origin) -> Edit:
        """Add the automation, unless the next pass would withdraw its card."""
        await self._withdrawals.async_require_wanted(proposal)
        return await async_write(self._brain.writer, proposal, origin)

    def view(self, proposal: Proposal[Habit]) -> dict[str, Any]:
        """Format a routine's card."""
        picture = self._routines.pictures.get(proposal.id)
        own = routine_view(self._hass, proposal.payload.routine, picture)
        return card_view(self._hass, proposal, trials.summary) | own

    def questions_view(self) -> list[dict[str, Any]]:
        """Format the open questions, each with the routine that a yes would bring."""
        hass, previews = self._hass, self.questions.previews
        return [
            {
                "id": guess.id,
                "question": render(hass, guess.question),
                "ask": render(hass, ask(hass, guess)),
                "lapses": iso(guess.lapses),
                "routine": (own := previews.get(guess.key)) and self._preview_view(own),
            }
            for guess in self.questions.waiting()
        ]

    def why_none(self) -> list[Message]:
        """Say why the list has no routine, if it has none."""
        store = self._offers.store
        if any(card.kind in (ROUTINE, REVISION) for card in store.open.values()):
            return []
        if store.score(ROUTINE.name).paused:
            return [Message("empty_paused")]
        if any(miss.is_queued for miss in self.near_misses):
            return [Message("empty_queued")]
        # What could not be read is not to be told as a house in which nothing happened.
        if "step_history" in self._brain.status.failures:
            return []
        return [*self._routines.silence, *blind_spots(self._hass), *self.questions.pointers()]

    def _preview_view(self, preview: Preview) -> dict[str, Any]:
        card = preview.candidate
        return routine_view(self._hass, card.payload.routine, preview.picture) | {
            "title": render(self._hass, card.title),
            "evidence": render(self._hass, card.evidence),
            "entity_ids": list(card.entity_ids),
            "expected_agreement": card.expected_agreement,
        }
