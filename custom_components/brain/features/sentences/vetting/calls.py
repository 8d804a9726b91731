"""What a one-off may do to the house."""

from collections.abc import Collection, Mapping, Sequence
from math import inf
from typing import Any, Final, NamedTuple

from ....automations.targets import INDIRECT_FIELDS
from ....base.message import Message
from ....base.patterns import matches
from ....base.states import domain_of
from ....house.inventory import EntityRecord
from . import wording
from .fields import Fields, Part, UnfitError, one_or_all, unfit


class Service(NamedTuple):
    """The sentence for a call, the settings that it must have, and those that it may."""

    words: str
    needs: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()


WAYS_IN: Final = frozenset({"door", "garage", "gate"})
_SWITCHED: Final = (
    "climate",
    "fan",
    "homeassistant",
    "humidifier",
    "input_boolean",
    "light",
    "media_player",
    "remote",
    "switch",
    "water_heater",
)
_LIGHT: Final = ("brightness_pct", "brightness", "color_temp_kelvin", "color_name", "transition")
SERVICES: Final[Mapping[str, Service]] = {
    **{f"{domain}.turn_on": Service("vetting_do_on") for domain in _SWITCHED},
    **{f"{domain}.turn_off": Service("vetting_do_off") for domain in _SWITCHED},
    "climate.set_hvac_mode": Service("vetting_do_set", ("hvac_mode",)),
    "climate.set_preset_mode": Service("vetting_do_set", ("preset_mode",)),
    "climate.set_temperature": Service("vetting_do_set", ("temperature",), ("hvac_mode",)),
    "cover.close_cover": Service("vetting_do_close"),
    "cover.open_cover": Service("vetting_do_open"),
    "cover.set_cover_position": Service("vetting_do_set", ("position",)),
    "fan.set_percentage": Service("vetting_do_set", ("percentage",)),
    "fan.turn_on": Service("vetting_do_on", takes=("percentage",)),
    "input_select.select_option": Service("vetting_do_set", ("option",)),
    "light.turn_off": Service("vetting_do_off", takes=("transition",)),
    "light.turn_on": Service("vetting_do_on", takes=_LIGHT),
    "media_player.media_pause": Service("vetting_do_pause"),
    "media_player.media_play": Service("vetting_do_play"),
    "media_player.volume_set": Service("vetting_do_set", ("volume_level",)),
    "scene.turn_on": Service("vetting_do_on", takes=("transition",)),
    "vacuum.return_to_base": Service("vetting_do_dock"),
    "vacuum.start": Service("vetting_do_start"),
    "valve.close_valve": Service("vetting_do_close"),
    "valve.open_valve": Service("vetting_do_open"),
}
# What a call may reach, itself or through a group or a scene.
DOMAINS: Final = frozenset(map(domain_of, SERVICES)) - {"homeassistant"} | {"group"}

_RANGES: Final[Mapping[str, tuple[float, float]]] = {
    "brightness": (0, 255),
    "brightness_pct": (0, 100),
    "color_temp_kelvin": (1000, 12000),
    "percentage": (0, 100),
    "position": (0, 100),
    "transition": (0, 300),
    "volume_level": (0, 1),
}
# The attribute in which an entity lists a setting's values.
_CHOICES: Final = {"hvac_mode": "hvac_modes", "option": "options", "preset_mode": "preset_modes"}


def call(fields: Fields, services: Collection[str], protected: Sequence[str]) -> Part:
    """Rebuild one call."""
    if "action" not in fields and "service" not in fields:
        step = next(iter(fields.given), "")
        raise UnfitError(Message.of("vetting_step", step=wording.quoted(step)))
    named_by = "action" if "action" in fields else "service"
    action, target = fields.word(named_by), fields.inner("target")
    named = target.words("entity_id") if "entity_id" in target else []
    if guarded := tuple(entity_id for entity_id in named if matches(entity_id, protected)):
        raise UnfitError(Message.of("protection_entity", entities=guarded))
    if action not in SERVICES:
        raise UnfitError(Message.of("vetting_service", action=wording.quoted(action)))
    if not named or any(place in target for place in INDIRECT_FIELDS):
        raise UnfitError(Message.of("vetting_no_target", action=action))
    fields.only(named_by, "target", "data")
    target.only("entity_id")
    entities = target.entities()
    for entity in entities:
        if not _fits(action, entity.domain):
            reason = Message.of("vetting_wrong_target", action=action, name=wording.name(entity))
            raise UnfitError(reason)
    if action not in services:
        raise UnfitError(Message.of("vetting_no_service", action=action))
    service = SERVICES[action]
    config: dict[str, Any] = {"action": action, "target": {"entity_id": one_or_all(named)}}
    words = Message.of(service.words, names=wording.each(map(wording.name, entities)))
    if data := _data(service, fields.inner("data"), entities):
        config["data"] = data
        settings = tuple(f"{field.replace('_', ' ')} {value}" for field, value in data.items())
        words = Message.of("vetting_with", what=words, settings=settings)
    return Part(config, words)


def is_way_in(entity: EntityRecord) -> bool:
    """Tell whether an entity is a door, a garage door or a gate that can be told to open."""
    if entity.domain != "cover":
        return False
    if entity.device_class:
        return entity.device_class in WAYS_IN
    return any(word.removesuffix("s") in WAYS_IN for word in entity.name.casefold().split())


def _fits(action: str, domain: str) -> bool:
    owner, _, verb = action.partition(".")
    if owner == "homeassistant":
        return domain == "group" or (domain in DOMAINS and f"{domain}.{verb}" in SERVICES)
    return owner == domain


def _data(service: Service, data: Fields, entities: Sequence[EntityRecord]) -> dict[str, Any]:
    data.only(*service.needs, *service.takes)
    given = (*service.needs, *(field for field in service.takes if field in data))
    return {field: _setting(data, field, entities) for field in given}


def _setting(data: Fields, field: str, entities: Sequence[EntityRecord]) -> str | float:
    """Read a setting. Core would find a bad one only as the call is made."""
    if field in _RANGES:
        return data.number(field, *_RANGES[field])
    if field == "temperature":
        low = max(entity.attributes.get("min_temp", -inf) for entity in entities)
        high = min(entity.attributes.get("max_temp", inf) for entity in entities)
        return data.number(field, low, high)
    value = data.word(field)
    if field in _CHOICES and any(
        value not in (entity.attributes.get(_CHOICES[field]) or ()) for entity in entities
    ):
        raise unfit(field, value)
    return value
