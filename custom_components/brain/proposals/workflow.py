"""The presses that answer a proposal: try, stop trying, accept, decline and undo."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Final

from ..base import clock
from ..base.errors import NotFoundError, RefusedError
from ..base.message import Message
from ..base.status import BrainStatus
from ..base.store.saving import saved_or_refused
from ..findings.memory import Memory, checked_note
from ..writer import Writer
from ..writer.edit import Edit, Operation
from .admission import CAPPED, MAX_WAITING, queued
from .answer import Answer, Outcome
from .fingerprint import fingerprint
from .migration import journalled
from .proposal import Producer, Proposal
from .store import ProposalStore

# Why a kind of proposal has no trial.
NO_TRIAL: Final = {
    Producer.ONE_OFF: Message("trial_none_for_one_off"),
    Producer.PLAYBOOK: Message("trial_none_for_playbook"),
    Producer.SCENES: Message("trial_none_for_scenes"),
}


class Proposals:
    """Answers proposals, one at a time."""

    def __init__(
        self,
        store: ProposalStore,
        writer: Writer,
        memory: Memory,
        status: BrainStatus,
        accepted: Callable[[Edit], None],
        *,
        require_wanted: Callable[[Proposal], Awaitable[None]],
        edited: Callable[[Edit], Awaitable[None]],
    ) -> None:
        self._memory, self._accepted, self._edited = memory, accepted, edited
        self._store, self._writer, self._status = store, writer, status
        self._require_wanted = require_wanted

    @saved_or_refused
    async def async_trial(self, proposal_id: str) -> Proposal:
        """Start a week of grading. Nothing is created and nothing is called."""
        proposal = self._store.get(proposal_id).on_trial(clock.now())
        if refusal := NO_TRIAL.get(proposal.producer):
            raise RefusedError(refusal)
        self._store.open[proposal_id] = proposal
        await self._async_commit()
        return proposal

    @saved_or_refused
    async def async_stop_trial(self, proposal_id: str) -> Proposal:
        """Drop a trial and its report. The proposal waits for an answer again."""
        proposal = self._store.open[proposal_id] = self._store.get(proposal_id).restored()
        self._make_room(proposal)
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
    async def async_resume(self, producer: Producer) -> None:
        """Let a paused producer propose again."""
        self._store.forgive(producer)
        await self._async_commit()

    async def async_reconcile(self) -> None:
        """Finish whatever a crash or a cancelled press left half done."""
        async with self._store.file.answering:
            await self._writer.async_reconcile()
            await self._async_follow_journal()

    async def _async_accept(self, proposal_id: str, revision: str | None) -> Edit:
        edit = await self._async_edit(partial(self._async_write, proposal_id, revision))
        self._accepted(edit)
        return edit

    async def _async_edit(self, edit: Callable[[], Awaitable[Edit]]) -> Edit:
        # A tick holds this lock too, so an accept comes after each tick that was sent before it.
        async with self._store.file.answering:
            try:
                made = await edit()
            finally:
                # Also after a refusal, since the writer first finishes any interrupted edit.
                await self._async_follow_journal()
        await self._edited(made)
        return made

    async def _async_write(self, proposal_id: str, revision: str | None) -> Edit:
        proposal = self._store.get(proposal_id)
        if revision not in (None, fingerprint(proposal)):
            # A pass tells of its changes only when it ends.
            self._status.changed()
            raise RefusedError("proposal_changed")
        await self._require_wanted(proposal)
        origin = {"proposal": proposal.encode()}
        if rule := proposal.rule:
            return await self._writer.async_add_condition(
                rule.entry_id, rule.condition, expected=rule.before, title=rule.name, origin=origin
            )
        if (old := proposal.replaces) and old.revision and old.revision.removes:
            return await self._writer.async_remove(
                proposal.domain, old.entry_id, expected=old.before, title=old.name, origin=origin
            )
        if old:
            return await self._writer.async_replace(
                old.entry_id, proposal.config, expected=old.before, title=old.name, origin=origin
            )
        title = proposal.config.get("alias") or ", ".join(c["name"] for c in proposal.configs)
        return await self._writer.async_add(
            proposal.domain,
            proposal.configs,
            title=title,
            origin=origin,
            named_by_id=proposal.producer is Producer.ONE_OFF,
        )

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
            if edit.failed or "proposal" not in edit.origin:
                continue
            answer = next((a for a in store.answers if a.edit_id == edit.id), None)
            if edit.undone and answer:
                self._restore(answer, journalled(edit.origin["proposal"]))
            elif not edit.undone and not answer:
                store.settle(_acceptance(edit))
            else:
                continue
            changed = True
        if changed:
            await self._async_commit()

    def _restore(self, answer: Answer, proposal: Proposal) -> None:
        store = self._store
        for card in store.revisions():
            # It was worked out against the entry that has just been taken back.
            if card.replaces and card.replaces.entry_id in answer.entry_ids:
                del store.open[card.id]
        store.unsettle(answer, proposal.restored())
        self._make_room(proposal)

    def _make_room(self, returned: Proposal) -> None:
        """Put back in line whichever card took the seat of one that waits again."""
        store, status = self._store, self._status
        if returned.producer not in CAPPED:
            return
        waiting = [
            card for card in store.of(returned.producer) if not (card.trial or card.revision)
        ]
        waiting.sort(key=lambda card: card.id != returned.id)
        line = tuple(queued(store.open.pop(card.id)) for card in waiting[MAX_WAITING:])
        if returned.producer is Producer.ROUTINE:
            status.near_misses = (*line, *status.near_misses)
        else:
            status.refused_conditions = (*line, *status.refused_conditions)

    async def _async_commit(self) -> None:
        await self._store.async_save()
        self._status.changed()


def _acceptance(edit: Edit) -> Answer:
    return Answer.to(
        journalled(edit.origin["proposal"]),
        Outcome.ACCEPTED,
        edit.at,
        edit_id=edit.id,
        entry_ids=edit.entry_ids,
        entity_ids=edit.entity_ids,
    )
