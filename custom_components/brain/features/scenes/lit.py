"""How a schedule tells that a room is lit, without counting what its own Night left on."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from ...automations.config import as_list
from .design import Lamp

type Condition = Mapping[str, Any]

# A bulb reports a level near the one that it was given, or its own lowest.
_BRIGHTER_BY: Final = 38
_FULL: Final = 255


def lit(lamps: Sequence[Lamp]) -> Condition | None:
    """Return the condition for a lit room, unless no light can tell it from the room at night."""
    own = [lamp for lamp in lamps if lamp.lights_the_room]
    # One condition for each light, since a list of them fails whole once any has been deleted.
    signs = [_on(lamp.entity_id) for lamp in own if lamp.off_at_night] or [
        {
            "condition": "numeric_state",
            "entity_id": lamp.entity_id,
            "attribute": "brightness",
            "above": lamp.night_level + _BRIGHTER_BY,
        }
        for lamp in own
        if lamp.night_level and lamp.night_level + _BRIGHTER_BY < _FULL
    ]
    return {"condition": "or", "conditions": signs} if signs else None


def misread(conditions: Any, lamps: Sequence[Lamp]) -> list[Lamp]:
    """Return the lamps for which some conditions would take a dark room for lit."""
    signs = [sign for condition in as_list(conditions) for sign in _signs(condition)]
    return [lamp for lamp in lamps if any(_misreads(sign, lamp) for sign in signs)]


def mended(conditions: Any, lamps: Sequence[Lamp]) -> list[Any]:
    """Return conditions that misread no lamp. Whatever their owner added stays."""
    return [_mended(condition, lamps) for condition in as_list(conditions)]


def _mended(condition: Any, lamps: Sequence[Lamp]) -> Any:
    signs = _signs(condition)
    sound = [sign for sign in signs if not any(_misreads(sign, lamp) for lamp in lamps)]
    if sound == signs:
        return condition
    if sound:
        return {**condition, "conditions": sound}
    # With every light on already, a scene lights nothing.
    return lit(lamps) or {"condition": "and", "conditions": [_on(one.entity_id) for one in lamps]}


def _signs(condition: Any) -> list[Any]:
    is_choice = isinstance(condition, Mapping) and condition.get("condition") == "or"
    return as_list(condition.get("conditions")) if is_choice else []


def _misreads(sign: Any, lamp: Lamp) -> bool:
    if not isinstance(sign, Mapping) or as_list(sign.get("entity_id")) != [lamp.entity_id]:
        return False
    if sign.get("condition") == "state" and as_list(sign.get("state")) == ["on"]:
        return not (lamp.lights_the_room and lamp.off_at_night)
    above = sign.get("above") if sign.get("attribute") == "brightness" else None
    return (
        isinstance(above, int | float)
        and not lamp.off_at_night
        and (lamp.night_level or _FULL) > above
    )


def _on(entity_id: str) -> Condition:
    return {"condition": "state", "entity_id": entity_id, "state": "on"}
