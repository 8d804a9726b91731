"""The moments that a one-off may wait for."""

from collections.abc import Callable, Mapping
import re
from typing import Any, Final

from ....automations.config import trigger_kind
from ....automations.label_keys import DAYS, ZONE_EVENTS
from ....base.message import Message
from ....base.states import NO_READING
from . import readings, wording
from .expressions import expression
from .fields import Fields, Part, UnfitError, one_or_all, unfit

_CHANGES: Final = {
    "to": "vetting_to",
    "not_to": "vetting_not_to",
    "from": "vetting_from",
    "not_from": "vetting_not_from",
}
_DEVICE_SETTINGS: Final = ("above", "below", "from", "to", "zone")
_NAME: Final = re.compile(r"[a-z_]+")
_OF_AN_ENTITY: Final = re.compile(r"[a-z_]+\.[a-z_]+")


def trigger(given: Fields) -> Part:
    """Rebuild one trigger."""
    kind = trigger_kind(given.given)
    rest = {key: value for key, value in given.given.items() if key not in ("trigger", "platform")}
    fields = Fields(rest, given.house)
    if kind in KINDS:
        config, words = KINDS[kind](fields)
    elif kind == "device" and "entity_id" in fields:
        config, words = _device(fields)
    elif _OF_AN_ENTITY.fullmatch(kind):
        config, words = _of_an_entity(kind, fields)
    else:
        raise UnfitError(Message.of("vetting_trigger_kind", kind=wording.quoted(kind)))
    return Part({"trigger": kind, **config}, words)


def _state(fields: Fields) -> Part:
    fields.only("entity_id", "attribute", "for", *_CHANGES)
    about = readings.subject(fields)
    given = {field: readings.states(fields, field, about) for field in _CHANGES if field in fields}
    words = Message.of("replay_label_changes", name=about.words)
    for field, values in given.items():
        if not field.startswith("not_") or not set(values) <= set(NO_READING):
            state = wording.states(values, about.entities)
            words = Message.of(_CHANGES[field], what=words, state=state)
    # A device that drops out and comes back would otherwise use up the one run.
    if not about.attribute and set(NO_READING).isdisjoint(given.get("to", ())):
        if given.keys().isdisjoint(("from", "not_from")):
            # A button is `unknown` until its first press.
            given["not_from"] = list(NO_READING if "to" in given else NO_READING[:1])
        if given.keys().isdisjoint(("to", "not_to")):
            given["not_to"] = list(NO_READING)
    config = about.config | {field: one_or_all(values) for field, values in given.items()}
    return readings.held(fields, Part(config, words), "vetting_stays")


def _numeric_state(fields: Fields) -> Part:
    fields.only("entity_id", "attribute", "above", "below", "for")
    about = readings.subject(fields)
    limits = readings.limits(fields, about)
    words = Message.of("vetting_goes", name=about.words, limits=limits.words)
    return readings.held(fields, Part(about.config | limits.config, words), "vetting_stays")


def _time(fields: Fields) -> Part:
    fields.only("at", "weekday")
    times = dict(readings.time_of_day(fields, "at", text) for text in fields.words("at"))
    config = {"at": one_or_all(list(times))}
    words = Message.of("vetting_it_is", time=wording.either(times.values()))
    if "weekday" in fields:
        config["weekday"] = days = fields.words("weekday", DAYS)
        words = Message.of("replay_label_on", label=words, days=wording.days(days))
    return Part(config, words)


def _time_pattern(fields: Fields) -> Part:
    fields.only("hours", "minutes", "seconds")
    config = _settings(fields)
    return Part(config, Message.of("vetting_pattern", pattern=_listed(config)))


def _sun(fields: Fields) -> Part:
    fields.only("event", "offset")
    config, words = readings.sun_moment(fields, "event", "offset")
    return Part(config, Message.of("vetting_it_is", time=words))


def _zone(fields: Fields) -> Part:
    fields.only("entity_id", "zone", "event")
    about, place = readings.subject(fields), readings.zone(fields)
    event = fields.word("event", ZONE_EVENTS)
    words = Message.of(ZONE_EVENTS[event], name=about.words, place=wording.name(place))
    return Part(about.config | {"zone": place.entity_id, "event": event}, words)


def _template(fields: Fields) -> Part:
    fields.only("value_template", "for")
    return readings.held(fields, expression(fields), "vetting_stays")


def _event(fields: Fields) -> Part:
    fields.only("event_type", "event_data")
    config: dict[str, Any] = {"event_type": fields.word("event_type")}
    if config["event_type"] == "*":
        raise unfit("event_type", "*")
    words = Message.of("vetting_event", event=config["event_type"])
    if data := _settings(fields.inner("event_data")):
        config["event_data"] = data
        words = Message.of("vetting_with", what=words, settings=_listed(data))
    return Part(config, words)


def _start(fields: Fields) -> Part:
    fields.only("event")
    return Part({"event": fields.word("event", ("start",))}, Message("vetting_starts"))


def _of_an_entity(kind: str, fields: Fields) -> Part:
    """Rebuild a trigger such as `door.opened`. Core and the replay say whether there is one."""
    fields.only("target", "options")
    target = fields.inner("target")
    target.only("entity_id")
    about = readings.subject(target)
    config: dict[str, Any] = {"target": about.config}
    words = Message.of("vetting_reports", name=about.words, kind=wording.quoted(kind))
    if options := _settings(fields.inner("options")):
        config["options"] = options
        words = Message.of("vetting_with", what=words, settings=_listed(options))
    return Part(config, words)


def _device(fields: Fields) -> Part:
    """Rebuild a device's trigger on one of its entities. Those without one leave no history."""
    fields.only("device_id", "domain", "entity_id", "type", "for", *_DEVICE_SETTINGS)
    named, kind = fields.word("entity_id"), fields.word("type")
    registered = (e.entity_id for e in fields.house.values() if e.registry_id == named)
    entity = fields.entity(next(registered, named))
    config: dict[str, Any] = {
        "device_id": fields.word("device_id", (entity.device_id or "",)),
        "domain": fields.word("domain", (entity.domain,)),
        "entity_id": entity.entity_id,
        "type": kind,
    }
    words = Message.of("vetting_reports", name=wording.name(entity), kind=wording.quoted(kind))
    given = {field: fields.given[field] for field in _DEVICE_SETTINGS if field in fields}
    if settings := _settings(Fields(given, fields.house)):
        words = Message.of("vetting_with", what=words, settings=_listed(settings))
    return readings.held(fields, Part(config | settings, words), "vetting_stays")


def _settings(fields: Fields) -> dict[str, Any]:
    """Read names with plain values, whatever the names are."""
    settings: dict[str, Any] = {}
    for field, value in fields.given.items():
        if not isinstance(field, str) or not _NAME.fullmatch(field):
            raise UnfitError(Message.of("vetting_bad_field", field=wording.quoted(field)))
        if isinstance(value, bool):
            settings[field] = value
        else:
            settings[field] = fields.word(field) if isinstance(value, str) else fields.number(field)
    return settings


def _listed(settings: Mapping[str, Any]) -> tuple[str, ...]:
    return tuple(f"{field} {value}" for field, value in settings.items())


KINDS: Final[Mapping[str, Callable[[Fields], Part]]] = {
    "state": _state,
    "numeric_state": _numeric_state,
    "time": _time,
    "time_pattern": _time_pattern,
    "sun": _sun,
    "zone": _zone,
    "template": _template,
    "event": _event,
    "homeassistant": _start,
}
