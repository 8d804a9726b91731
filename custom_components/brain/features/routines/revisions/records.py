"""How each version of a routine has fared: its occasions, and what is wrong with it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from ....base.span import Span
from ..kind import Remedy
from ..past import Past
from ..routine import Effect, HandTiming, Step
from .faults import Fault, fault_of
from .occasions import Occasion, Occasions
from .versions import Version


class Record(NamedTuple):
    """A version over the time in which it was in force."""

    version: Version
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
    version = replace(version, hand_timings=version.hand_timings or _hand_timings(version, past))
    occasions, faults = dict[Effect, Sequence[Occasion]](), []
    for step in version.routine.steps:
        hand_timing = version.hand_timing(step)
        occasions |= {
            own: Occasions(step, own, past).during(span, hand_timing) for own in step.effects
        }
        if version.until == inf and (fault := _fault(step, version, occasions, past)):
            faults.append(fault)
    return Record(version, occasions, tuple(faults))


def _hand_timings(version: Version, past: Past) -> dict[str, HandTiming]:
    routine = version.first.payload.routine
    by_hand = Span(past.start_of(max(past.days.start, routine.first_day)), version.first.at)
    return {
        step.effects[0].state: Occasions(step, step.effects[0], past).hand_timing(by_hand)
        for step in routine.steps
    }


def _fault(
    step: Step, version: Version, occasions: Mapping[Effect, Sequence[Occasion]], past: Past
) -> Fault | None:
    """Return what is wrong with a step: with its first entity, and with most of them all."""
    routine, hand_timing = version.routine, version.hand_timing(step)
    found = [
        fault_of(
            step, [o for o in occasions[effect] if o.due > version.declined], hand_timing, past
        )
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
