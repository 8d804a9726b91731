"""Finds the habits that follow a change: after something else, or off again after a while."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import tzinfo
from typing import Final, NamedTuple

from ...const import MINUTE
from ...measures.attribution import RELAY_SECONDS
from ...measures.calendar import Calendar
from ...measures.cue_proof import Cued
from ...measures.firings import window
from ...measures.followings import Timeline
from ...measures.habits import MIN_DAYS
from ...measures.intervals import steady_interval
from ...model.entity import EntityInfo
from ...model.habit import Effect, Shape
from ...model.ledger import LedgerView
from ...model.message import Message
from ...model.surroundings import Surroundings
from . import cards, timed
from .found import Found, Occasion

_ENDINGS: Final = frozenset({"off", "closed"})


class Following(NamedTuple):
    """The cued habits, and for an entity and state, the best of those whose odds are too low."""

    found: list[Found]
    doubted: dict[Effect, Cued]


def find(
    subjects: Iterable[tuple[str, str, Sequence[float]]],
    rivals: int,
    ledger: LedgerView,
    entities: Mapping[str, EntityInfo],
    zone: tzinfo,
    now: float,
    surroundings: Surroundings,
) -> Following:
    """Look for cued habits. A subject is an entity, a state, and the presses that put it there."""
    tried = [subject for subject in subjects if len(subject[2]) >= MIN_DAYS]
    if not tried:
        return Following([], {})
    shared = Calendar(ledger.seen, zone, now)
    timeline = Timeline(surroundings, shared)
    proved: list[Cued] = []
    doubted: dict[Effect, Cued] = {}
    for entity_id, state, times in tried:
        effect, seen = Effect(entity_id, state), ledger.seen_for(entity_id)
        calendar = Calendar(seen, zone, now) if entity_id in ledger.heard_since else shared
        after = [
            one
            for one in timeline.habits(effect, ledger.presses[entity_id], calendar, rivals)
            if not _is_wired(one, ledger, entities)
        ]
        proved += (one for one in after if one.holds)
        if after and not (best := max(after, key=lambda one: one.odds)).holds:
            doubted[effect] = best
        if state in _ENDINGS and (
            interval := steady_interval(effect, times, surroundings, seen, calendar, rivals)
        ):
            proved.append(interval)
    return Following([_found(cued, entities) for cued in _chosen(proved)], doubted)


def _is_wired(cued: Cued, ledger: LedgerView, entities: Mapping[str, EntityInfo]) -> bool:
    """Tell whether a group, or an automation that relays a button, makes both changes already."""
    cue, effect = cued.habit.trigger[:2], cued.habit[:2]
    first, second = (
        {entity_id, *entities.get(entity_id, EntityInfo(entity_id)).member_ids}
        for entity_id, _ in (cue, effect)
    )
    relays = ledger.relays.get(cue, set()) & ledger.relays.get(effect, set())
    return bool(first & second or (relays and cued.lag <= RELAY_SECONDS))


def _chosen(proved: Sequence[Cued]) -> list[Cued]:
    """Keep the best account of each set of presses, and none that would close a loop."""
    chosen: list[Cued] = []
    explained: dict[tuple[str, str], set[float]] = {}
    leads_to: dict[str, set[str]] = {}
    # Of two cues that do equally well, the earlier saves the press more surely.
    for cued in sorted(proved, key=lambda one: (len(one.cases) - 2 * one.hits, -one.lag)):
        habit = cued.habit
        cue_id = habit.trigger.entity_id
        presses = {round(c.ts - habit.offset + c.lag, 2) for c in cued.cases if c.kept}
        taken = explained.setdefault((habit.entity_id, habit.state), set())
        if len(presses & taken) > len(presses) / 2:
            continue
        if habit.shape is Shape.AFTER:
            if cue_id in _reached(leads_to, habit.entity_id):
                continue
            leads_to.setdefault(cue_id, set()).add(habit.entity_id)
        taken |= presses
        chosen.append(cued)
    return chosen


def _reached(leads_to: Mapping[str, set[str]], start: str) -> set[str]:
    reached, waiting = {start}, [start]
    while waiting:
        further = leads_to.get(waiting.pop(), set()) - reached
        reached |= further
        waiting += further
    return reached


def _found(cued: Cued, entities: Mapping[str, EntityInfo]) -> Found:
    habit = cued.habit
    evidence = Message.of(
        "cued_evidence_after" if habit.shape is Shape.AFTER else "cued_evidence_interval",
        did=Message.of(timed.DEEDS[habit.state], name=cards.name_of(habit.entity_id, entities)),
        minutes=round(habit.offset / MINUTE),
        within=Message.of("card_minutes", count=round(window(habit)[1] / MINUTE)),
        hits=cued.hits,
        cases=len(cued.cases),
    )
    return Found(
        habit=habit,
        occasions=tuple(Occasion(case.ts, case.kept) for case in cued.fired),
        expected_agreement=cued.odds,
        chance=cued.chance,
        evidence=evidence,
    )
