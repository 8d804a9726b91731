"""Adds to a routine what comes with it: its twins, the usual brightness, the rest of one go."""

from collections.abc import Container, Sequence
from dataclasses import replace
from statistics import median_low
from typing import Final, NamedTuple

from ...base.span import Span
from ...base.states import domain_of
from ...const import MINUTE
from . import chance
from .firings import graded
from .fitting import gain
from .grading import Score
from .learner import Found
from .past import Past
from .routine import Effect, Step
from .subject import Subject
from .targets import Target
from .triggers import TRIGGERS

ONE_GO_SECONDS: Final = 2 * MINUTE
MIN_TOGETHER: Final = 2 / 3
# A thing joins a card whose step saves this share of what a step of its own would.
MIN_STILL_SAVED: Final = 0.75
# A slider is not set to the same step twice. This is a tenth of its travel.
LEVEL_TOLERANCE: Final = 26
MIN_STEADY: Final = 0.75


class Level(NamedTuple):
    """A light's usual brightness, and with how many of the presses it was set so."""

    brightness: int
    hits: int
    presses: int


def usual_level(entity_id: str, presses: Sequence[float], past: Past) -> Level | None:
    """Return a light's brightness if it is steady. A press that named none counts against it."""
    if domain_of(entity_id) != "light":
        return None
    switched, span = past.switches.of(entity_id), ONE_GO_SECONDS / 10
    kinds = (switched.kinds[switched.row_at(ts + span)] for ts in presses)
    levels = [kind.brightness for kind in kinds if kind and kind.brightness]
    usual = median_low(levels) if levels else 0
    hits = sum(abs(level - usual) <= LEVEL_TOLERANCE for level in levels)
    return (
        Level(usual, hits, len(presses)) if levels and hits >= MIN_STEADY * len(presses) else None
    )


def with_twins(target: Target, found: Found, past: Past, barred: Container[Effect]) -> Found:
    """Return a routine that switches the whole target, less what is `barred`, at its levels."""

    def whole(step: Step) -> Step:
        ((first, state, _),) = step.effects
        names = (first, *(name for name in target.twins if Effect(name, state) not in barred))
        presses = found.saved.get(state, []) if state == "on" else []
        levels = (usual_level(name, presses, past) for name in names)
        effects = (
            Effect(name, state, level.brightness if level else None)
            for name, level in zip(names, levels, strict=True)
        )
        return replace(step, effects=tuple(effects))

    routine = replace(found.routine, steps=tuple(map(whole, found.routine.steps)))
    twins = tuple(name for name in target.twins if name in routine.entity_ids)
    return replace(found, routine=replace(routine, twins=twins))


def in_one_go(found: Sequence[Found], past: Past) -> list[Found]:
    """Return one routine for each go, in the order given."""
    cards = dict(enumerate(found))
    switched = {effect[:2] for one in found for effect in one.routine.steps[0].effects}
    # What merely follows another press joins that press's card, and cannot lead it.
    free = sorted(
        (i for i, one in cards.items() if len(one.routine.steps) == 1),
        key=lambda i: _cue(found[i]) in switched,
    )
    while free:
        leader = free.pop(0)
        for other in list(free):
            if joined := _joined(cards[leader], found[leader], found[other], past):
                cards[leader] = joined
                del cards[other]
                free.remove(other)
    return list(cards.values())


def _cue(found: Found) -> tuple[str, ...]:
    trigger = found.routine.steps[0].trigger
    return *trigger.entity_ids, trigger.state


def _joined(card: Found, leader: Found, other: Found, past: Past) -> Found | None:
    """Put another routine's things on a card, if the card's step serves them about as well."""
    (step,), (theirs,) = card.routine.steps, other.routine.steps
    taken = {*card.routine.entity_ids, *step.trigger.entity_ids}
    if not taken.isdisjoint(other.routine.entity_ids) or not _is_one_go(leader, other):
        return None
    # A room that has fallen still says nothing of another room.
    if (
        TRIGGERS[step.trigger.kind].is_vacancy
        and step.trigger.entity_ids != theirs.trigger.entity_ids
    ):
        return None
    entity_id, state, _ = theirs.effects[0]
    span = Span(past.start_of(other.routine.first_day), past.now)
    subject = Subject(past, entity_id, state, past.switches.of(entity_id))
    score = Score.of(graded([replace(step, effects=theirs.effects)], subject, span))
    follows = _cue(other) in {effect[:2] for effect in step.effects}
    if gain(score, step) < 0 or (score.saved < MIN_STILL_SAVED * other.score.saved and not follows):
        return None
    both, count = card.score.plus(score), len(card.routine.graded)
    routine = replace(
        card.routine,
        steps=(replace(step, effects=(*step.effects, *theirs.effects)),),
        twins=(*card.routine.twins, *other.routine.twins),
    )
    odds = leader.odds * min(1, score.wanted / leader.score.wanted)
    return replace(card, routine=routine, score=both, odds=(card.odds * count + odds) / (count + 1))


def _is_one_go(leader: Found, other: Found) -> bool:
    """Tell whether most of the leader's presses come with the other's, since both were found."""
    (ours,), (theirs,) = leader.saved.values(), other.saved.values()
    since = max(ours[0], theirs[0]) - ONE_GO_SECONDS
    for some, others, share in ((ours, theirs, MIN_TOGETHER), (theirs, ours, MIN_TOGETHER / 2)):
        recent = [ts for ts in some if ts >= since]
        if chance.hits(others, recent, -ONE_GO_SECONDS, ONE_GO_SECONDS) <= share * len(recent):
            return False
    return True
