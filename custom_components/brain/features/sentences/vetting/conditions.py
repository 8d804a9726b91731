"""What a one-off may ask before it runs."""

from collections.abc import Callable, Mapping
from typing import Any, Final

from ....automations.label_keys import DAYS, SIDES
from ....base.message import Message, Param
from . import readings, wording
from .expressions import expression
from .fields import Fields, Part, UnfitError, one_or_all, unfit

MAX_DEPTH: Final = 2

_GROUPS: Final = {"and": "vetting_all_of", "or": "vetting_any_of", "not": "vetting_none_of"}


def condition(fields: Fields, depth: int = 0) -> Part:
    """Rebuild one condition."""
    kind = str(fields.given.get("condition"))
    if kind in _GROUPS and depth < MAX_DEPTH:
        fields.only("condition", "conditions")
        items = fields.items("conditions")
        parts = [condition(fields.of("conditions", item), depth + 1) for item in items]
        config: dict[str, Any] = {"conditions": [part.config for part in parts]}
        words = Message.of(_GROUPS[kind], parts=tuple(part.words for part in parts))
    elif kind in KINDS:
        config, words = KINDS[kind](fields)
    else:
        raise UnfitError(Message.of("vetting_condition_kind", kind=wording.quoted(kind)))
    return Part({"condition": kind, **config}, words)


def _state(fields: Fields) -> Part:
    fields.only("condition", "entity_id", "attribute", "state", "for")
    about = readings.subject(fields, every=True)
    values = readings.states(fields, "state", about)
    part = Part(
        about.config | {"state": one_or_all(values)},
        _is(about, wording.states(values, about.entities)),
    )
    return readings.held(fields, part, "vetting_has_been")


def _numeric_state(fields: Fields) -> Part:
    fields.only("condition", "entity_id", "attribute", "above", "below")
    about = readings.subject(fields, every=True)
    limits = readings.limits(fields, about)
    return Part(about.config | limits.config, _is(about, limits.words))


def _time(fields: Fields) -> Part:
    fields.only("condition", "weekday", *SIDES)
    config: dict[str, Any] = {}
    words: list[Param] = []
    if "weekday" in fields:
        config["weekday"] = fields.words("weekday", DAYS)
        words.append(wording.days(config["weekday"]))
    for side in (side for side in SIDES if side in fields):
        config[side], limit = readings.time_of_day(fields, side, fields.word(side))
        words.append(Message.of(SIDES[side], limit=limit))
    return _it_is(config, words)


def _sun(fields: Fields) -> Part:
    fields.only("condition", "after_offset", "before_offset", *SIDES)
    config: dict[str, Any] = {}
    words: list[Param] = []
    for side in (side for side in SIDES if side in fields):
        moment, limit = readings.sun_moment(fields, side, f"{side}_offset")
        config |= moment
        words.append(Message.of(SIDES[side], limit=limit))
    return _it_is(config, words)


def _zone(fields: Fields) -> Part:
    fields.only("condition", "entity_id", "zone")
    about, place = readings.subject(fields, every=True), readings.zone(fields)
    inside = Message.of("vetting_in", place=wording.name(place))
    return Part(about.config | {"zone": place.entity_id}, _is(about, inside))


def _template(fields: Fields) -> Part:
    fields.only("condition", "value_template")
    return expression(fields)


def _is(about: readings.Subject, state: Param) -> Message:
    return Message.of("vetting_is", name=about.words, state=state, count=len(about.entities))


def _it_is(config: dict[str, Any], words: list[Param]) -> Part:
    if not config:
        raise unfit("after", None)
    return Part(config, Message.of("vetting_it_is", time=tuple(words)))


KINDS: Final[Mapping[str, Callable[[Fields], Part]]] = {
    "state": _state,
    "numeric_state": _numeric_state,
    "time": _time,
    "sun": _sun,
    "zone": _zone,
    "template": _template,
}
