"""When a step's automation would have run, and what would have come of it."""

from collections.abc import Iterable
from itertools import compress

from ...base.span import Span
from .conditions import CONDITIONS
from .grading import Graded
from .past import Past, remembered
from .routine import Step, Term
from .subject import Subject, within
from .triggers import TRIGGERS


def firings(step: Step, past: Past, span: Span) -> list[float]:
    """Return the moments of a span, less its end, at which the trigger fired and all else held."""
    times = within(_triggered(past, step.trigger), span)
    for term in step.conditions:
        condition = CONDITIONS[term.kind]
        levels = condition.read(term, past, times)
        holds = {level: condition.holds(term, level) for level in set(levels)}
        times = list(compress(times, map(holds.__getitem__, levels)))
    return times


def seen_firings(step: Step, subject: Subject, span: Span) -> list[float]:
    """Return those of them at which its entity could be seen. The others count neither way."""
    times, ledger = firings(step, subject.past, span), subject.past.ledger
    return [ts for seen in ledger.seen_for(subject.entity_id) for ts in within(times, seen)]


def graded(steps: Iterable[Step], subject: Subject, span: Span) -> list[Graded]:
    """Grade what some steps would have done to a subject's entity, either way and all at once."""
    return subject.grader.together(
        (ts, effect.state)
        for step in steps
        for effect in step.effects
        if effect.entity_id == subject.entity_id
        for ts in seen_firings(step, subject, span)
    )


@remembered
def _triggered(past: Past, trigger: Term) -> list[float]:
    return TRIGGERS[trigger.kind].firings(trigger, past)
