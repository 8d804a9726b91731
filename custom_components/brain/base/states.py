"""What a state means, and which state a service call asks for."""

from collections.abc import Mapping
from math import isfinite
from typing import Any, Final

# Coming back from one of these is not something that happened in the house.
NO_READING: Final = ("unavailable", "unknown")
# An empty state is how the recorder marks a removed entity.
ABSENT: Final = frozenset({*NO_READING, ""})
TOGGLE: Final = "toggle"
# Where a cover or a valve is sent by a position between its ends.
PARTLY_OPEN: Final = "partly_open"
MOVING: Final = frozenset({"opening", "closing"})

OPPOSITE: Final = {"on": "off", "off": "on", "open": "closed", "closed": "open"}

_ASKED: Final = {
    "turn_on": "on",
    "turn_off": "off",
    "open_cover": "open",
    "close_cover": "closed",
    "open_valve": "open",
    "close_valve": "closed",
    "lock": "locked",
    "unlock": "unlocked",
    "media_play": "on",
    "play_media": "on",
    "toggle": TOGGLE,
}
_HEADING: Final = {
    "opening": "open",
    "closing": "closed",
    "locking": "locked",
    "unlocking": "unlocked",
}
# The field that sets a level, and the states at zero and above it.
_LEVELS: Final = {
    "turn_on": (("brightness", "brightness_pct", "percentage"), "off", "on"),
    "set_percentage": (("percentage",), "off", "on"),
    "set_cover_position": (("position",), "closed", "open"),
    "set_valve_position": (("position",), "closed", "open"),
}


def domain_of(entity_id: str) -> str:
    """Return the part of an entity id before the dot."""
    return entity_id.partition(".")[0]


def number(value: Any) -> float | None:
    """Return a state or an attribute as a finite number, if it is one."""
    try:
        result = float(value)
    except TypeError, ValueError:
        return None
    return result if isfinite(result) else None


def settled_state(domain: str, state: str) -> str:
    """Reduce a state to where the entity is headed: a closing blind is `closed`."""
    if domain == "media_player" and state not in ABSENT:
        return "off" if state in ("off", "standby") else "on"
    return _HEADING.get(state, state)


def asked_state(service: str, data: Mapping[str, Any]) -> str | None:
    """Return the settled state that a service asks for, `TOGGLE`, or None if it names none."""
    if service in _LEVELS:
        fields, at_zero, above = _LEVELS[service]
        return at_zero if any(data.get(name) in (0, "0") for name in fields) else above
    return _ASKED.get(service)


def service_for(domain: str, state: str) -> str:
    """Return the action that puts an entity of a routine's domain into a settled state."""
    if domain == "cover":
        return "cover.open_cover" if state == "open" else "cover.close_cover"
    return f"{'homeassistant' if domain == 'group' else domain}.turn_{state}"
