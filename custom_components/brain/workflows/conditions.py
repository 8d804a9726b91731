"""Offers a condition for each automation that keeps being overridden, or says why not."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..automations.hours import with_condition
from ..errors import BrainError
from ..measures.overrides import patterns
from ..model.change import Move
from ..model.proposal import Candidate, NearMiss, Producer
from ..model.rule import Rule, RuleEdit
from ..producers import conditions
from ..stores.proposals import ProposalStore
from ..writer import Writer
from .board import Board
from .offers import Offers
from .revisions import Tended


class Conditions:
    """The condition producer's part of a pass."""

    def __init__(
        self,
        hass: HomeAssistant,
        store: ProposalStore,
        writer: Writer,
        offers: Offers,
        board: Board,
    ) -> None:
        self._hass, self._store, self._writer = hass, store, writer
        self._offers, self._board = offers, board

    async def async_propose(
        self, rules: Mapping[str, Rule], overrides: Sequence[Move], tended: Tended
    ) -> None:
        """Bring the conditions on the list up to date with the overrides."""
        zone, now = dt_util.get_default_time_zone(), dt_util.utcnow().timestamp()
        candidates: list[Candidate] = []
        refused: list[NearMiss] = []
        found = await self._hass.async_add_executor_job(patterns, overrides, zone, now)
        for entity_id, pattern in found.items():
            if (rule := rules.get(entity_id)) is None or not rule.is_on:
                continue
            reason = tended.rules.get(entity_id) or conditions.refusal(rule, pattern)
            if reason is None and rule.entry_id and pattern.band:
                condition = conditions.stand_down(pattern.band)
                try:
                    edit = await self._writer.async_preview_condition(rule.entry_id, condition)
                except BrainError as error:
                    reason = error.message
                else:
                    candidates.append(conditions.candidate(rule, pattern, edit))
            if reason:
                refused.append(conditions.refused(rule, pattern, reason))
        await self._async_follow_edits(rules)
        held = await self._offers.async_offer(Producer.CONDITION, candidates)
        self._board.refused_conditions = (*refused, *held)

    async def _async_follow_edits(self, rules: Mapping[str, Rule]) -> None:
        """Keep a card on trial true to an entry that its owner has since edited."""
        store = self._store
        for card in store.of(Producer.CONDITION):
            if card.trial is None or (offer := card.rule) is None:
                continue
            rule = next((r for r in rules.values() if r.entry_id == offer.entry_id), None)
            if rule and conditions.stands_down(rule, offer.band):
                # Its owner has made the change, so there is nothing left to accept.
                store.open.pop(card.id, None)
            elif rule:
                await self._async_restate(card.id, offer, rule)

    async def _async_restate(self, card_id: str, offer: RuleEdit, rule: Rule) -> None:
        try:
            edit = await self._writer.async_preview_condition(offer.entry_id, offer.condition)
        except BrainError:
            # The trial goes on, and an accept will give the reason.
            return
        body = with_condition(rule.config, offer.condition)
        replay, runs_before = await self._offers.async_replay(body, rule.config)
        if card := self._store.open.get(card_id):
            self._store.open[card_id] = replace(
                card,
                configs=(edit.after,),
                rule=replace(offer, before=edit.before, diff=edit.diff),
                replay=replay,
                runs_before=runs_before,
            )
