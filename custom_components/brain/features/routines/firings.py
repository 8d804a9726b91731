"""When a step's automation would have run, and what would have come of it."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import compress

from ...base.span import Span
from .conditions import CONDITIONS
from .grading import Graded, Grader
from .past import Past
from .routine import Step
from .subject import within
from .triggers import TRIGGERS


def firings(step: Step, past: Past, span: Span) -> list[float]:
    """Return the moments of a span, less its end, at which the trigger fired and all else held."""
    trigger = step.trigger
    every = past.once(trigger, lambda: TRIGGERS[trigger.kind].firings(trigger, past))
    times = list(every[bisect_left(every, span.start) : bisect_left(every, span.end)])
    for term in step.conditions:
        condition = CONDITIONS[term.kind]
        levels = condition.read(term, past, times)
        holds = {level: condition.holds(term, level) for level in set(levels)}
        times = list(compress(times, map(holds.__getitem__, levels)))
    return times


def seen_firings(step: Step, entity_id: str, past: Past, span: Span) -> list[float]:
    """Return those of them at which an entity could be seen. The others count neither way."""
    times = firings(step, past, span)
    return [ts for seen in past.ledger.seen_for(entity_id) for ts in within(times, seen)]


def graded(
    steps: Iterable[Step], entity_id: str, grader: Grader, past: Past, span: Span
) -> list[Graded]:
    """Grade what some steps would have done to one entity, all running at once."""
    return grader.together(
        (ts, effect.state)
        for step in steps
        for effect in step.effects
        if effect.entity_id == entity_id
        for ts in seen_firings(step, entity_id, past, span)
    )
