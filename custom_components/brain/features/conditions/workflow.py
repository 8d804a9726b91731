"""Offers a condition for each automation that keeps being overridden, or says why not."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Final

from homeassistant.util import dt as dt_util

from ...base.errors import BrainError
from ...base.message import Message
from ...const import DAY
from ...history.change import Move
from ...history.hubs import Hubs
from ...history.overrides import Pattern, patterns
from ...house.effects import Effects
from ...house.rule import Rule
from ...proposals.producer import Origin, PassHistory
from ...proposals.proposal import Candidate, NearMiss, Proposal, Replacement
from ...proposals.views import card_view, held_back
from ...runtime import Runtime
from ...writer.edit import Edit
from . import cards
from .hours import is_stopped_during, with_condition
from .kind import CONDITION, OffHours
from .trials import async_grade
from .views import comparison_view

# The refusals of an entry that has been moved to another file, or made from a blueprint.
_OUT_OF_REACH: Final = ("writer_no_entry", "writer_blueprint")


class Conditions:
    """The producer of conditions."""

    kind = CONDITION

    def __init__(self, brain: Runtime) -> None:
        self._hass, self._writer, self._presses = brain.hass, brain.writer, brain.presses
        self._offers, self._store = brain.offers, brain.offers.store

    def view(self, proposal: Proposal[OffHours]) -> dict[str, Any]:
        """Format a card, with how often the automation would have run either way."""
        comparison = comparison_view(self._hass, proposal)
        return card_view(self._hass, proposal, held_back) | {"comparison": comparison}

    async def async_write(self, proposal: Proposal[OffHours], origin: Origin) -> Edit:
        """Put the condition into the entry."""
        old, condition = proposal.replaces, proposal.payload.condition
        assert old is not None
        return await self._writer.async_add_condition(
            old.entry_id, condition, expected=old.before, title=old.name, origin=origin
        )

    async def async_propose(self, history: PassHistory | None) -> None:
        """Bring the conditions on the list, and their trials, up to date with the overrides."""
        if history is None:
            return
        rules, overrides = history.rules, history.overrides
        await self._offers.async_grade(CONDITION, partial(async_grade, self._presses, history))
        await self._async_follow_edits(rules, overrides)
        zone, now = dt_util.get_default_time_zone(), dt_util.utcnow().timestamp()
        candidates: list[Candidate] = []
        refused: list[NearMiss] = []
        found = await self._hass.async_add_executor_job(patterns, overrides, zone, now)
        for entity_id, pattern in found.items():
            if (rule := rules.get(entity_id)) is None or not rule.is_on:
                continue
            reason = history.claimed.get(entity_id) or cards.refusal(rule, pattern)
            if reason is None and rule.entry_id and pattern.band:
                condition = cards.condition_for(pattern.band)
                try:
                    edit = await self._writer.async_preview_condition(rule.entry_id, condition)
                except BrainError as error:
                    reason = error.message
                else:
                    candidate = cards.candidate(rule, pattern, edit)
                    if (reason := self._outdated(candidate, rule, pattern, now)) is None:
                        candidates.append(candidate)
            if reason:
                refused.append(cards.refused(rule, pattern, reason))
        held = await self._offers.async_offer(CONDITION, candidates)
        self._offers.near_misses[CONDITION] = (*refused, *held)

    def _outdated(
        self, candidate: Candidate, rule: Rule, pattern: Pattern, now: float
    ) -> Message | None:
        """Say why some overrides speak of a rule as it no longer is."""
        for note in self._store.withdrawn(now):
            if note.title == candidate.title and note.at > pattern.overrides[-1].ts:
                return note.reason
        return self._retargeted(rule, pattern.overrides)

    async def _async_follow_edits(
        self, rules: Mapping[str, Rule], overrides: Sequence[Move]
    ) -> None:
        """Keep each card on trial true to its rule, or withdraw it."""
        for card in self._store.of(CONDITION):
            if card.trial is None or (offer := card.replaces) is None:
                continue
            rule = next((r for r in rules.values() if r.entry_id == offer.entry_id), None)
            reason = rule and self._retargeted(rule, overrides)
            if rule and is_stopped_during(rule.config, card.payload.band):
                reason = Message.of("withdrawn_condition_added", name=rule.name)
            if reason := reason or await self._async_refresh(card, offer, rule):
                await self._offers.async_withdraw(card.id, reason)

    def _retargeted(self, rule: Rule, overrides: Sequence[Move]) -> Message | None:
        """Say so if a rule can no longer switch anything that was put back."""
        undone = {move.entity_id for move in overrides if move.automation == rule.entity_id}
        effects = [effect for _, effect in Effects(self._hass).follow("automation", rule.config)]
        if not undone or any(
            effect.templated or effect.opaque or not undone.isdisjoint(effect.touched)
            for effect in effects
        ):
            return None
        # A hub's group may switch what it does not list.
        reaches = Hubs(self._hass).reaches()
        beyond = (reaches[e] for effect in effects for e in effect.touched if e in reaches)
        if any(not undone.isdisjoint(reach.entity_ids) for reach in beyond):
            return None
        return Message.of("withdrawn_rule_retargeted", name=rule.name)

    async def _async_refresh(
        self, card: Proposal[OffHours], offer: Replacement, rule: Rule | None
    ) -> Message | None:
        """Work a card out against its entry as it now stands, or say why it cannot be."""
        condition = card.payload.condition
        try:
            edit = await self._writer.async_preview_condition(offer.entry_id, condition)
        except BrainError as error:
            if rule is None and error.message.key == "writer_no_entry":
                return Message.of("withdrawn_rule_deleted", name=offer.name)
            # Any other trouble may pass. The trial goes on, and an accept will give the reason.
            return error.message if error.message.key in _OUT_OF_REACH else None
        if rule is None:
            return None
        body = with_condition(rule.config, condition)
        replay, runs_before = await self._offers.async_replay(body, rule.config)
        # A short window may hold none of the band's days.
        is_conclusive = edit.before != offer.before or replay.end - replay.start >= 7 * DAY
        stopped_some = card.replay and (card.runs_before or 0) > (card.replay.count or 0)
        if (
            is_conclusive
            and stopped_some
            and runs_before is not None
            and runs_before == replay.count
        ):
            return Message.of("withdrawn_rule_moved", name=rule.name)
        if current := self._store.open.get(card.id):
            self._store.open[card.id] = replace(
                current,
                configs=(edit.after,),
                replaces=replace(offer, before=edit.before, diff=edit.diff),
                replay=replay,
                runs_before=runs_before,
            )
        return None
