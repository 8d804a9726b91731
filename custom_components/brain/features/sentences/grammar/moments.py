"""Turns the reading of a moment into a trigger."""

from collections.abc import Callable, Mapping
from functools import partial
import re
from typing import Any, Final

from ....automations.vocabulary import CONTACTS
from ....base.states import NO_READING, number
from ....house.inventory import EntityRecord
from . import finishing, times
from .names import Fits, Found, Names
from .quantities import DEGREES
from .sentences import Parse

type Slots = Mapping[str, Any]
type Trigger = dict[str, Any]

_TWO_STATES: Final = frozenset(
    {"binary_sensor", "fan", "humidifier", "input_boolean", "light", "remote", "siren", "switch"}
)
_PLAYER_OFF: Final = ("off", "standby")
_PLAYER_ON: Final = ("on", "idle", "playing", "paused", "buffering")
_MEASURED: Final = {
    "°C": ("temperature",),
    "°F": ("temperature",),
    "W": ("power",),
    "kW": ("power",),
    "%": ("humidity", "battery", "moisture"),
}
# One of these "goes off" when it comes on.
_ALARMS: Final = frozenset({"carbon_monoxide", "gas", "moisture", "motion", "smoke"})
_MAY_SOUND: Final = re.compile(r"alarm|alert|siren|timer|bell|buzzer|chime", re.IGNORECASE)
_ANYONE: Final = frozenset({"someone", "somebody", "anyone", "anybody"})
_EVERYONE: Final = frozenset({"everyone", "everybody", "last person"})
_NOBODY: Final = frozenset({"nobody", "no one"})


def trigger(reading: Parse, names: Names, it: EntityRecord | None = None) -> Found[Trigger]:
    """Return the trigger for a moment. `it` is what that word stands for."""
    found = _FORMS[reading.form]({**reading.slots, "it": it}, names)
    if isinstance(found, dict) and "length" in reading.slots:
        return found | {"for": reading.slots["length"]}
    return found


def _named(slots: Slots, names: Names, fits: Fits, *endings: str) -> Found[EntityRecord]:
    if slots["name"] == "it":
        return it if (it := slots["it"]) and fits(it) else None
    return names.one(slots["name"], fits, endings)


def _changes(entity: EntityRecord, state: str) -> Trigger | None:
    """Return how an entity's state changes when it comes to be so, if it can be."""
    domain = entity.domain
    if state in ("open", "closed"):
        if domain in ("cover", "valve"):
            return {"not_from": list(NO_READING), "to": state}
        if domain == "binary_sensor" and entity.device_class in (None, *CONTACTS):
            return _changes(entity, "on" if state == "open" else "off")
    elif state in ("locked", "unlocked"):
        if domain == "lock":
            return {"not_from": list(NO_READING), "to": state}
    elif domain in _TWO_STATES:
        return {"from": "off" if state == "on" else "on", "to": state}
    elif domain == "media_player":
        before, after = (_PLAYER_OFF, _PLAYER_ON) if state == "on" else (_PLAYER_ON, _PLAYER_OFF)
        return {"from": list(before), "to": list(after)}
    return None


def _on(entity: Found[EntityRecord], build: Callable[[EntityRecord], Any]) -> Found[Trigger]:
    if not isinstance(entity, EntityRecord):
        return entity
    return {"trigger": "state", "entity_id": entity.entity_id, **build(entity)}


def _state(slots: Slots, names: Names) -> Found[Trigger]:
    state = slots["state"]
    entity = _named(slots, names, lambda e: _changes(e, state) is not None)
    if isinstance(entity, EntityRecord) and entity.domain == "media_player" and "length" in slots:
        # Core would start the wait again at each pause, and so never end it.
        return None
    return _on(entity, lambda e: _changes(e, state))


def _going_off(slots: Slots, names: Names) -> Found[Trigger]:
    entity = _named(slots, names, lambda e: _changes(e, "off") is not None)
    if isinstance(entity, EntityRecord):
        if entity.domain == "siren" or entity.device_class in _ALARMS:
            return _on(entity, lambda e: _changes(e, "on"))
        if entity.domain == "binary_sensor" or _MAY_SOUND.search(f"{slots['name']} {entity.name}"):
            return None
    return _on(entity, lambda e: _changes(e, "off"))


def _motion(slots: Slots, names: Names, state: str = "on") -> Found[Trigger]:
    def fits(entity: EntityRecord) -> bool:
        return entity.domain == "binary_sensor" and entity.device_class in ("motion", "occupancy")

    return _on(_named(slots, names, fits, "motion"), lambda e: _changes(e, state))


def _level(slots: Slots, names: Names) -> Found[Trigger]:
    value, units = slots["amount"]

    def fits(entity: EntityRecord) -> bool:
        is_number = entity.unit is not None or number(entity.state) is not None
        return entity.domain in ("sensor", "number", "input_number", "counter") and is_number

    endings = _MEASURED.get(units[0], ()) if units else ()
    entity = _named(slots, names, fits)
    if entity is None:
        entity = _named(slots, names, lambda e: fits(e) and e.unit in units, *endings)
    if entity is None and not units:
        # "The freezer goes above -10" is its temperature, unless it has a humidity as well.
        entity, units = _named(slots, names, fits, "temperature", "humidity"), DEGREES
    if isinstance(entity, EntityRecord) and units and entity.unit not in units:
        return None
    return _on(entity, lambda _: {"trigger": "numeric_state", slots["side"]: value})


def _presence(slots: Slots, names: Names, *, arrives: bool) -> Found[Trigger]:
    said = slots["name"]
    if said in (_NOBODY if arrives else _EVERYONE):
        home = next((e for e in names.entities if e.entity_id == "zone.home"), None)
        empty = {"trigger": "numeric_state", "below": 1}
        return None if "zone" in slots else _on(home, lambda _: empty)
    place = "home"
    if "zone" in slots:
        zone = names.one(slots["zone"], _is_zone)
        if not isinstance(zone, EntityRecord):
            return zone
        place = "home" if zone.entity_id == "zone.home" else zone.name
    people = [e for e in names.entities if e.domain == "person"]
    if said in _ANYONE and arrives and people:
        anyone = {"trigger": "state", "entity_id": [e.entity_id for e in people]}
        return anyone | {"not_from": list(NO_READING), "to": place}
    if said == "i":
        person = names.only("I", people)
    else:
        person = names.one(said, lambda e: e.domain == "person") or names.one(
            said, lambda e: e.domain == "device_tracker"
        )
    if arrives:
        return _on(person, lambda _: {"not_from": list(NO_READING), "to": place})
    return _on(person, lambda _: {"from": place, "not_to": list(NO_READING)})


def _is_zone(entity: EntityRecord) -> bool:
    # Nobody's state is ever a passive zone.
    return entity.domain == "zone" and not entity.attributes.get("passive")


_FORMS: Final[Mapping[str, Callable[[Slots, Names], Found[Trigger]]]] = {
    "state": _state,
    "going_off": _going_off,
    "motion": _motion,
    "stillness": partial(_motion, state="off"),
    "level": _level,
    "arrival": partial(_presence, arrives=True),
    "departure": partial(_presence, arrives=False),
    "finish": lambda slots, names: finishing.trigger(slots["name"], names),
    "time": lambda slots, names: times.at_time(slots["time"], slots.get("day"), names.snapshot),
    "sun": lambda slots, names: times.at_sun(slots["sun"], slots.get("day"), names.snapshot),
    "next_sun": lambda slots, names: times.at_sun(slots["sun"], None, names.snapshot),
}
