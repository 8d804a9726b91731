"""Mines the ledger for routines, offers them, and draws their evidence."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
from homeassistant.util.async_ import run_callback_threadsafe

from ..house.reach import async_automated_states
from ..house.relays import mere_relays
from ..house.rules import loaded_rules
from ..house.surroundings import describe
from ..measures.calendar import Calendar
from ..model.change import Move
from ..model.habit import Effect, Habit
from ..model.ledger import LedgerView
from ..model.message import Message
from ..model.proposal import Producer, Proposal
from ..model.surroundings import Surroundings
from ..producers import routines
from ..producers.routines import cards, configs, together
from ..producers.strip import StripDay, strip
from ..stores.proposals import ProposalStore
from .board import Board
from .offers import Offers


class Routines:
    """The routine producer's part of a pass."""

    def __init__(
        self, hass: HomeAssistant, store: ProposalStore, offers: Offers, board: Board
    ) -> None:
        self._hass, self._store, self._offers, self._board = hass, store, offers, board

    async def async_propose(
        self,
        ledger: LedgerView,
        overrides: Sequence[Move],
        automated: Mapping[tuple[str, str], Collection[str]],
        surroundings: Surroundings,
    ) -> None:
        """Bring the routines on the list up to date with the ledger."""
        hass, board, now = self._hass, self._board, dt_util.utcnow().timestamp()
        # Putting a rule back each evening asks for a change to that rule, not for a second one.
        undone = ((move.entity_id, move.undone_at) for move in overrides)
        habitual = await hass.async_add_executor_job(ledger.without, undone)
        mined = await hass.async_add_executor_job(
            partial(routines.mine, apart=self._apart()),
            habitual,
            describe(hass),
            automated,
            dt_util.get_default_time_zone(),
            now,
            surroundings,
        )
        held = await self._offers.async_offer(Producer.ROUTINE, mined.candidates)
        board.near_misses = (*held, *mined.near_misses)[: routines.MAX_NEAR_MISSES]
        board.silence = tuple(routines.explain_silence(ledger))
        await self._async_draw(habitual, surroundings)

    def _apart(self) -> Callable[[Habit], bool]:
        """Tell the habits that will not be offered, so that they take no others down with them."""
        hass, store = self._hass, self._store
        tried = [card.key for card in store.of(Producer.ROUTINE) if card.trial]

        def apart(habit: Habit) -> bool:
            key, action = cards.key(habit), configs.action(Effect(habit.entity_id, "off"))
            return (
                self._offers.is_protected({"actions": [action]})
                or self._offers.is_settled(key)
                or any(map(key.is_same, tried))
            )

        # The miner asks from its thread, and only about the few habits that it finds.
        return lambda habit: run_callback_threadsafe(hass.loop, apart, habit).result()

    async def async_automated(self, ledger: LedgerView) -> dict[tuple[str, str], set[str]]:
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
        relayed = mere_relays(hass, ledger)
        rivals = {
            entity_id: rule.name
            for entity_id, rule in loaded_rules(hass).items()
            if rule.is_on
            and rule.entry_id not in own
            and not rule.is_for_emergencies
            and entity_id not in relayed
        }
        names: dict[tuple[str, str], set[str]] = {}
        # The ledger adds the rules whose targets only a template knows.
        for found in (await async_automated_states(hass), ledger.movers):
            for effect, automations in found.items():
                names.setdefault(effect, set()).update(
                    rivals[a] for a in automations if a in rivals
                )
        return names

    async def _async_draw(self, ledger: LedgerView, surroundings: Surroundings) -> None:
        store = self._store
        listed = store.of(Producer.ROUTINE)
        drawn = await self._hass.async_add_executor_job(_draw, listed, ledger, surroundings)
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


def _draw(
    listed: list[Proposal], ledger: LedgerView, surroundings: Surroundings
) -> dict[str, tuple[list[StripDay], Message]]:
    zone, now = dt_util.get_default_time_zone(), dt_util.utcnow().timestamp()
    drawn = {}
    for card in listed:
        if habit := card.habit:
            calendar = Calendar(ledger.seen_for(habit.entity_id), zone, now)
            presses, evidence = ledger.presses.get(habit.entity_id, []), card.evidence
            if card.trial:
                again = partial(
                    routines.restate,
                    habit=habit,
                    presses=presses,
                    calendar=calendar,
                    surroundings=surroundings,
                )
                evidence = together.with_own_evidence(evidence, again)
            drawn[card.id] = strip(habit, presses, card.replay, calendar, surroundings), evidence
    return drawn
