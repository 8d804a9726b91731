"""Chooses which of the routines that were found become cards."""

from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from ...proposals.proposal import NearMiss
from . import cards
from .clashes import Reaction, clash, reactions_of
from .learner import Found
from .past import Past
from .routine import Effect, Routine
from .targets import Target
from .titles import title
from .together import in_one_go, with_twins


class Chosen(NamedTuple):
    """The routines to offer, strongest first, and those that would clash."""

    found: list[Found]
    clashing: list[NearMiss]


def choose(
    found: Iterable[tuple[Target, Found]],
    past: Past,
    barred: Container[Effect] = (),
    held: Container[Found] = (),
    reactions: Sequence[Reaction] = (),
) -> Chosen:
    """Return whole routines, none of which works against another or against the house's rules.

    What is `barred` joins no card. A routine that is `held` will not be offered, so it shares
    none, or it would take the others down with it.
    """
    free: list[Found] = []
    apart: list[Found] = []
    clashing, standing = list[NearMiss](), list(reactions)
    for target, first in _widest(list(found), past):
        is_split = first in held and any(half not in held for half in first.halves)
        for one in first.halves if is_split else (first,):
            whole = with_twins(target, one, past, barred)
            if one in held:
                apart.append(whole)
            elif reason := clash(whole.routine, standing, past.entities):
                clashing.append(cards.near_miss(whole.routine, reason, past))
            else:
                free.append(whole)
                standing += reactions_of(whole.routine, title(whole.routine, past.entities))
    return Chosen([*in_one_go(free, past), *apart], clashing)


def _widest(found: Sequence[tuple[Target, Found]], past: Past) -> list[tuple[Target, Found]]:
    """Leave out a routine that is only another of the same target with more conditions."""
    singles: dict[Target, list[Routine]] = {}
    for target, one in found:
        if len(one.routine.steps) == 1:
            singles.setdefault(target, []).append(one.routine)

    def is_within(routine: Routine, other: Routine) -> bool:
        step, *more = routine.steps
        is_narrower = not more and {*other.steps[0].conditions} < {*step.conditions}
        # Two waits after one change are two routines.
        key = cards.key(routine, past)
        is_alike = not key.cue or step.trigger == other.steps[0].trigger
        return is_narrower and is_alike and key.is_same_card(cards.key(other, past))

    return [
        (target, one)
        for target, one in found
        if not any(is_within(one.routine, other) for other in singles.get(target, ()))
    ]
