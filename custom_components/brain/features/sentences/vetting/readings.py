"""What triggers and conditions both say about an entity: its states, its limits, for how long."""

from collections.abc import Collection, Sequence
import re
from typing import Any, Final, NamedTuple

from ....automations.label_keys import BOUNDS
from ....automations.vocabulary import LISTED_IN, STATES
from ....base.message import Message, Param
from ....base.states import ABSENT, number
from ....house.inventory import EntityRecord
from . import wording
from .fields import Fields, Part, UnfitError, one_or_all, period, unfit

SUN_EVENTS: Final = ("sunrise", "sunset")

_CLOCK: Final = re.compile(r"([01]?[0-9]|2[0-3]):([0-5][0-9])(?::([0-5][0-9]))?")
_HOLD_TIMES: Final = frozenset({"input_datetime", "sensor"})


class Subject(NamedTuple):
    """The entities that a part reads, or one attribute of them."""

    entities: list[EntityRecord]
    attribute: str | None
    words: Param

    @property
    def config(self) -> dict[str, Any]:
        """Return the fields that name it."""
        named = {"entity_id": one_or_all([entity.entity_id for entity in self.entities])}
        return named | ({"attribute": self.attribute} if self.attribute else {})


def subject(fields: Fields, *, every: bool = False) -> Subject:
    """Read what a part is about. A trigger needs one of its entities, and a condition `every`."""
    entities = fields.entities()
    words = (wording.each if every else wording.either)(map(wording.name, entities))
    if "attribute" not in fields:
        return Subject(entities, None, words)
    attribute = fields.word("attribute")
    words = Message.of("vetting_attribute", attribute=attribute, name=words)
    return Subject(entities, attribute, words)


def states(fields: Fields, field: str, about: Subject) -> list[str]:
    """Read some states, and refuse one that could never come."""
    values = fields.words(field)
    for entity in about.entities:
        known = _possible(entity, about.attribute)
        if known and (odd := [v for v in values if v not in known and v not in ABSENT]):
            raise UnfitError(Message.of("vetting_never", name=wording.name(entity), state=odd[0]))
    return values


def limits(fields: Fields, about: Subject) -> Part:
    """Read `above` and `below`. Either may be another entity."""
    for entity in about.entities:
        value = entity.attributes.get(about.attribute) if about.attribute else entity.state
        if value is not None and str(value) not in ABSENT and number(value) is None:
            raise UnfitError(Message.of("vetting_not_a_number", name=about.words))
    units = {None if about.attribute else entity.unit for entity in about.entities}
    unit = f" {wording.quoted(*units)}" if len(units) == 1 and None not in units else ""
    config: dict[str, Any] = {}
    words = []
    for field in (field for field in BOUNDS if field in fields):
        limit: Param
        if isinstance(value := fields.given[field], str) and number(value) is None:
            config[field] = fields.word(field)
            limit = wording.name(fields.entity(value))
        else:
            config[field] = fields.number(field)
            limit = f"{config[field]}{unit}"
        words.append(Message.of(BOUNDS[field], limit=limit))
    if not config:
        raise unfit("above", None)
    low, high = number(config.get("above")), number(config.get("below"))
    if low is not None and high is not None and low >= high:
        raise unfit("below", config["below"])
    return Part(config, Message.of("vetting_text", text=wording.each(words)))


def held(fields: Fields, part: Part, key: str) -> Part:
    """Add a part's `for`, if it has one."""
    if "for" not in fields or not (seconds := fields.seconds("for")):
        return part
    words = Message.of(key, what=part.words, span=wording.span(seconds))
    return Part({**part.config, "for": period(seconds)}, words)


def time_of_day(fields: Fields, field: str, text: str) -> tuple[str, Param]:
    """Read a time, or an entity that holds one, and name it."""
    if text.partition(".")[0] in _HOLD_TIMES:
        return text, Message.of("vetting_time_in", name=wording.name(fields.entity(text)))
    if not (found := _CLOCK.fullmatch(text)):
        raise unfit(field, text)
    time = f"{int(found[1]):02}:{found[2]}:{found[3] or '00'}"
    return time, time.removesuffix(":00")


def sun_moment(fields: Fields, field: str, offset: str) -> tuple[dict[str, Any], Param]:
    """Read a sunrise or a sunset with its offset, and name it."""
    event = fields.word(field, SUN_EVENTS)
    words = Message("vetting_sunrise" if event == "sunrise" else "vetting_sunset")
    if offset not in fields or not (seconds := fields.seconds(offset, signed=True)):
        return {field: event}, words
    key = "replay_label_sooner" if seconds < 0 else "replay_label_later"
    words = Message.of(key, period=wording.span(seconds), event=words)
    return {field: event, offset: period(seconds)}, words


def zone(fields: Fields) -> EntityRecord:
    """Read the id of a zone."""
    place = fields.entity(fields.word("zone"))
    if place.domain != "zone":
        raise unfit("zone", place.entity_id)
    return place


def _possible(entity: EntityRecord, attribute: str | None) -> Collection[Any]:
    listed = entity.attributes.get(LISTED_IN.get((entity.domain, attribute), ""))
    if isinstance(listed, Sequence) and not isinstance(listed, str):
        return listed
    return () if attribute else STATES.get(entity.domain, ())
