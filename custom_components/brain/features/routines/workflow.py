"""Offers the routines that the learner finds, and keeps their figures up to date."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Final

from ...base.message import Message
from ...const import DAY
from ...history.change import Cause
from ...history.ledger import LedgerView
from ...history.tracks import tracked
from ...proposals.proposal import Candidate, NearMiss
from ...runtime import Runtime
from . import cards, configs
from .evidence import evidence
from .floors import MIN_DAYS
from .house_rules import HouseRules
from .kind import ROUTINE, accepted
from .learner import Found
from .mining import MAX_NEAR_MISSES, Mined, Miner
from .offering import Chosen, choose
from .outcome import measure
from .past import Past, remembered
from .picture import Picture, draw
from .routine import Effect, Routine
from .targets import Target, obstacles, states_of

# Enough for the list and its queue, even where many things share a card.
_MOST_FREE: Final = 30


class Routines:
    """Learns, and puts the best on the list."""

    def __init__(self, brain: Runtime) -> None:
        self._hass, self._offers, self._store = brain.hass, brain.offers, brain.offers.store
        self.miner = Miner(protected=brain.options.protected_entities)
        # By the card's id. Each start draws them again.
        self.pictures: dict[str, Picture] = {}
        # The entities whose wall-switch question has just had its yes.
        self.promised: set[str] = set()
        # What an empty list says of the ledger.
        self.silence: list[Message] = []

    def standing(self) -> list[Routine]:
        """Return the routines that were accepted, and those on trial."""
        on_trial = (card.payload.routine for card in self._store.of(ROUTINE) if card.trial)
        return [*accepted(self._store.answers), *on_trial]

    async def async_propose(self, past: Past, rules: HouseRules) -> None:
        """Bring the routines on the list up to date with the past."""
        run = self._hass.async_add_executor_job
        promised = set(self.promised)
        mined = await run(self.miner.mine, past, rules.automated, self.standing())
        nearest, held_back = await self._async_nearest(mined, past)
        barred = self.barred((target for target, _ in nearest), past, rules)
        chosen = await run(choose, nearest, past, barred, held_back, rules.reactions)
        candidates = await run(_candidates, chosen, past, promised)
        held = await self._offers.async_offer(
            ROUTINE, candidates, completed=partial(self._async_measured, past)
        )
        # A yes that came during this pass is kept for the next.
        self.promised -= {name for one in candidates for name in one.entity_ids} & promised
        missed = (*held, *chosen.clashing, *_near_misses(mined, past))
        self._offers.near_misses[ROUTINE] = missed[:MAX_NEAR_MISSES]
        self.silence = _explain_silence(past.ledger, tracked.left_out(self._hass))
        await self._async_draw(past)

    async def _async_nearest(
        self, mined: Mined, past: Past
    ) -> tuple[list[tuple[Target, Found]], set[Found]]:
        """Return the routines that may get a place or a mention, and those that are held."""
        listed = {
            name for card in self._store.of(ROUTINE) for name in card.entity_ids
        } | self.promised
        nearest, held, free = [], set[Found](), 0
        for target, found in mined.found:
            if free < _MOST_FREE or not listed.isdisjoint((target.entity_id, *target.twins)):
                await asyncio.sleep(0)
                nearest.append((target, found))
                held.update(one for one in (found, *found.halves) if self.is_held(one, past))
                free += found not in held
        return nearest, held

    def is_held(self, found: Found, past: Past) -> bool:
        """Tell whether a routine has had its answer, is on trial or is protected."""
        key, offers = cards.key(found.routine, past), self._offers
        return (
            offers.is_settled(key)
            or any(card.trial and key.is_same(card.key) for card in self._store.of(ROUTINE))
            or self._is_protected(found.routine.entity_ids[0])
        )

    def barred(self, targets: Iterable[Target], past: Past, rules: HouseRules) -> set[Effect]:
        """Return what a twin may not be switched to."""
        done = {effect[:2] for routine in self.standing() for effect in routine.effects}
        return {
            Effect(name, state)
            for target in targets
            for name in target.twins
            for state in states_of(name)
            if state in obstacles(name, past, rules.automated)
            or ((name, state) in done and (target.entity_id, state) not in done)
            or self._is_protected(name)
        }

    def _is_protected(self, entity_id: str) -> bool:
        return self._offers.is_protected({"actions": [configs.action(Effect(entity_id, "off"))]})

    async def _async_measured(self, past: Past, candidate: Candidate) -> Candidate:
        """Measure a candidate up to now. Only those that get a place are worth the time."""
        routine, odds = candidate.payload.routine, candidate.expected_agreement
        words, _ = await self._hass.async_add_executor_job(_drawn, past, routine, odds)
        return replace(candidate, evidence=words)

    async def _async_draw(self, past: Past) -> None:
        store, run = self._store, self._hass.async_add_executor_job
        # An accepted card keeps its picture, in case an undo brings it back.
        undoable = {answer.proposal_id for answer in store.answers if answer.edit_id}
        pictures = {name: picture for name, picture in self.pictures.items() if name in undoable}
        for card in self._store.of(ROUTINE):
            words, pictures[card.id] = await run(
                _drawn, past, card.payload.routine, card.expected_agreement
            )
            # A card on trial keeps its routine, whose figures are measured again.
            if (current := store.open.get(card.id)) and current.trial and pictures[card.id].presses:
                store.open[card.id] = replace(current, evidence=words)
        self.pictures = pictures


@remembered
def _drawn(past: Past, routine: Routine, odds: float | None) -> tuple[Message, Picture]:
    outcome = measure(routine, past)
    return evidence(routine, outcome, odds, past), draw(routine, outcome, past)


def _candidates(chosen: Chosen, past: Past, promised: set[str]) -> list[Candidate]:
    """Return the candidates, with no evidence yet. A yes was promised its entity's best."""
    candidates, left = [], set(promised)
    for found in chosen.found:
        candidate = cards.candidate(found, Message("sentence_unknown"), past)
        candidates.append(replace(candidate, promised=not left.isdisjoint(candidate.entity_ids)))
        left -= set(candidate.entity_ids)
    return candidates


def _near_misses(mined: Mined, past: Past) -> list[NearMiss]:
    nearest = mined.missed[:MAX_NEAR_MISSES]
    return [cards.near_miss(Routine((step,), past.today), why, past) for step, why, _ in nearest]


def _explain_silence(ledger: LedgerView, unrecorded_sensors: int) -> list[Message]:
    """Say what was seen, and what would help, when no routine is on offer."""
    days = round(ledger.seconds_seen / DAY)
    span = Message.of("empty_days", count=days) if days else Message("empty_under_a_day")
    if not ledger.changes:
        return [Message.of("empty_no_changes", span=span)]
    lines = [Message.of("empty_seen", count=ledger.changes, by_hand=ledger.by_hand, span=span)]
    unattributed = ledger.causes.get(Cause.UNATTRIBUTED, 0)
    if unattributed > ledger.by_hand:
        lines.append(Message.of("empty_unattributed", count=unattributed))
    lines.append(Message.of("empty_floors", needed=MIN_DAYS))
    if unrecorded_sensors:
        lines.append(Message.of("empty_unrecorded_sensors", count=unrecorded_sensors))
    return lines
