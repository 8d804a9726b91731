"""Finds the automations that a routine would set off, and that would then work against it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Final, NamedTuple

from ...base.message import Message
from ...base.states import OPPOSITE
from .routine import Routine, Step
from .words import Entities, name_of

# In an entity's place, for an event that one rule fires and another hears. Its type is the state.
EVENT: Final = "event"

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


def clash(routine: Routine, reactions: Sequence[Reaction], entities: Entities) -> Message | None:
    """Say which automation would undo the routine's change, or the change that set it off."""
    groups = {name: info.member_ids for name, info in entities.items() if info.member_ids}
    for step in routine.steps:
        cues, own = _cues(step), [effect[:2] for effect in step.effects]
        made = _with_members(own, groups)
        undoing = _opposites(made)
        # What answers the same cue runs beside it, and may undo only the routine's own change.
        for changes, guarded in (
            (cues, undoing),
            # Coming back to the cue is a loop.
            (made, undoing | cues | _opposites(_with_members(cues, groups))),
        ):
            for reaction in _set_off(changes, reactions, groups):
                if hits := reaction.effects & guarded:
                    name = name_of(min(hits)[0], entities)
                    return Message.of("miss_clash", rule=reaction.name, name=name)
    return None


def _cues(step: Step) -> frozenset[Change]:
    term = step.trigger
    # Any other trigger with a number waits, or reads a level.
    is_at_once = not term.numbers or term.kind == "first_stir"
    return frozenset((name, term.state) for name in term.entity_ids if is_at_once)


def _set_off(
    changes: Iterable[Change], reactions: Sequence[Reaction], groups: Mapping[str, frozenset[str]]
) -> Iterator[Reaction]:
    """Yield what answers some changes, then what answers those answers, and so on."""
    happened, left = set(changes), reactions
    while happened:
        for name, members in groups.items():
            # One member lights a group, and it takes all of them to darken it.
            for state, enough in (("on", any), ("open", any), ("off", all), ("closed", all)):
                if enough((member, state) in happened for member in members - groups.keys()):
                    happened.add((name, state))
        if not (answering := [r for r in left if not r.cues.isdisjoint(happened)]):
            return
        left = [reaction for reaction in left if reaction.cues.isdisjoint(happened)]
        for reaction in answering:
            yield reaction
            happened |= reaction.effects


def _with_members(changes: Iterable[Change], groups: Mapping[str, frozenset[str]]) -> set[Change]:
    return {(own, state) for name, state in changes for own in (name, *groups.get(name, ()))}


def _opposites(changes: Iterable[Change]) -> set[Change]:
    return {(name, OPPOSITE[state]) for name, state in changes if state in OPPOSITE}
