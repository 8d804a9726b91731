"""How each version of a routine has fared: its occasions, and what is wrong with it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from ....model.revision import Manner, Remedy
from ....model.routine import Effect, Step
from ....model.span import Span
from ..past import Past
from . import timing
from .faults import Fault, fault_of
from .occasions import Occasion, Occasions
from .versions import Version


class Record(NamedTuple):
    """A version over the time in which it was in force."""

    version: Version
    # For `Answer.manners` of its first accept.
    manners: Mapping[str, Manner]
    occasions: Mapping[Effect, Sequence[Occasion]]
    # One at most for each step, and none for a version that has been replaced.
    faults: tuple[Fault, ...]

    def presses(self) -> Iterator[tuple[str, float]]:
        """Yield those that beat, undid or redid a run, each as its entity and its time."""
        for effect, occasions in self.occasions.items():
            yield from ((effect.entity_id, ts) for own in occasions for ts in own.presses)


def record_of(version: Version, past: Past) -> Record:
    """Read the past against a version."""
    horizon = past.start_of(past.days.start)
    span = Span(max(horizon, version.answer.at), min(past.now, version.until))
    manners = version.first.manners or _manners(version, past)
    occasions, faults = dict[Effect, Sequence[Occasion]](), []
    for step in version.routine.steps:
        manner = manner_of(step, version, manners)
        occasions |= {own: Occasions(step, own, past).during(span, manner) for own in step.effects}
        if version.until == inf and (fault := _fault(step, version, occasions, manner, past)):
            faults.append(fault)
    return Record(version, manners, occasions, tuple(faults))


def manner_of(step: Step, version: Version, manners: Mapping[str, Manner]) -> Manner:
    """Return how a step's habit is kept. A changed time has a lead of its own."""
    manner, change = manners.get(step.effects[0].state, Manner()), version.answer.revision
    return replace(manner, lead=change.lead) if change and timing.is_timed(step) else manner


def _manners(version: Version, past: Past) -> dict[str, Manner]:
    routine = version.first.routine or version.routine
    by_hand = Span(past.start_of(max(past.days.start, routine.first_day)), version.first.at)
    return {
        step.effects[0].state: Occasions(step, step.effects[0], past).manner(by_hand)
        for step in routine.steps
    }


def _fault(
    step: Step,
    version: Version,
    occasions: Mapping[Effect, Sequence[Occasion]],
    manner: Manner,
    past: Past,
) -> Fault | None:
    """Return what is wrong with a step: with its first entity, and with most of them all."""
    routine = version.routine
    found = [
        fault_of(step, [o for o in occasions[effect] if o.due > version.declined], manner, past)
        for effect in step.effects
        if effect.entity_id in routine.graded
    ]
    if (first := found[0]) is None:
        return None
    alike = sum(f.remedy is first.remedy and f.weekdays == first.weekdays for f in found if f)
    if 2 * alike <= len(found):
        return None
    is_half = first.remedy is Remedy.REMOVE and len(routine.steps) > 1
    return replace(first, remedy=Remedy.REMOVE_HALF) if is_half else first
