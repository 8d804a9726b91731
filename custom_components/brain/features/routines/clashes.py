"""Finds the automations that a routine would set off, and that would then work against it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...model.message import Message
from ...model.routine import Routine, Step
from ...model.states import OPPOSITE
from .past import Past
from .words import name_of

type Change = tuple[str, str]


class Reaction(NamedTuple):
    """An automation that answers a change of state at once."""

    name: str | Message
    cues: frozenset[Change]
    effects: frozenset[Change]


def reactions_of(routine: Routine, name: Message) -> Iterator[Reaction]:
    """Yield how a routine that is on offer would answer changes."""
    for step in routine.steps:
        yield Reaction(name, _cues(step), frozenset(effect[:2] for effect in step.effects))


def clash(routine: Routine, reactions: Sequence[Reaction], past: Past) -> Message | None:
    """Say which automation would undo the routine's change, or the change that set it off."""
    for step in routine.steps:
        cues = _cues(step)
        made = {change for effect in step.effects for change in _with_kin(effect[:2], past)}
        guarded = {(name, OPPOSITE.get(state)) for name, state in (*made, *cues)}
        # What answers the same cue runs beside it, and may undo only the routine's own change.
        for reaction in reactions:
            if reaction.cues & cues and (hit := _first(reaction, made)):
                return _words(reaction, hit, past)
        waiting, left = set(made), list(reactions)
        while set_off := [reaction for reaction in left if reaction.cues & waiting]:
            for reaction in set_off:
                left.remove(reaction)
                # Coming back to the cue is a loop.
                if hits := sorted(reaction.effects & (guarded | cues)):
                    return _words(reaction, hits[0], past)
                waiting |= {change for own in reaction.effects for change in _with_kin(own, past)}
    return None


def _cues(step: Step) -> frozenset[Change]:
    term = step.trigger
    # A trigger with a number waits, or reads a level.
    return frozenset(() if term.numbers else ((name, term.state) for name in term.entity_ids))


def _with_kin(change: Change, past: Past) -> set[Change]:
    """Return a change, with those of the entity's members and of the groups that it lights."""
    entity_id, state = change
    groups = (name for name, members in past.groups.items() if entity_id in members)
    names = {entity_id, *past.info(entity_id).member_ids, *(groups if state == "on" else ())}
    return {(name, state) for name in names}


def _first(reaction: Reaction, made: set[Change]) -> Change | None:
    undone = (own for own in sorted(reaction.effects) if (own[0], OPPOSITE.get(own[1])) in made)
    return next(undone, None)


def _words(reaction: Reaction, change: Change, past: Past) -> Message:
    return Message.of("miss_clash", rule=reaction.name, name=name_of(change[0], past.entities))
