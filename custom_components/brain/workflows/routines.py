"""Mines the ledger for routines, offers them, and draws their evidence."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..house import entities
from ..house.reach import automated_states
from ..house.rules import loaded_rules
from ..measures.calendar import Calendar
from ..model.change import Move
from ..model.ledger import LedgerView
from ..model.message import Message
from ..model.proposal import Producer, Proposal
from ..producers import routines
from ..producers.strip import StripDay, strip
from ..stores.proposals import ProposalStore
from .board import Board
from .offers import Offers

MAX_NEAR_MISSES: Final = 12


class Routines:
    """The routine producer's part of a pass."""

    def __init__(
        self, hass: HomeAssistant, store: ProposalStore, offers: Offers, board: Board
    ) -> None:
        self._hass, self._store, self._offers, self._board = hass, store, offers, board

    async def async_propose(self, ledger: LedgerView, overrides: Sequence[Move]) -> None:
        """Bring the routines on the list up to date with the ledger."""
        hass, board = self._hass, self._board
        # Putting a rule back each evening asks for a change to that rule, not for a second one.
        habitual = ledger.without({(move.entity_id, move.undone_at) for move in overrides})
        mined = await hass.async_add_executor_job(
            routines.mine,
            habitual,
            entities.describe(hass, routines.DOMAINS),
            self._automated(ledger),
            dt_util.get_default_time_zone(),
            dt_util.utcnow().timestamp(),
        )
        held = await self._offers.async_offer(Producer.ROUTINE, mined.candidates)
        board.near_misses = (*held, *mined.near_misses)[:MAX_NEAR_MISSES]
        board.silence = tuple(routines.explain_silence(ledger))
        await self._async_draw(habitual)

    def _automated(self, ledger: LedgerView) -> dict[tuple[str, str], set[str]]:
        """Return the names of the automations that already put each entity into each state."""
        hass = self._hass
        # An accepted routine settles its own time of day and leaves the other times free. A
        # schedule only restyles a lit room, and a smoke alarm's lights are nobody's evening.
        own = {
            entry_id
            for answer in self._store.answers
            if answer.producer is not Producer.CONDITION
            for entry_id in answer.entry_ids
        }
        rivals = {
            entity_id: rule.name
            for entity_id, rule in loaded_rules(hass).items()
            if rule.is_on and rule.entry_id not in own and not rule.is_for_emergencies
        }
        names: dict[tuple[str, str], set[str]] = {}
        # The ledger adds the rules whose targets only a template knows.
        for found in (automated_states(hass), ledger.movers):
            for effect, automations in found.items():
                names.setdefault(effect, set()).update(
                    rivals[a] for a in automations if a in rivals
                )
        return names

    async def _async_draw(self, ledger: LedgerView) -> None:
        store = self._store
        cards = store.of(Producer.ROUTINE)
        drawn = await self._hass.async_add_executor_job(_draw, cards, ledger)
        # An accepted card keeps its picture, in case an undo brings it back.
        accepted = {answer.proposal_id for answer in store.answers if answer.edit_id}
        kept = {
            card_id: days for card_id, days in self._board.strips.items() if card_id in accepted
        }
        self._board.strips = kept | {card_id: days for card_id, (days, _) in drawn.items()}
        # A card on trial keeps its time, so its sentence is measured again at that time.
        for card_id, (_, evidence) in drawn.items():
            if (card := store.open.get(card_id)) and card.trial:
                store.open[card_id] = replace(card, evidence=evidence)


def _draw(cards: list[Proposal], ledger: LedgerView) -> dict[str, tuple[list[StripDay], Message]]:
    zone, now = dt_util.get_default_time_zone(), dt_util.utcnow().timestamp()
    drawn = {}
    for card in cards:
        if habit := card.habit:
            calendar = Calendar(ledger.seen_for(habit.entity_id), zone, now)
            presses = ledger.presses.get(habit.entity_id, [])
            drawn[card.id] = (
                strip(habit, presses, card.replay, calendar),
                routines.restate(card.evidence, habit, presses, calendar),
            )
    return drawn
