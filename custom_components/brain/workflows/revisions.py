"""Offers a change to each accepted routine that keeps being undone, or has drifted."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from math import inf
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..errors import BrainError, RefusedError
from ..house import entities
from ..messages import render
from ..model.habit import Shape
from ..model.ledger import LedgerView
from ..model.message import Message
from ..model.proposal import Candidate, Producer, Proposal, Replacement
from ..model.revision import Revision
from ..model.rule import Rule
from ..model.span import Span, covers
from ..model.states import domain_of
from ..model.surroundings import Surroundings
from ..producers import revisions
from ..producers.revisions import Measured, Version
from ..scoring import reported
from ..stores.proposals import ProposalStore
from ..writer import Writer, preview
from .offers import Offers
from .presses import Presses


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
        self,
        hass: HomeAssistant,
        *,
        store: ProposalStore,
        writer: Writer,
        offers: Offers,
        presses: Presses,
    ) -> None:
        self._hass, self._store, self._writer = hass, store, writer
        self._offers, self._presses = offers, presses
        self.tended = Tended()

    async def async_propose(
        self, ledger: LedgerView, rules: Mapping[str, Rule], surroundings: Surroundings
    ) -> None:
        """Bring the revisions on the list, and their trials, up to date with the ledger."""
        store = self._store
        running = {rule.entry_id: rule for rule in rules.values() if rule.is_on}
        versions = [
            v
            for v in revisions.versions(store.answers)
            if v.until < inf
            or (v.entry_id in running and v.is_written_as(running[v.entry_id].config))
        ]
        if not versions and not store.revisions():
            self.tended = Tended()
            return
        zone, now = dt_util.get_default_time_zone(), dt_util.utcnow().timestamp()
        measure = partial(revisions.measure, versions, ledger, surroundings, zone=zone, now=now)
        measured = await self._presses.async_measure(measure, Span(-inf, inf))
        for item in measured:
            # The ledger will forget the days before the rule, so their measure is kept.
            if (first := item.version.first).manner is None:
                store.amend(first, replace(first, manner=item.manner))
        standing = {m.version.entry_id: m for m in measured if m.version.until == inf}
        await self._async_follow_trials(standing, running, ledger)
        candidates, spoken_for = await self._async_candidates(standing.values(), running)
        # An accept or an undo during the awaits leaves a candidate with no entry to change.
        current = {
            v.answer.proposal_id for v in revisions.versions(store.answers) if v.until == inf
        }
        offered = [candidate for basis, candidate in candidates.items() if basis in current]
        await self._offers.async_offer(Producer.ROUTINE, offered, revising=True)
        self.tended = Tended(
            frozenset(
                (entity_id, ts)
                for item in measured
                for entity_id, occasions in item.occasions.items()
                for occasion in occasions
                for ts in occasion.presses
            ),
            spoken_for,
        )

    async def _async_candidates(
        self, standing: Iterable[Measured], running: Mapping[str | None, Rule]
    ) -> tuple[dict[str, Candidate], dict[str, Message]]:
        """Return the candidates by the accept that each builds on, and the rules spoken for."""
        candidates, spoken_for = {}, {}
        on_trial = {
            old.entry_id
            for card in self._store.open.values()
            if card.trial and (old := card.rule or card.replaces)
        }
        for version, _, _, fault in standing:
            rule = running[version.entry_id]
            # A rule that follows a cue may be wrong only in some hours, which a condition mends.
            if fault or version.habit.shape is not Shape.AFTER:
                spoken_for[rule.entity_id] = Message("revision_instead")
            if fault is None or version.entry_id in on_trial:
                continue
            try:
                edit = await self._async_edit(version, rule, revisions.revision(version, fault))
            except BrainError as error:
                spoken_for[rule.entity_id] = error.message
            else:
                candidates[version.answer.proposal_id] = revisions.candidate(version, fault, *edit)
        return candidates, spoken_for

    async def _async_edit(
        self, version: Version, rule: Rule, change: Revision
    ) -> tuple[Replacement, Mapping[str, Any]]:
        """Return a change's effect on the file, and the entry that it leaves or removes."""
        hass, body = self._hass, revisions.body(version, change)
        # A name of brAIn's states the time, so it follows. One that its owner chose stays.
        renames = version.own_alias == rule.config.get("alias") and not change.removes
        if renames:
            named = (*change.habit.effects, change.habit.trigger)
            known = entities.describe(hass, {domain_of(effect.entity_id) for effect in named})
            body["alias"] = render(hass, revisions.alias(change, known))
        edit = await self._writer.async_preview_replace(version.entry_id, body)
        if not version.is_written_as(edit.before):
            raise RefusedError("revision_edited")
        replaces = Replacement(
            entity_id=rule.entity_id,
            name=rule.name,
            entry_id=version.entry_id,
            before=edit.before,
            diff=revisions.removal_diff(preview([edit.before])) if change.removes else edit.diff,
            revision=replace(change, renames=renames),
        )
        return replaces, edit.after

    async def _async_follow_trials(
        self,
        standing: Mapping[str, Measured],
        running: Mapping[str | None, Rule],
        ledger: LedgerView,
    ) -> None:
        store = self._store
        for card in store.revisions():
            if not (card.trial and card.replaces and card.revision):
                continue
            if (item := standing.get(card.replaces.entry_id)) is None:
                # Its owner has edited it, switched it off or deleted it.
                store.open.pop(card.id, None)
                continue
            restated = _graded(card, item, ledger)
            try:
                rule = running[card.replaces.entry_id]
                replaces, written = await self._async_edit(item.version, rule, card.revision)
            except BrainError:
                # The trial goes on, and an accept will give the reason.
                replaces, written = card.replaces, card.config
            replay, _ = await self._offers.async_replay(written, None)
            if store.open.get(card.id) is card:
                store.open[card.id] = replace(
                    restated, replaces=replaces, configs=(written,), replay=replay
                )


def _graded(card: Proposal, item: Measured, ledger: LedgerView) -> Proposal:
    trial, change, now = card.trial, card.revision, dt_util.utcnow().timestamp()
    if trial is None or change is None or trial.finished:
        return card
    entity_id = change.habit.entity_id
    week = (o for o in item.occasions[entity_id] if trial.started <= o.due < trial.ends)
    tally = revisions.tally(item.version, change, week, now)
    report = reported(trial, tally, now)
    if report.reason and not covers(ledger.seen, trial.started, min(now - 1, trial.ends)):
        report = replace(report, tally=None, reason=Message("revision_trial_unseen"))
    return replace(card, trial=replace(report, finished=report.finished and not tally.pending))
