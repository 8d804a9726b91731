"""Decides what a model may see of an entity. docs/models.md lists the same."""

from collections.abc import Mapping
from typing import Any, Final

from ..base.redaction import shapes
from ..base.states import number
from ..house.inventory import EntityRecord, Places

MAX_TEXT: Final = 100
MAX_ITEMS: Final = 20
WITHHELD: Final = shapes.WITHHELD

ATTRIBUTES: Final = (
    "battery_level",
    "brightness",
    "color_temp_kelvin",
    "current_humidity",
    "current_position",
    "current_temperature",
    "humidity",
    "hvac_action",
    "hvac_modes",
    "last_triggered",
    "max",
    "min",
    "next_rising",
    "next_setting",
    "options",
    "percentage",
    "preset_mode",
    "preset_modes",
    "state_class",
    "temperature",
    "volume_level",
)


def is_shown(entity: EntityRecord) -> bool:
    """Tell whether a model may know of an entity at all."""
    return entity.state is not None and not entity.ignored


def is_secret(entity: EntityRecord) -> bool:
    """Tell whether an entity's kind or name suggests that its state is private."""
    return shapes.is_private(entity.entity_id, f"{entity.name} {entity.translation_key}")


def shown_state(state: str, *, secret: bool) -> str:
    """Return a present or past state as a model may see it."""
    return WITHHELD if secret and state not in shapes.HARMLESS else shown_text(state)


def shown_text(words: str) -> str:
    """Return one short line, unless it looks like an address or a secret."""
    return WITHHELD if shapes.is_doubtful(words) else " ".join(words.split())[:MAX_TEXT]


def summary(entity: EntityRecord, places: Places) -> dict[str, Any]:
    """Return what a listing says of an entity."""
    optional = {
        "aliases": entity.aliases,
        "area": places.areas.get(entity.area_id or ""),
        "device_class": entity.device_class,
        "unit": entity.unit,
    }
    return {
        "entity_id": entity.entity_id,
        "name": shown_text(entity.name),
        "state": shown_state(entity.state or "", secret=is_secret(entity)),
    } | {name: _plain(value) for name, value in optional.items() if value}


def attributes(entity: EntityRecord) -> dict[str, Any]:
    """Return those of an entity's attributes that are on the list."""
    held = {} if is_secret(entity) else entity.attributes
    return {name: _plain(held[name]) for name in ATTRIBUTES if held.get(name) is not None}


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return WITHHELD
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value[:MAX_ITEMS]]
    if isinstance(value, int | float) and number(value) is not None:
        return value
    return shown_text(str(value))
