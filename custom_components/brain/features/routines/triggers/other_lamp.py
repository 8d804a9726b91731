"""Another lamp is switched, or a switch, a blind, a lock or anything else that is set."""

from collections.abc import Iterator
from typing import Final

from ....base.message import Message
from ....base.span import Span
from ....base.states import PARTLY_OPEN, domain_of
from .. import chance
from ..routine import Step
from ..subject import Subject
from . import changes
from .trigger import Case

# Lamps that report within this of each other may be on one switch, remote or scene.
AT_ONCE: Final = 3


def _steps(subject: Subject, span: Span) -> Iterator[Step]:
    # No trigger on a state can wait for a position.
    cues = (
        (entity_id, state)
        for entity_id, state in subject.past.switches.states
        if state != PARTLY_OPEN and domain_of(entity_id) != "media_player"
    )
    return changes.likely("other_lamp", cues, subject, span)


def _doubt(case: Case) -> Message | None:
    """Following a lamp saves a press only where that press came well after the lamp's."""
    cues = changes.origins(case.step.trigger, case.subject.past)
    after = chance.hits(cues, case.saved, -changes.SOON, -AT_ONCE)
    if 3 * after < 2 * len(case.saved):
        return Message("miss_at_once")
    return changes.doubt_around(case, cues, AT_ONCE, changes.SOON)


OTHER_LAMP: Final = changes.trigger(
    kind="other_lamp",
    steps=_steps,
    doubt=_doubt,
    cost=lambda _: 4,
    # It still takes the first press, and goes wrong once that one is automated.
    discount=lambda _: 0.3,
)
