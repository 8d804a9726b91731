"""A light sensor reads less than some lux, which is the one number."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from ....base.message import Message
from ....history.tracks.track import LUX_STEPS
from ..light import at_noon, readings, sensors_for
from ..past import Past
from ..routine import Term
from ..subject import Subject
from ..words import name_of
from .condition import UNREAD, Condition, best_ceiling

_DIM: Final = 20


def _sources(subject: Subject) -> Iterator[Term]:
    if subject.state in ("on", "closed"):
        yield from (Term("dark_by_sensor", (name,)) for name in sensors_for(subject))


def _read(term: Term, past: Past, times: Sequence[float]) -> list[int]:
    since, lux = readings(past, term.entity_ids[0])
    values = (lux[bisect_right(since, ts) - 1] for ts in times)
    return [UNREAD if value is None else bisect_right(LUX_STEPS, value) for value in values]


def _fit(term: Term, past: Past, gains: Mapping[int, float]) -> tuple[int] | None:
    # What an ordinary noon falls below is not darkness, except in a room that no daylight reaches.
    brightest = max(_DIM, at_noon(past, term.entity_ids[0]) / 2)
    return best_ceiling(gains, LUX_STEPS[: bisect_right(LUX_STEPS, brightest)])


DARK_BY_SENSOR: Final = Condition(
    kind="dark_by_sensor",
    topic="dark",
    cost=3,
    freedom=0.6,
    sources=_sources,
    read=_read,
    fit=_fit,
    holds=lambda term, level: UNREAD < level < bisect_right(LUX_STEPS, term.numbers[0]),
    config=lambda term: {
        "condition": "numeric_state",
        "entity_id": term.entity_ids[0],
        "below": term.numbers[0],
    },
    words=lambda term, entities: Message.of(
        "routine_if_dark", name=name_of(term.entity_ids[0], entities), lux=term.numbers[0]
    ),
)
