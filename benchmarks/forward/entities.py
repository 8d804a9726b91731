"""What a log's entity ids say: each one's domain, room and device class."""

from collections.abc import Iterable
from typing import Final

LAMP_DOMAINS: Final = frozenset({"fan", "light", "switch"})
MOTION_CLASSES: Final = frozenset({"motion", "occupancy", "presence"})
_CLASSES: Final = {"charging": "battery_charging"}


def domain_of(entity_id: str) -> str:
    """Return the part before the dot."""
    return entity_id.partition(".")[0]


def is_lamp(entity_id: str) -> bool:
    """Tell whether an entity is something that a person switches on and off."""
    return domain_of(entity_id) in LAMP_DOMAINS


def area_of(entity_id: str) -> str | None:
    """Return the first word of the id. A person has no room."""
    domain, _, name = entity_id.partition(".")
    return None if domain == "person" else name.partition("_")[0]


def device_class_of(entity_id: str) -> str | None:
    """Return the last word of a sensor's id, as Core spells that class."""
    domain, _, name = entity_id.partition(".")
    word = name.rpartition("_")[2]
    return _CLASSES.get(word, word) if domain in ("binary_sensor", "sensor") else None


def is_motion_sensor(entity_id: str) -> bool:
    """Tell whether an entity is on while somebody stirs."""
    return domain_of(entity_id) == "binary_sensor" and device_class_of(entity_id) in MOTION_CLASSES


def motion_sensors(lamp: str, entity_ids: Iterable[str]) -> list[str]:
    """Return the motion sensors of a lamp's room."""
    return [one for one in entity_ids if is_motion_sensor(one) and area_of(one) == area_of(lamp)]
