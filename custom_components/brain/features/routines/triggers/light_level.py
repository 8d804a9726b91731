"""A light sensor passes some lux, which is the one number. The state is `below` or `above`."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Final

from ....base.message import Message
from ....base.span import Span
from ....history.tracks.track import LUX_STEPS
from .. import chance
from ..floors import MIN_DAYS, MIN_SHARE
from ..grading import EARLY
from ..light import readings, sensors_for
from ..past import Past, remembered
from ..routine import Step, Term
from ..subject import Subject, within
from ..words import name_of
from . import changes
from .trigger import Case, Parts, Trigger


def _steps(subject: Subject, span: Span) -> Iterator[Step]:
    # Only these ways round, since the other is what the lamp itself does to the sensor.
    side = "below" if subject.state in ("on", "closed") else "above"
    presses = subject.presses_in(span)
    least = max(MIN_DAYS / 2, MIN_SHARE * len(presses))
    for sensor in sensors_for(subject):
        for lux in LUX_STEPS:
            term = Term("light_level", (sensor,), side, (lux,))
            times = within(_firings(term, subject.past), span)
            if len(times) >= least and chance.hits(presses, times, 0, EARLY) >= max(
                least, len(times) / 5
            ):
                yield subject.step(term)


def _firings(term: Term, past: Past) -> list[float]:
    return _crossings(past, term.entity_ids[0], term.state).get(term.numbers[0], [])


@remembered
def _crossings(past: Past, sensor: str, side: str) -> dict[int, list[float]]:
    """Return when each step was passed. To Core, a sensor that comes back beyond it passes it."""
    times, values = readings(past, sensor)
    sign = 1 if side == "above" else -1
    beyond = {
        value: {lux for lux in LUX_STEPS if value is not None and sign * (value - lux) > 0}
        for value in set(values)
    }
    crossings: dict[int, list[float]] = {}
    for ts, (old, new) in zip(times[2:], pairwise(values[1:]), strict=True):
        for lux in beyond[new] - beyond[old]:
            crossings.setdefault(lux, []).append(ts)
    return crossings


def _doubt(case: Case) -> Message | None:
    return changes.doubt_around(case, _firings(case.step.trigger, case.subject.past), 0, EARLY)


LIGHT_LEVEL: Final = Trigger(
    kind="light_level",
    steps=_steps,
    firings=_firings,
    config=lambda term: Parts(
        {"trigger": "numeric_state", "entity_id": term.entity_ids[0], term.state: term.numbers[0]}
    ),
    words=lambda term, entities: Message.of(
        "routine_when_darker" if term.state == "below" else "routine_when_brighter",
        name=name_of(term.entity_ids[0], entities),
        lux=term.numbers[0],
    ),
    doubt=_doubt,
    cost=lambda _: 2,
)
