"""Tells the triggers that a finger sets off, and the automations that only pass them on."""

from collections.abc import Callable, Iterable, Mapping
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
import re
from typing import Any, Final, NamedTuple

from ..base.patterns import matches
from ..base.states import number
from .actions import Kind, Step, steps_of
from .config import Config, as_list, conditions_of, trigger_kind
from .gates import live_triggers
from .meaning import UNITS

# Remotes' blueprints pause this long at most, to debounce or between the steps of a dimmer.
PAUSE_SECONDS: Final = 1

# The events of integrations that are a button's unless their data or their device says otherwise.
_HUB_EVENTS: Final = frozenset(
    {
        "deconz_event",
        "hue_event",
        "lcn_send_keys",
        "lcn_transmitter",
        "lutron_event",
        "nanoleaf_event",
        "zha_event",
        "zwave_js_value_notification",
    }
)
# Integrations whose device triggers and event entities are all a hand's, whatever their words.
_BY_HAND: Final = frozenset(
    {"bthome", "hue", "knocki", "led_infrared", "lg_infrared", "lutron_caseta", "nanoleaf"}
)
# Device triggers for whatever a device sends: Zigbee2MQTT's, RFXtrx's and Z-Wave's.
_SENT: Final = ("action", "command", "event.value_notification.basic")
# The source of a run whose trigger Core has no words for.
_WORDLESS: Final = "(none)"
_SOURCES: Final = {"homekit_controller": _WORDLESS, "knx": _WORDLESS, "mqtt": "mqtt topic *"}
# The triggers that only a hand sets off, and their sources.
_ALWAYS: Final = {"litejet": "litejet switch *", "tag": "Tag scanned"}
_FINGER: Final = re.compile(
    r"\b(?:button|btn|remote|rocker|keypad|(?:key|short|long)?press(?:ed)?|click(?:ed)?|push"
    r"|single|double|triple|central scene|keyheld\w*)\b"
)
# These speak of a hand only where a device says them of itself.
_GESTURE: Final = re.compile(
    r"\b(?:hold|held|released?|tap|toggle|swipe|rotat\w+|rotary|dial|knob|dimmer|cube|shaken?"
    r"|flip(?:ped)?|slide?|knock(?:ed)?|arrow|brightness|key(?:released|s)|transmitter"
    r"|scene activation)\b"
)
# What an appliance reports among its buttons.
_STATUS: Final = re.compile(r"\b(?:error|fault|failed|restart|received)\b")
_BELL: Final = re.compile(r"\b(?:doorbell|bell|chime)\b")
_SENSOR: Final = re.compile(
    r"\b(?:motion|occupancy|presence|pir|door|doorbell|bell|ring|window|contact|vibration|tilt"
    r"|drop|lock|unlock|alarm|smoke|leak|timed off|attribute updated|checkin)\b"
)
# A binary sensor has no class for a button, so only its name can say that it is one.
_CONTACT: Final = re.compile(r"\b(?:button|btn|pushbutton|rocker|wall switch)(?: pressed)?$")
# Zigbee2MQTT's topic for a remote, which a blueprint may put together in a template.
_ACTION_TOPIC: Final = re.compile(r"/(?:action|click)\W*$")
_ACTION_VALUE: Final = re.compile(r"value_json\W+(?:action|click)\b")
_WILDCARD: Final = re.compile(r"[+#]|\{.*\}")


class Relay(NamedTuple):
    """An automation that passes a button on at once. Each pattern is for a run's `source`."""

    buttons: tuple[str, ...]
    # What its other triggers would say. None when it has no others.
    others: tuple[str, ...] | None

    def was_pressed(self, source: str) -> bool:
        """Tell whether a button began a run. Most give it a source, which an action does not."""
        if self.others is None and source:
            return True
        source = source or _WORDLESS
        return matches(source, self.buttons) and not matches(source, self.others or ())


@dataclass(frozen=True, slots=True, kw_only=True)
class Hardware:
    """What a trigger's own words do not say."""

    # The event entities, sensors of actions and binary sensors that are buttons.
    buttons: AbstractSet[str]
    # The ids and addresses of the devices that sense motion, a door or the like.
    sensors: AbstractSet[str]
    # The entities that a trigger names, or the event entities that its target takes in.
    entities_of: Callable[[Config], Iterable[str]]


def relay_of(config: Config, hardware: Hardware) -> Relay | None:
    """Return how an automation relays a button, or None if it has none or takes its time."""
    sources = [source for t in live_triggers(config) for source in _sources(t, config, hardware)]
    buttons = tuple(pattern for pattern, is_button in sources if is_button)
    if not buttons or any(map(waits, steps_of(config))):
        return None
    return Relay(buttons, tuple(pattern for pattern, is_button in sources if not is_button) or None)


def is_button_entity(
    entity_id: str, event_types: Any, platform: str | None, *, on_a_sensor: bool
) -> bool:
    """Tell whether an entity with no device class reports what a hand does.

    Its event types outweigh its name: the remote by the front door is no door.
    """
    name, types = _words(entity_id), _words(event_types)
    if platform in _BY_HAND:
        return not _SENSOR.search(types)
    if _BELL.search(name) or _SENSOR.search(types) or _STATUS.search(types):
        return False
    if _FINGER.search(types) or _GESTURE.search(types):
        return True
    # A motion sensor that is bound to a lamp sends on and off too.
    sends = name.endswith((" action", " click")) or {"on", "off"} <= {*types.split()}
    return _sounds_like_a_button(name, "button" if sends and not on_a_sensor else "")


def is_button_contact(entity_id: str) -> bool:
    """Tell whether a binary sensor is named as a button that is wired to an input."""
    name = _words(entity_id)
    return bool(_CONTACT.search(name)) and not (_SENSOR.search(name) or _BELL.search(name))


def _sounds_like_a_button(*described: Any) -> bool:
    """Tell whether some names speak of a button, and of nothing that a sensor reports."""
    words = _words(described)
    return bool(_FINGER.search(words)) and not _SENSOR.search(words)


def _sources(trigger: Config, config: Config, hardware: Hardware) -> list[tuple[str, bool]]:
    """Return how Core describes each way a trigger fires, and whether that is a button."""
    kind = trigger_kind(trigger)
    if kind == "device" and trigger.get("domain") == "binary_sensor":
        kind = "state"
    match kind:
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
            domain = str(trigger.get("domain"))
            return [(_SOURCES.get(domain, f"event '{domain}*"), _is_button_of(trigger, hardware))]
        case "mqtt":
            topic = str(trigger.get("topic"))
            value = str(trigger.get("value_template"))
            sent = _ACTION_TOPIC.search(topic) or _ACTION_VALUE.search(value)
            is_button = bool(sent) and _sounds_like_a_button(
                "button", topic, trigger.get("payload")
            )
            return [(f"mqtt topic {_WILDCARD.sub('*', topic)}", is_button)]
    return [(_ALWAYS.get(kind, ""), kind in _ALWAYS)]


def _is_button_of(trigger: Config, hardware: Hardware) -> bool:
    kind = trigger.get("type"), trigger.get("subtype")
    sent = kind[0] in _SENT and trigger.get("device_id") not in hardware.sensors
    by_hand = sent or trigger.get("domain") in _BY_HAND or _GESTURE.search(_words(kind))
    return _sounds_like_a_button(kind, "button" if by_hand else "")


def _is_button_event(event_type: str, data: Any, hardware: Hardware) -> bool:
    if _sounds_like_a_button(event_type, data):
        return True
    values = data.values() if isinstance(data, Mapping) else ()
    from_a_sensor = any(str(v) in hardware.sensors for value in values for v in as_list(value))
    return event_type in _HUB_EVENTS and not from_a_sensor and _sounds_like_a_button("button", data)


def waits(step: Step) -> bool:
    """Tell whether a step holds up those after it for more than a moment."""
    if not step.enabled:
        return False
    if step.kind is Kind.DELAY:
        return _seconds(step.config["delay"]) > PAUSE_SECONDS
    return step.kind in (Kind.WAIT_FOR_TRIGGER, Kind.WAIT_TEMPLATE)


def _seconds(delay: Any) -> float:
    """Return a delay's length. A template counts for nothing here: each run's lag tells."""
    if isinstance(delay, Mapping):
        return sum((number(delay.get(unit)) or 0) * size for unit, size in UNITS.items())
    parts = [number(part) or 0 for part in str(delay).split(":")]
    sizes = (1,) if len(parts) == 1 else (3600, 60, 1)
    return sum(part * size for part, size in zip(parts, sizes, strict=False))


def _words(described: Any) -> str:
    return " ".join(re.findall("[a-z]+", str(described).lower()))
