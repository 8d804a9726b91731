"""No motion sensor of a room has been on for some seconds, which are the one number."""

from collections.abc import Iterator
from typing import Final

from ....base.message import Message
from ....base.span import Span
from ....const import MINUTE
from ..past import PRESENCE, Past
from ..routine import Step, Term
from ..subject import Subject
from ..words import duration, length, place_of
from . import changes
from .trigger import Adjustment, Case, Parts, Trigger

WAITS: Final = tuple(minutes * MINUTE for minutes in (2, 3, 5, 7, 10, 15, 20, 30, 45, 60))
# Someone who sits or stands still may go unseen for this long. A shorter wait must earn its risk.
SAFE_WAIT: Final = 7 * MINUTE
# A sensor stays on for a while after the last movement, so the press on the way out comes first.
_HOLD: Final = 3 * MINUTE


def _steps(subject: Subject, span: Span) -> Iterator[Step]:
    if subject.state != "off":
        return
    rooms = [subject.room]
    if not subject.room:
        past = subject.past
        cues = ((name, "off") for name in past.tracked("binary_sensor", *PRESENCE))
        sensors = (s.trigger.entity_ids for s in changes.likely("", cues, subject, span))
        rooms = list(dict.fromkeys(past.room_of(own[0]) or own for own in sensors))
    for room in rooms:
        yield from (subject.step(Term("still_room", room, "off", (wait,))) for wait in WAITS)


def _quiet_since(term: Term, past: Past, wait: float) -> list[float]:
    still = past.spent(term.entity_ids, "off")
    return [start for start, end in zip(*still, strict=True) if end - start > wait]


def _firings(term: Term, past: Past) -> list[float]:
    (wait,) = term.numbers
    return [start + wait for start in _quiet_since(term, past, wait)]


def _config(term: Term) -> Parts:
    (wait,), (first, *others) = term.numbers, term.entity_ids
    sensors = [first, *others] if others else first
    trigger = {"trigger": "state", "entity_id": sensors, "to": "off", "for": duration(wait)}
    # Core's condition asks for more than its time, and the last sensor has had exactly that.
    all_still = {"condition": "state", "entity_id": [first, *others], "state": "off"}
    return Parts(trigger, (all_still | {"for": duration(wait - 1)},) if others else ())


def _doubt(case: Case) -> Message | None:
    (wait,) = case.step.trigger.numbers
    cues = _quiet_since(case.step.trigger, case.subject.past, 0)
    return changes.doubt_around(case, cues, -wait - _HOLD, _HOLD, sudden=False)


STILL_ROOM: Final = Trigger(
    kind="still_room",
    steps=_steps,
    firings=_firings,
    config=_config,
    words=lambda term, entities: Message.of(
        "routine_when_still",
        place=place_of(term.entity_ids, entities),
        span=length(term.numbers[0]),
    ),
    doubt=_doubt,
    shape=lambda _: "still",
    cost=lambda term: max(0, SAFE_WAIT / term.numbers[0] - 1) / 2,
    adjustment=Adjustment(WAITS[0], WAITS[-1]),
    is_vacancy=True,
)
