"""Tells the triggers that a finger sets off, and the automations that only pass them on."""

from collections.abc import Callable, Iterable, Mapping
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
import re
from typing import Any, Final, NamedTuple

from ..model.patterns import matches
from ..model.states import number
from .actions import Kind, Step, is_enabled, steps_of
from .config import Config, as_list, conditions_of, trigger_kind, triggers_of

# Remotes' blueprints pause this long at most, to debounce or between the steps of a dimmer.
PAUSE_SECONDS: Final = 1

# The events of integrations that are a button's unless their data or their device says otherwise.
_HUB_EVENTS: Final = frozenset(
    {"deconz_event", "hue_event", "lutron_event", "zha_event", "zwave_js_value_notification"}
)
_FINGER: Final = re.compile(
    r"\b(?:button|btn|remote|rocker|keypad|(?:key|short|long)?press(?:ed)?|click(?:ed)?|push"
    r"|single|double|triple|central scene|keyheld\w*)\b"
)
_SENSOR: Final = re.compile(
    r"\b(?:motion|occupancy|presence|pir|door|doorbell|bell|ring|window|contact|vibration|tilt"
    r"|drop|lock|unlock|alarm|smoke|leak|timed off|attribute updated|checkin)\b"
)
_SECONDS: Final = {"days": 86400, "hours": 3600, "minutes": 60, "seconds": 1, "milliseconds": 0.001}


class Relay(NamedTuple):
    """An automation that passes a button on at once. Each pattern is for a run's `source`."""

    buttons: tuple[str, ...]
    # What its other triggers would say. None when it has no others.
    others: tuple[str, ...] | None

    def was_pressed(self, source: str) -> bool:
        """Tell whether a button began a run. One that was started by an action has no source."""
        if self.others is None:
            return bool(source)
        return matches(source, self.buttons) and not matches(source, self.others)


@dataclass(frozen=True, slots=True, kw_only=True)
class Hardware:
    """What a trigger's own words do not say."""

    # The event entities that are buttons.
    buttons: AbstractSet[str]
    # The ids and addresses of the devices that sense motion, a door or the like.
    sensors: AbstractSet[str]
    # The entities that a trigger names, or the event entities that its target takes in.
    entities_of: Callable[[Config], Iterable[str]]


def relay_of(config: Config, hardware: Hardware) -> Relay | None:
    """Return how an automation relays a button, or None if it has none or takes its time."""
    triggers = [t for t in triggers_of(config) if isinstance(t, Mapping) and is_enabled(t)]
    sources = [source for t in triggers for source in _sources(t, config, hardware)]
    buttons = tuple(pattern for pattern, is_button in sources if is_button)
    if not buttons or any(map(_waits, steps_of(config))):
        return None
    return Relay(buttons, tuple(pattern for pattern, is_button in sources if not is_button) or None)


def sounds_like_a_button(*described: Any) -> bool:
    """Tell whether some names speak of a button, and of nothing that a sensor reports."""
    words = _words(described)
    return bool(_FINGER.search(words)) and not _SENSOR.search(words)


def _sources(trigger: Config, config: Config, hardware: Hardware) -> list[tuple[str, bool]]:
    """Return how Core describes each way a trigger fires, and whether that is a button."""
    match trigger_kind(trigger):
        case "state" | "event.received" if names := list(hardware.entities_of(trigger)):
            at_once = not trigger.get("for")
            return [(f"state of {name}", at_once and name in hardware.buttons) for name in names]
        case "event":
            # With no data of its own, the conditions say which events are meant.
            data = trigger.get("event_data") or conditions_of(config)
            return [
                (f"event '{name}'", _is_button_event(name, data, hardware))
                for name in map(str, as_list(trigger.get("event_type")))
            ]
        case "device" if "entity_id" not in trigger:
            domain, kind = trigger.get("domain"), (trigger.get("type"), trigger.get("subtype"))
            # Zigbee2MQTT calls whatever a remote sends an action.
            sent = kind[0] == "action" and trigger.get("device_id") not in hardware.sensors
            pattern = "mqtt topic *" if domain == "mqtt" else f"event '{domain}*"
            return [(pattern, sounds_like_a_button(kind, "button" if sent else ""))]
        case "mqtt":
            return [("mqtt topic *", False)]
    return [("", False)]


def _is_button_event(event_type: str, data: Any, hardware: Hardware) -> bool:
    if sounds_like_a_button(event_type, data):
        return True
    values = data.values() if isinstance(data, Mapping) else ()
    from_a_sensor = any(str(v) in hardware.sensors for value in values for v in as_list(value))
    return event_type in _HUB_EVENTS and not from_a_sensor and sounds_like_a_button("button", data)


def _waits(step: Step) -> bool:
    if not step.enabled:
        return False
    if step.kind is Kind.DELAY:
        return _seconds(step.config["delay"]) > PAUSE_SECONDS
    return step.kind in (Kind.WAIT_FOR_TRIGGER, Kind.WAIT_TEMPLATE)


def _seconds(delay: Any) -> float:
    """Return a delay's length. A template counts for nothing here: each run's lag tells."""
    if isinstance(delay, Mapping):
        return sum((number(delay.get(unit)) or 0) * size for unit, size in _SECONDS.items())
    parts = [number(part) or 0 for part in str(delay).split(":")]
    sizes = (1,) if len(parts) == 1 else (3600, 60, 1)
    return sum(part * size for part, size in zip(parts, sizes, strict=False))


def _words(described: Any) -> str:
    return " ".join(re.findall("[a-z]+", str(described).lower()))
