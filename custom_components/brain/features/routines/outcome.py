"""What a whole routine would have done, for its card, its picture and its trial alike."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain

from ...base.span import Span
from ...base.states import OPPOSITE
from ...proposals.trial import Verdict
from .firings import graded
from .grading import EARLY, SAVING, Graded, Result, Score
from .past import Past
from .routine import Routine
from .subject import Subject, within
from .switched import Switched


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    """The firings that would have changed something, for each entity that takes a press."""

    span: Span
    switched: Mapping[str, Switched]
    graded: Mapping[str, list[Graded]]
    # The presses to the states that the routine sets.
    presses: int

    @property
    def score(self) -> Score:
        """Return the sum over its entities."""
        return Score.of(chain(*self.graded.values()))


def measure(
    routine: Routine,
    past: Past,
    span: Span | None = None,
    pressed: Mapping[str, Switched] | None = None,
) -> Outcome:
    """Grade a routine over a span, or else since its first day.

    `pressed` gives entities whose presses are to be other than the ledger has them.
    """
    span = span or Span(past.start_of(max(routine.first_day, past.days.start)), past.now)
    switched = {
        name: (pressed or {}).get(name) or past.switches.of(name) for name in routine.graded
    }
    states = {effect.entity_id: effect.state for effect in routine.effects}
    each = {n: _added(routine, Subject(past, n, states[n], switched[n]), span) for n in switched}
    presses = {
        (entity_id, ts)
        for entity_id, state, _ in routine.effects
        if entity_id in switched
        for ts in within(switched[entity_id].presses(state), Span(span.start, span.end + 1))
    }
    # One that a firing at the very start came just after is among those that it could save.
    presses |= {(name, one.press) for name, own in each.items() for one in own if one.press}
    return Outcome(span=span, switched=switched, graded=each, presses=len(presses))


def _added(routine: Routine, subject: Subject, span: Span) -> list[Graded]:
    """Return the firings that would have saved or cost more than the accepted routines alone."""
    known = {one.press or one.ts for one in graded(subject.past.accepted, subject, span)}
    both = graded((*subject.past.accepted, *routine.steps), subject, span)
    return [one for one in both if (one.press or one.ts) not in known]


def verdict(one: Graded, switched: Switched, *, is_timed: bool) -> Verdict | None:
    """Name a result. A mistake is the opposite where the nearest press went the other way.

    Where a change sets the routine off, a press before it is no answer to it.
    """
    if one.result in SAVING:
        return Verdict.AGREED
    if one.result is Result.PENDING:
        return None
    times, since = switched.times, one.ts - EARLY * is_timed
    rows = range(bisect_left(times, since), bisect_right(times, one.ts + EARLY))
    near = [
        (abs(times[row] - one.ts), switched.states[row]) for row in rows if switched.by_hand[row]
    ]
    return Verdict.OPPOSITE if near and min(near)[1] == OPPOSITE[one.state] else Verdict.NOTHING
