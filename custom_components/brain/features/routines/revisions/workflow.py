"""Offers a change to each accepted routine that keeps being undone, or has drifted."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from math import inf
from typing import Any

from homeassistant.core import HomeAssistant

from ....base.errors import BrainError, RefusedError
from ....base.message import Message
from ....base.translation import render
from ....house.rule import Rule
from ....proposals.offers import Offers
from ....proposals.proposal import Candidate, Producer, Replacement
from ....proposals.store import ProposalStore
from ....writer import Writer, preview
from ..past import Past
from ..triggers import TRIGGERS
from . import cards, edits, trials
from .records import Record, record_of
from .revision import Revision
from .versions import Version, versions


@dataclass(frozen=True, slots=True)
class Tended:
    """What the other producers leave to the revisions."""

    # Those that beat, undid or redid a routine's run, each as its entity and its time.
    presses: frozenset[tuple[str, float]] = frozenset()
    # The automations that get no condition, and why.
    rules: Mapping[str, Message] = field(default_factory=dict)


class Revisions:
    """The revisions' part of a pass."""

    def __init__(
        self, hass: HomeAssistant, *, store: ProposalStore, writer: Writer, offers: Offers
    ) -> None:
        self._hass, self._store, self._writer, self._offers = hass, store, writer, offers
        self.tended = Tended()

    async def async_propose(self, past: Past, rules: Mapping[str, Rule]) -> None:
        """Bring the revisions on the list, and their trials, up to date with the past."""
        store = self._store
        running = {rule.entry_id: rule for rule in rules.values() if rule.is_on}
        followed = [
            v
            for v in versions(store.answers)
            if v.until < inf
            or (v.entry_id in running and v.is_written_as(running[v.entry_id].config))
        ]
        if not followed and not store.revisions():
            self.tended = Tended()
            return
        records = await self._hass.async_add_executor_job(_records, followed, past)
        for record in records:
            # The ledger will forget the days before the rule, so their measure is kept.
            if not (first := record.version.first).hand_timings:
                store.amend(first, replace(first, hand_timings=record.hand_timings))
        standing = {r.version.entry_id: r for r in records if r.version.until == inf}
        await self._async_follow_trials(standing, running, past)
        candidates, spoken_for = await self._async_candidates(standing.values(), running, past)
        # An accept or an undo during the awaits leaves a candidate with no entry to change.
        current = {v.answer.proposal_id for v in versions(store.answers) if v.until == inf}
        offered = [candidate for basis, candidate in candidates.items() if basis in current]
        await self._offers.async_offer(Producer.ROUTINE, offered, revising=True)
        self.tended = Tended(frozenset(p for r in records for p in r.presses()), spoken_for)

    async def _async_candidates(
        self, standing: Iterable[Record], running: Mapping[str | None, Rule], past: Past
    ) -> tuple[dict[str, Candidate], dict[str, Message]]:
        """Return the candidates by the accept that each builds on, and the rules spoken for."""
        candidates, spoken_for = {}, {}
        on_trial = {
            old.entry_id
            for card in self._store.open.values()
            if card.trial and (old := card.rule or card.replaces)
        }
        for record in standing:
            version, rule = record.version, running[record.version.entry_id]
            # A rule that follows a cue may be wrong only in some hours, which a condition mends.
            if record.faults or any(TRIGGERS[s.trigger.kind].dial for s in version.routine.steps):
                spoken_for[rule.entity_id] = Message("revision_instead")
            fresh = (f for f in record.faults if not self._offers.is_settled(cards.key(version, f)))
            if (fault := next(fresh, None)) is None or version.entry_id in on_trial:
                continue
            try:
                change = edits.revision(record, fault, past)
                edit = await self._async_edit(version, rule, change, past)
            except BrainError as error:
                spoken_for[rule.entity_id] = error.message
            else:
                basis = version.answer.proposal_id
                candidates[basis] = cards.candidate(version, fault, *edit, past)
        return candidates, spoken_for

    async def _async_edit(
        self, version: Version, rule: Rule, change: Revision, past: Past
    ) -> tuple[Replacement, Mapping[str, Any]]:
        """Return a change's effect on the file, and the entry that it leaves or removes."""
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
            revision=replace(change, renames=renames),
        )
        return replaces, edit.after

    async def _async_follow_trials(
        self, standing: Mapping[str, Record], running: Mapping[str | None, Rule], past: Past
    ) -> None:
        store = self._store
        for card in store.revisions():
            if not (card.trial and card.replaces and (change := card.revision)):
                continue
            if (record := standing.get(card.replaces.entry_id)) is None:
                # Its owner has edited it, switched it off or deleted it.
                store.open.pop(card.id, None)
                continue
            trial = trials.report(card.trial, change, record, past)
            try:
                rule = running[card.replaces.entry_id]
                replaces, written = await self._async_edit(record.version, rule, change, past)
            except BrainError:
                # The trial goes on, and an accept will give the reason.
                replaces, written = card.replaces, card.config
            replay, _ = await self._offers.async_replay(written, None)
            if store.open.get(card.id) is card:
                store.open[card.id] = replace(
                    card, trial=trial, replaces=replaces, configs=(written,), replay=replay
                )


def _records(followed: Iterable[Version], past: Past) -> list[Record]:
    records = []
    for version in followed:
        records.append(record_of(version, past))
        past.forget()
    return records
