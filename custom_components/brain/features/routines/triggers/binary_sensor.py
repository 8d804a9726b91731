"""A binary sensor goes on or off: motion, a door, a phone on charge."""

from collections.abc import Iterator
from typing import Final

from ....base.message import Message
from ....base.span import Span
from ..past import PRESENCE
from ..routine import Step, Term
from ..subject import Subject
from ..words import Entities, name_of, place_of
from . import changes

# For on, then for off.
_HAPPENINGS: Final = {
    **dict.fromkeys(changes.OPENINGS, ("card_cue_open", "card_cue_closed")),
    **dict.fromkeys(PRESENCE, ("routine_cue_motion", "routine_cue_clear")),
    "battery_charging": ("routine_cue_charging", "routine_cue_unplugged"),
    "plug": ("routine_cue_plugged_in", "routine_cue_unplugged"),
}


def _steps(subject: Subject, span: Span) -> Iterator[Step]:
    past, cues = subject.past, []
    for entity_id in past.tracked("binary_sensor"):
        if past.info(entity_id).device_class not in PRESENCE:
            cues += [(entity_id, "on"), (entity_id, "off")]
        # Motion that has ended is a still room. And a room that has a sensor needs no other's.
        elif subject.is_near(entity_id) if subject.room else True:
            cues += [(entity_id, "on")] * (subject.begins or not subject.is_near(entity_id))
    yield from changes.likely("binary_sensor", cues, subject, span)
    if subject.begins and len(subject.room) > 1:
        yield subject.step(Term("binary_sensor", subject.room, "on"))


def _words(term: Term, entities: Entities) -> Message:
    first, *others = term.entity_ids
    if others:
        place = place_of(term.entity_ids, entities)
        return changes.when(term, Message.of("routine_cue_motion_in", place=place))
    info = entities.get(first)
    if keys := _HAPPENINGS.get((info and info.device_class) or ""):
        happening = Message.of(keys[term.state == "off"], name=name_of(first, entities))
        return changes.when(term, happening)
    return changes.words(term, entities)


BINARY_SENSOR: Final = changes.trigger(
    kind="binary_sensor",
    steps=_steps,
    words=_words,
    # A door that closes has just opened, and that is the moment to light the way.
    discount=lambda step: 0.25 * (step.trigger.state == "off" and step.effects[0].state == "on"),
    is_arrival=True,
)
