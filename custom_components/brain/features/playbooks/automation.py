"""The automation that a playbook is written as."""

from collections.abc import Callable
from typing import Any, Final

from ...base.message import Message
from ...base.states import domain_of
from ...const import RING_PHONE, WAKE_PHONE
from ...house.kinds.detectors import Emergency
from .playbook import Playbook, Role, Target

type Words = Callable[[Message], str]

FREEZE_CELSIUS: Final = 5
FREEZE_FAHRENHEIT: Final = 41
FREEZE_MINUTES: Final = 30
SEND_MESSAGE: Final = "notify.send_message"
SPEAK: Final = "tts.speak"
ANNOUNCE: Final = "assist_satellite.announce"
PHONE: Final = "notify.mobile_app_"

DATA: Final[dict[str, dict[str, Any]]] = {
    "light.turn_on": {"brightness_pct": 100},
    "climate.set_hvac_mode": {"hvac_mode": "off"},
    "water_heater.set_operation_mode": {"operation_mode": "off"},
}
_ALARMS: Final = {
    Emergency.SMOKE: ("playbook_alarm_smoke_title", "playbook_alarm_smoke"),
    Emergency.GAS: ("playbook_alarm_gas_title", "playbook_alarm_gas"),
    Emergency.LEAK: ("playbook_alarm_leak_title", "playbook_alarm_leak"),
    Emergency.FREEZE: ("playbook_alarm_freeze_title", "playbook_alarm_freeze"),
}
_ATTEMPTS: Final = {
    Role.SIRENS: "playbook_trying_sirens",
    Role.LIGHTS: "playbook_trying_lights",
    Role.CLIMATE: "playbook_trying_climate",
    Role.FANS: "playbook_trying_fans",
    Role.BLINDS: "playbook_trying_blinds",
    Role.VALVES: "playbook_trying_valves",
    Role.HEATERS: "playbook_trying_heaters",
    Role.STOPCOCKS: "playbook_trying_stopcocks",
}
# Names are looked up as it runs, so they are never part of a template, and a rename is followed.
_AS_TEXT: Final = r"string | regex_replace('[<>\\[\\]]', ' ')"
_DETECTOR: Final = f"{{{{ (state_attr(detector, 'friendly_name') or detector) | {_AS_TEXT} }}}}"
_ROOM: Final = "{{{{ (area_name(detector) or {nowhere!r}) | " + _AS_TEXT + " }}}}"


def body(playbook: Playbook, words: Words, *, fahrenheit: bool) -> dict[str, Any]:
    """Return the config, without its id, alias and description."""
    detectors = playbook.in_role(Role.DETECT)
    freeze = playbook.emergency is Emergency.FREEZE
    room = _ROOM.format(nowhere=words(Message("playbook_no_room")))
    text = {
        "title": words(Message(_ALARMS[playbook.emergency][0])),
        "message": words(alarm(playbook, _DETECTOR, room, fahrenheit=fahrenheit)),
    }
    # Side by side: Core stops a sequence at a missing action or an unexpected error, and waits
    # for a device that hangs.
    urgency = RING_PHONE if playbook.emergency.wakes_people else WAKE_PHONE
    spoken = words(_what(playbook, _DETECTOR, room, fahrenheit))
    steps = (
        *(_tell(notifier, text, urgency) for notifier in playbook.in_role(Role.TELL)),
        *(_say(speaker, spoken) for speaker in playbook.in_role(Role.SPEAKERS)),
        *calls(playbook),
    )
    branches = [{**step, "continue_on_error": True} for step in steps]
    tell = {"action": "persistent_notification.create", "data": text, "continue_on_error": True}
    actions = [tell, *([{"parallel": branches}] if branches else [])]
    if not detectors:
        watch: dict[str, Any] = {"triggers": [], "conditions": [], "actions": []}
        watch["variables"] = {"detector": "none.none"}
    else:
        watch = _watch_cold(detectors, fahrenheit) if freeze else _watch_detectors(detectors)
    return {
        **watch,
        "actions": [*watch["actions"], *actions],
        "mode": "parallel",
        "max": max(25, 5 * len(detectors)),
    }


def alarm(playbook: Playbook, detector: str, room: str, *, fahrenheit: bool) -> Message:
    """Return the message. It is sent before anything has answered, so it claims only attempts."""
    what = _what(playbook, detector, room, fahrenheit)
    attempts = tuple(Message(key) for role, key in _ATTEMPTS.items() if playbook.in_role(role))
    return Message.of(
        "playbook_trying" if attempts else "playbook_untouched", what=what, attempts=attempts
    )


def _what(playbook: Playbook, detector: str, room: str, fahrenheit: bool) -> Message:
    return Message.of(
        _ALARMS[playbook.emergency][1],
        detector=detector,
        room=room,
        limit=f"{FREEZE_FAHRENHEIT} °F" if fahrenheit else f"{FREEZE_CELSIUS} °C",
        minutes=FREEZE_MINUTES,
    )


def calls(playbook: Playbook) -> list[dict[str, Any]]:
    """Return the calls on devices."""
    # Core refuses a whole call when one entity has lost a feature that it needs. Lights need none.
    lights: dict[str, list[str]] = {}
    for target in playbook.in_role(Role.LIGHTS):
        lights.setdefault(f"{domain_of(target.entity_id)}.turn_on", []).append(target.entity_id)
    aims = list(lights.items())
    aims += [
        (target.action or "", [target.entity_id])
        for role in _ATTEMPTS
        if role is not Role.LIGHTS
        for target in playbook.in_role(role)
    ]
    return [
        {"action": action, "target": {"entity_id": entity_ids}}
        | ({"data": DATA[action]} if action in DATA else {})
        for action, entity_ids in aims
    ]


def _tell(notifier: Target, text: dict[str, str], urgency: dict[str, Any]) -> dict[str, Any]:
    if notifier.action == SEND_MESSAGE:
        return {"action": SEND_MESSAGE, "target": {"entity_id": notifier.entity_id}, "data": text}
    phone = (notifier.action or "").startswith(PHONE)
    return {"action": notifier.action, "data": text | ({"data": urgency} if phone else {})}


def _say(speaker: Target, message: str) -> dict[str, Any]:
    data = {"message": message}
    if speaker.action == SPEAK:
        data["media_player_entity_id"] = speaker.entity_id
        return {"action": SPEAK, "target": {"entity_id": speaker.voice}, "data": data}
    return {"action": speaker.action, "target": {"entity_id": speaker.entity_id}, "data": data}


def _watch_detectors(detectors: list[Target]) -> dict[str, Any]:
    entity_ids = [detector.entity_id for detector in detectors]
    by_state: dict[str, list[str]] = {}
    for detector in detectors:
        by_state.setdefault(detector.alarm_state, []).append(detector.entity_id)
    return {
        "triggers": [
            {"trigger": "state", "entity_id": names, "to": state}
            for state, names in by_state.items()
        ],
        "conditions": [],
        # Run by hand, it has no trigger, and speaks for its first detector.
        "variables": {"detector": _template(f"trigger.entity_id | default('{entity_ids[0]}')")},
        "actions": [],
    }


def _watch_cold(rooms: list[Target], fahrenheit: bool) -> dict[str, Any]:
    """Watch each room.

    Core does not arm a template that is true already, so a start looks too.
    """
    tests = {room.entity_id: _too_cold(room, fahrenheit) for room in rooms}
    first_cold = "".join(f"'{name}' if {test} else " for name, test in tests.items()) + "''"
    wait = {"minutes": FREEZE_MINUTES}
    return {
        "triggers": [
            *(
                {"trigger": "template", "id": name, "value_template": _template(test), "for": wait}
                for name, test in tests.items()
            ),
            {"trigger": "homeassistant", "event": "start", "id": "start"},
            {"trigger": "event", "event_type": "automation_reloaded", "id": "start"},
        ],
        "conditions": [_when(f"trigger.id != 'start' or ({first_cold}) != ''")],
        "variables": {"detector": _template(f"trigger.id | default('{rooms[0].entity_id}')")},
        "actions": [
            {
                "if": [_when("detector == 'start'")],
                "then": [
                    {"delay": wait},
                    {"variables": {"detector": _template(first_cold)}},
                    {"if": [_when("not detector")], "then": [{"stop": "It is warm again"}]},
                ],
            }
        ],
    }


def _too_cold(room: Target, fahrenheit: bool) -> str:
    name = room.entity_id
    if domain_of(name) == "climate":
        reading = f"state_attr('{name}', 'current_temperature')"
        limit = str(FREEZE_FAHRENHEIT if fahrenheit else FREEZE_CELSIUS)
    else:
        reading = f"states('{name}')"
        in_fahrenheit = f"is_state_attr('{name}', 'unit_of_measurement', '°F')"
        limit = f"({FREEZE_FAHRENHEIT} if {in_fahrenheit} else {FREEZE_CELSIUS})"
    # A thermostat says that it is heating whether or not the boiler answers, so it is not asked.
    return f"{reading} | float(999) < {limit}"


def _template(expression: str) -> str:
    return f"{{{{ {expression} }}}}"


def _when(expression: str) -> dict[str, str]:
    return {"condition": "template", "value_template": _template(expression)}
