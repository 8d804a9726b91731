"""The last of several people leaves home."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from ....base.message import Message
from ....base.span import Span
from ....const import MINUTE
from ....history.tracks.track import AWAY, HOME
from ..past import Past
from ..routine import Step, Term
from ..subject import Subject
from . import changes
from .trigger import Parts, Trigger


def _steps(subject: Subject, _: Span) -> Iterator[Step]:
    if not subject.begins and len(people := subject.past.people) > 1:
        yield subject.step(Term("everyone_left", people, AWAY))


def _firings(term: Term, past: Past) -> list[float]:
    homes = [past.spent((person,), HOME) for person in term.entity_ids]
    return [ts for ts in changes.origins(term, past) if all(h.until(ts) == ts for h in homes)]


def _config(term: Term) -> Parts:
    anyone = {"condition": "state", "entity_id": list(term.entity_ids), "match": "any"}
    nobody = {"condition": "not", "conditions": [anyone | {"state": HOME}]}
    return Parts(changes.config(term).trigger, (nobody,))


EVERYONE_LEFT: Final = Trigger(
    kind="everyone_left",
    steps=_steps,
    firings=_firings,
    config=_config,
    words=lambda *_: Message("routine_when_everyone_left"),
    doubt=partial(changes.doubt, before=10 * MINUTE),
)
