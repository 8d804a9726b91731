"""Offers a change to each accepted routine that keeps being undone, or has drifted."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from math import inf
from typing import Any

from ....base.errors import BrainError, RefusedError
from ....base.message import Message
from ....base.translation import render
from ....house.rule import Rule
from ....proposals.producer import Origin, PassHistory, async_write
from ....proposals.proposal import Candidate, Proposal, Replacement
from ....proposals.views import agreed, card_view, held_back
from ....runtime import Runtime
from ....writer import preview
from ....writer.edit import Edit
from ..kind import REVISION, Habit, Revision
from ..past import Past
from ..reader import Reader
from ..triggers import TRIGGERS
from . import cards, edits, trials
from .records import Record, record_of
from .versions import Version, versions


class Revisions:
    """The producer of revisions."""

    kind = REVISION

    def __init__(self, brain: Runtime, reader: Reader) -> None:
        self._hass, self._writer, self._reader = brain.hass, brain.writer, reader
        self._offers, self._store = brain.offers, brain.offers.store
        # What the other producers leave to this one. The presses are those that beat, undid or
        # redid a routine's run, each as its entity and its time.
        self.claimed_presses: set[tuple[str, float]] = set()
        # The automations that get no condition, and why.
        self._claimed_rules: Mapping[str, Message] = {}

    def view(self, proposal: Proposal[Revision]) -> dict[str, Any]:
        """Format a revision."""
        return card_view(self._hass, proposal, held_back if proposal.payload.holds_back else agreed)

    async def async_write(self, proposal: Proposal[Revision], origin: Origin) -> Edit:
        """Change or remove the automation."""
        return await async_write(self._writer, proposal, origin)

    async def async_propose(self, history: PassHistory | None) -> None:
        """Bring the revisions on the list, and their trials, up to date with the past."""
        if history:
            try:
                await self._async_propose(history)
            finally:
                history.claimed.update(self._claimed_rules)

    async def _async_propose(self, history: PassHistory) -> None:
        store, rules = self._store, history.rules
        # One that an undo put back in line is worked out again here.
        self._offers.near_misses.pop(REVISION, None)
        running = {rule.entry_id: rule for rule in rules.values() if rule.is_on}
        followed = [
            v
            for v in versions(store.answers)
            if v.until < inf
            or (v.entry_id in running and v.is_written_as(running[v.entry_id].config))
        ]
        if not followed and not store.of(REVISION):
            self.claimed_presses, self._claimed_rules = set(), {}
            return
        if (past := await self._reader.async_past(history)) is None:
            return
        records = await self._hass.async_add_executor_job(_records, followed, past)
        for record in records:
            # The ledger will forget the days before the rule, so their measure is kept.
            first = record.version.first
            if isinstance(first.payload, Habit) and not first.payload.hand_timings:
                habit = replace(first.payload, hand_timings=record.version.hand_timings)
                store.amend(first, replace(first, payload=habit))
        standing = {r.version.entry_id: r for r in records if r.version.until == inf}
        await self._async_follow_trials(standing, running, past)
        candidates, claimed = await self._async_candidates(standing.values(), running, past)
        # An accept or an undo during the awaits leaves a candidate with no entry to change.
        current = {v.answer.proposal_id for v in versions(store.answers) if v.until == inf}
        offered = [candidate for basis, candidate in candidates.items() if basis in current]
        await self._offers.async_offer(REVISION, offered)
        self.claimed_presses = {press for record in records for press in record.presses()}
        self._claimed_rules = claimed

    async def _async_candidates(
        self, standing: Iterable[Record], running: Mapping[str | None, Rule], past: Past
    ) -> tuple[dict[str, Candidate], dict[str, Message]]:
        """Return the candidates by the accept that each builds on, and the rules claimed."""
        candidates, claimed = {}, {}
        on_trial = {
            old.entry_id
            for card in self._store.open.values()
            if card.trial and (old := card.replaces)
        }
        for record in standing:
            version, rule = record.version, running[record.version.entry_id]
            # A rule that follows a cue may be wrong only in some hours, which a condition mends.
            if record.faults or any(
                TRIGGERS[s.trigger.kind].adjustment for s in version.routine.steps
            ):
                claimed[rule.entity_id] = Message("revision_instead")
            fresh = (f for f in record.faults if not self._offers.is_settled(cards.key(version, f)))
            if (fault := next(fresh, None)) is None or version.entry_id in on_trial:
                continue
            try:
                change = edits.revision(record, fault, past)
                edit = await self._async_edit(version, rule, change, past)
            except BrainError as error:
                claimed[rule.entity_id] = error.message
            else:
                basis = version.answer.proposal_id
                candidates[basis] = cards.candidate(version, fault, *edit, past)
        return candidates, claimed

    async def _async_edit(
        self, version: Version, rule: Rule, change: Revision, past: Past
    ) -> tuple[Revision, Replacement, Mapping[str, Any]]:
        """Return a change, its effect on the file, and the entry that it leaves or removes."""
        body = edits.body(version, change)
        # A name of brAIn's states the time, so it follows. One that its owner chose stays.
        renames = version.own_alias == rule.config.get("alias") and not change.removes
        if renames:
            body["alias"] = render(self._hass, cards.alias(change, past))
        edit = await self._writer.async_preview_replace(version.entry_id, body)
        if not version.is_written_as(edit.before):
            raise RefusedError("revision_edited")
        replaces = Replacement(
            entity_id=rule.entity_id,
            name=rule.name,
            entry_id=version.entry_id,
            before=edit.before,
            diff=edits.removal_diff(preview([edit.before])) if change.removes else edit.diff,
            removes=change.removes,
        )
        return replace(change, renames=renames), replaces, edit.after

    async def _async_follow_trials(
        self, standing: Mapping[str, Record], running: Mapping[str | None, Rule], past: Past
    ) -> None:
        store = self._store
        for card in store.of(REVISION):
            if not (card.trial and card.replaces):
                continue
            change = card.payload
            if (record := standing.get(card.replaces.entry_id)) is None:
                # Its owner has edited it, switched it off or deleted it.
                store.open.pop(card.id, None)
                continue
            trial = trials.report(card.trial, change, record, past)
            try:
                rule = running[card.replaces.entry_id]
                edit = await self._async_edit(record.version, rule, change, past)
            except BrainError:
                # The trial goes on, and an accept will give the reason.
                edit = change, card.replaces, card.config
            change, replaces, written = edit
            replay, _ = await self._offers.async_replay(written, None)
            if store.open.get(card.id) is card:
                store.open[card.id] = replace(
                    card,
                    payload=change,
                    trial=trial,
                    replaces=replaces,
                    configs=(written,),
                    replay=replay,
                )


def _records(followed: Iterable[Version], past: Past) -> list[Record]:
    records = []
    for version in followed:
        records.append(record_of(version, past))
        past.forget()
    return records
