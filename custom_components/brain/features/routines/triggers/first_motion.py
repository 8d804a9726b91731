"""A motion sensor goes on after it was off for some seconds, which are the one number."""

from collections.abc import Iterator
from typing import Final

from ....base.message import Message
from ....base.span import Span
from ....const import MINUTE
from ..past import Past
from ..routine import Step, Term
from ..subject import Subject
from ..words import length, name_of
from . import changes
from .trigger import Parts

QUIET_TIMES: Final = tuple(minutes * MINUTE for minutes in (2, 5, 10, 30, 60, 120, 240))


def _steps(subject: Subject, _: Span) -> Iterator[Step]:
    for sensor in subject.room if subject.begins else ():
        yield from (
            subject.step(Term("first_stir", (sensor,), "on", (quiet,))) for quiet in QUIET_TIMES
        )


def _firings(term: Term, past: Past) -> list[float]:
    motions = set(changes.origins(term, past))
    still = zip(*past.spent(term.entity_ids, "off"), strict=True)
    return [end for start, end in still if end - start >= term.numbers[0] and end in motions]


def _config(term: Term) -> Parts:
    # Core has no trigger for how long the old state had lasted.
    quiet = "(trigger.to_state.last_changed - trigger.from_state.last_changed).total_seconds()"
    return Parts(
        changes.config(Term(term.kind, term.entity_ids, term.state)).trigger,
        ({"condition": "template", "value_template": f"{{{{ {quiet} >= {term.numbers[0]} }}}}"},),
    )


FIRST_MOTION: Final = changes.trigger(
    kind="first_stir",
    steps=_steps,
    firings=_firings,
    config=_config,
    words=lambda term, entities: Message.of(
        "routine_when_stirred",
        name=name_of(term.entity_ids[0], entities),
        span=length(term.numbers[0]),
    ),
    cost=lambda _: 3,
    is_arrival=True,
)
