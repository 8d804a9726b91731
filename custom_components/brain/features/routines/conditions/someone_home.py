"""At least one of the house's people is known to be home."""

from collections.abc import Sequence
from typing import Any, Final

from ....model.message import Message
from ....model.routine import Term
from ....model.track import HOME
from ..past import Past
from .condition import Condition


def _read(term: Term, past: Past, times: Sequence[float]) -> list[int]:
    each = [past.spent((person,), HOME) for person in term.entity_ids or past.people]
    return [any(spans.holds(ts) for spans in each) for ts in times]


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
