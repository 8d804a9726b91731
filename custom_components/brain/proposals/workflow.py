"""The answers to a proposal: try, stop trying, accept, decline and undo."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

from ..base import clock
from ..base.errors import NotFoundError, RefusedError
from ..base.listeners import Listeners
from ..base.message import Message
from ..base.status import BrainStatus
from ..base.store.saving import saved_or_refused
from ..findings.memory import Memory, checked_note
from ..findings.notifications.workflow import Notifications
from ..writer import Writer
from ..writer.edit import Edit, Operation
from .answer import Answer, Outcome, Withdrawal
from .fingerprint import fingerprint
from .kind import ProposalKind
from .offers import Offers
from .producer import HasTicks, Producer
from .proposal import NearMiss, Proposal
from .scorecard import Score
from .stored_form import to_row


class Proposals:
    """Answers proposals, one at a time."""

    def __init__(
        self,
        offers: Offers,
        writer: Writer,
        memory: Memory,
        notifications: Notifications,
        status: BrainStatus,
    ) -> None:
        self._offers, self._store, self._writer = offers, offers.store, writer
        self._memory, self._notifications, self._status = memory, notifications, status
        # In the order of their steps in a pass.
        self.producers: dict[ProposalKind, Producer] = {}
        # Told of each accept and each undo.
        self.edited = Listeners[Edit]()

    def add(self, *producers: Producer) -> None:
        """Take a feature's producers in."""
        for producer in producers:
            self.producers[producer.kind] = producer
            self._store.kinds[producer.kind.name] = producer.kind

    def listed(self) -> list[Proposal]:
        """Return the open proposals, in the order shown."""
        return list(self._store.open.values())

    def suggested(self) -> list[Proposal]:
        """Return those that count as brAIn's suggestions."""
        return [card for card in self._store.open.values() if card.kind.label]

    def view(self, proposal: Proposal) -> dict[str, Any]:
        """Return a proposal's public shape."""
        return self.producers[proposal.kind].view(proposal)

    def near_misses(self, *, of_own: bool) -> list[NearMiss]:
        """Return what is not offered, alarms first: brAIn's own entries, or edits to the user's."""
        kinds = sorted(self.producers, key=lambda kind: not kind.raises_alarm)
        held = self._offers.near_misses
        return [miss for kind in kinds if kind.owns_entry is of_own for miss in held.get(kind, ())]

    def withdrawn(self) -> list[Withdrawal]:
        """Return what was taken off the list lately, newest first."""
        return self._store.withdrawn(clock.now())

    def scorecard(self) -> dict[str, tuple[Message, Score]]:
        """Return each producer's label and score, by its public name."""
        labels = {kind.public_name: kind.label for kind in self.producers if kind.label}
        return {name: (label, self._store.score(name)) for name, label in labels.items()}

    @property
    def answers(self) -> Sequence[Answer]:
        """Return every answer, oldest first."""
        return self._store.answers

    @property
    def edits(self) -> Sequence[Edit]:
        """Return the journal, newest first."""
        return self._writer.edits

    async def async_tick(self, proposal_id: str, entity_id: str, ticked: bool) -> Proposal | None:
        """Tick or untick one of a card's entities."""
        producer = self.producers[self._store.get(proposal_id).kind]
        if not isinstance(producer, HasTicks):
            raise RefusedError("proposal_has_no_ticks")
        return await producer.async_tick(proposal_id, entity_id, ticked)

    @saved_or_refused
    async def async_trial(self, proposal_id: str) -> Proposal:
        """Start a week of grading. Nothing is created and nothing is called."""
        proposal = self._store.get(proposal_id).on_trial(clock.now())
        if refusal := proposal.kind.no_trial:
            raise RefusedError(refusal)
        self._store.open[proposal_id] = proposal
        await self._async_commit()
        return proposal

    @saved_or_refused
    async def async_stop_trial(self, proposal_id: str) -> Proposal:
        """Drop a trial and its report. The proposal waits for an answer again."""
        proposal = self._store.open[proposal_id] = self._store.get(proposal_id).restored()
        self._offers.make_room(proposal)
        await self._async_commit()
        return proposal

    @saved_or_refused
    async def async_decline(self, proposal_id: str, note: str | None) -> None:
        """Settle a proposal for good, with the reason if one was given."""
        note = checked_note(note)
        proposal, now = self._store.get(proposal_id), clock.now()
        self._store.settle(Answer.to(proposal, Outcome.DECLINED, now, note=note))
        await self._async_commit()
        if note:
            self._store.file.require_saved()
            taught = Message.of("memory_declined", title=proposal.title, note=note)
            await self._memory.async_note(taught)

    async def async_accept(self, proposal_id: str, revision: str | None = None) -> Edit:
        """Write a proposal, unless it has changed since the `revision` that was read.

        It leaves the list only once Core runs what was written.
        """
        return await asyncio.shield(self._async_accept(proposal_id, revision))

    async def async_undo(self, edit_id: str | None) -> Edit:
        """Reverse an edit, by default the newest that stands, and bring its proposal back."""
        return await asyncio.shield(self._async_edit(partial(self._async_reverse, edit_id)))

    @saved_or_refused
    async def async_resume(self, producer: str) -> None:
        """Let a paused producer propose again."""
        if all(kind.public_name != producer for kind in self.producers):
            raise NotFoundError("producer_not_found", name=producer)
        self._store.forgive(producer)
        await self._async_commit()

    async def async_reconcile(self) -> None:
        """Finish whatever a crash or a cancelled answer left half done."""
        async with self._store.file.answering:
            await self._writer.async_reconcile()
            await self._async_follow_journal()

    async def _async_accept(self, proposal_id: str, revision: str | None) -> Edit:
        edit = await self._async_edit(partial(self._async_write, proposal_id, revision))
        self._notifications.accepted(edit)
        return edit

    async def _async_edit(self, edit: Callable[[], Awaitable[Edit]]) -> Edit:
        # A tick holds this lock too, so an accept comes after each tick that was sent before it.
        async with self._store.file.answering:
            try:
                made = await edit()
            finally:
                # Also after a refusal, since the writer first finishes any interrupted edit.
                await self._async_follow_journal()
        if made.undone:
            self._notifications.undone(made)
        await self.edited.async_tell(made)
        return made

    async def _async_write(self, proposal_id: str, revision: str | None) -> Edit:
        proposal = self._store.get(proposal_id)
        if revision not in (None, fingerprint(proposal)):
            # A pass tells of its changes only when it ends.
            self._status.changed()
            raise RefusedError("proposal_changed")
        origin = {"proposal": to_row(proposal)}
        return await self.producers[proposal.kind].async_write(proposal, origin)

    async def _async_reverse(self, edit_id: str | None) -> Edit:
        edit_id = edit_id or next((e.id for e in self._writer.edits if not e.undone), None)
        if edit_id is None:
            raise NotFoundError("nothing_to_undo")
        self._require_not_removed(edit_id)
        return await self._writer.async_undo(edit_id)

    def _require_not_removed(self, edit_id: str) -> None:
        """Keep a card off the list while undoing a later removal could bring its entry back."""
        removed: set[str] = set()
        for edit in (e for e in self._writer.edits if not e.undone):
            if edit.id == edit_id and removed.intersection(edit.entry_ids):
                raise RefusedError("undo_removed_since", title=edit.title)
            if edit.operation is Operation.REMOVE and not edit.failed:
                removed.update(edit.entry_ids)

    async def _async_follow_journal(self) -> None:
        """Make the list agree with the journal, which is written first and so is never behind."""
        store, changed = self._store, False
        for edit in reversed(self._writer.edits):
            if edit.failed:
                continue
            answer = next((a for a in store.answers if a.edit_id == edit.id), None)
            if edit.undone != bool(answer) or not (card := store.card_of(edit)):
                continue
            if answer:
                self._restore(answer, card)
            else:
                store.settle(_acceptance(card, edit))
            changed = True
        if changed:
            await self._async_commit()

    def _restore(self, answer: Answer, proposal: Proposal) -> None:
        store = self._store
        for card in self.listed():
            # It was worked out against the entry that has just been taken back.
            if (
                card.kind.owns_entry
                and card.replaces
                and card.replaces.entry_id in answer.entry_ids
            ):
                del store.open[card.id]
        store.unsettle(answer, proposal.restored())
        self._offers.make_room(proposal)

    async def _async_commit(self) -> None:
        await self._store.async_save()
        self._status.changed()


def _acceptance(card: Proposal, edit: Edit) -> Answer:
    return Answer.to(
        card,
        Outcome.ACCEPTED,
        edit.at,
        edit_id=edit.id,
        entry_ids=edit.entry_ids,
        entity_ids=edit.entity_ids,
    )
