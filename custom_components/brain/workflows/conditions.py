"""Offers a condition for each automation that keeps being overridden, or says why not."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from homeassistant.util import dt as dt_util

from ..errors import BrainError
from ..measures.overrides import patterns
from ..model.change import Move
from ..model.proposal import Candidate, NearMiss, Producer
from ..model.rule import Rule
from ..producers import conditions
from ..stores.proposals import ProposalStore
from ..writer import Writer
from .board import Board
from .offers import Offers


class Conditions:
    """The condition producer's part of a pass."""

    def __init__(self, store: ProposalStore, writer: Writer, offers: Offers, board: Board) -> None:
        self._store, self._writer, self._offers, self._board = store, writer, offers, board

    async def async_propose(self, rules: Mapping[str, Rule], overrides: Sequence[Move]) -> None:
        """Bring the conditions on the list up to date with the overrides."""
        zone, now = dt_util.get_default_time_zone(), dt_util.utcnow().timestamp()
        candidates: list[Candidate] = []
        refused: list[NearMiss] = []
        for entity_id, pattern in patterns(overrides, zone, now).items():
            if (rule := rules.get(entity_id)) is None or not rule.is_on:
                continue
            reason = conditions.refusal(rule, pattern)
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
        await self._async_follow_edits()
        held = await self._offers.async_offer(Producer.CONDITION, candidates)
        self._board.refused_conditions = (*refused, *held)

    async def _async_follow_edits(self) -> None:
        """Keep the diff of a card on trial true to an entry that its owner has since edited."""
        store = self._store
        for card in store.of(Producer.CONDITION):
            if card.trial is None or (rule := card.rule) is None:
                continue
            try:
                edit = await self._writer.async_preview_condition(rule.entry_id, rule.condition)
            except BrainError:
                # Only a press ends a trial. An accept will give the reason.
                continue
            if current := store.open.get(card.id):
                rule = replace(rule, before=edit.before, diff=edit.diff)
                store.open[card.id] = replace(current, config=edit.after, rule=rule)
