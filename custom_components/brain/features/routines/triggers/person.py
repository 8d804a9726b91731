"""Someone comes home or leaves."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from ....base.span import Span
from ....const import MINUTE
from ....history.tracks.track import AWAY, HOME
from ..routine import Step, Term
from ..subject import Subject
from . import changes


def _steps(subject: Subject, _: Span) -> Iterator[Step]:
    people = subject.past.people
    # With several people, only the last to leave can switch things off.
    if subject.begins or len(people) == 1:
        state = HOME if subject.begins else AWAY
        yield from (subject.step(Term("person", (person,), state)) for person in people)


PERSON: Final = changes.trigger(
    kind="person",
    steps=_steps,
    # A phone is home before its owner is indoors, and has left some time after them.
    doubt=partial(changes.doubt, soon=10 * MINUTE, before=10 * MINUTE),
)
