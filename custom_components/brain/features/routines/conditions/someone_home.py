"""At least one of the house's people is known to be home."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, Final

from ....base.message import Message
from ....base.span import Span, merge
from ....history.tracks.track import HOME
from ..past import Past, remembered
from ..routine import Term
from ..spans import Spans
from .condition import Condition


def _read(term: Term, past: Past, times: Sequence[float]) -> list[int]:
    return list(map(_anyone_home(past, term.entity_ids or past.people).holds, times))


@remembered
def _anyone_home(past: Past, people: tuple[str, ...]) -> Spans:
    each = (map(Span, *past.spent((person,), HOME), strict=True) for person in people)
    return Spans.of(merge(chain(*each)))


def _config(term: Term) -> dict[str, Any]:
    if not term.entity_ids:
        return {"condition": "numeric_state", "entity_id": "zone.home", "above": 0}
    return {"condition": "state", "entity_id": list(term.entity_ids), "match": "any", "state": HOME}


SOMEONE_HOME: Final = Condition(
    kind="someone_home",
    cost=3.5,
    freedom=0.3,
    sources=lambda subject: (
        [Term("someone_home", people)] if (people := subject.past.people) else []
    ),
    read=_read,
    fit=lambda *_: (),
    holds=lambda _, level: bool(level),
    config=_config,
    words=lambda *_: Message("routine_if_home"),
)
