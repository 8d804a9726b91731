"""The automation that a playbook is written as."""

from collections.abc import Callable
from itertools import groupby
from typing import Any, Final

from ...model.message import Message
from ...model.playbook import Emergency, Playbook, Role, Target
from ...model.states import domain_of

type Words = Callable[[Message], str]

FREEZE_CELSIUS: Final = 5
FREEZE_FAHRENHEIT: Final = 41
FREEZE_MINUTES: Final = 30
SEND_MESSAGE: Final = "notify.send_message"

DATA: Final[dict[str, dict[str, Any]]] = {
    "light.turn_on": {"brightness_pct": 100},
    "climate.set_hvac_mode": {"hvac_mode": "off"},
    "water_heater.set_operation_mode": {"operation_mode": "off"},
}
# The companion apps otherwise let a sleeping phone hold the message back.
_WAKE_PHONE: Final = {
    "ttl": 0,
    "priority": "high",
    "push": {"interruption-level": "time-sensitive"},
}
_ALARMS: Final = {
    Emergency.SMOKE: ("playbook_alarm_smoke_title", "playbook_alarm_smoke"),
    Emergency.GAS: ("playbook_alarm_gas_title", "playbook_alarm_gas"),
    Emergency.LEAK: ("playbook_alarm_leak_title", "playbook_alarm_leak"),
    Emergency.FREEZE: ("playbook_alarm_freeze_title", "playbook_alarm_freeze"),
}
_ATTEMPTS: Final = {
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
    branches = [
        {**call, "continue_on_error": True}
        for call in (*(_tell(t, text) for t in playbook.in_role(Role.TELL)), *calls(playbook))
    ]
    return {
        "triggers": (
            [_too_cold(detector, fahrenheit) for detector in detectors]
            if freeze
            else [{"trigger": "state", "entity_id": [d.entity_id for d in detectors], "to": "on"}]
        ),
        "conditions": [],
        "variables": {
            # Run by hand, it has no trigger, and speaks for its first detector.
            "detector": f"{{{{ trigger.{'id' if freeze else 'entity_id'} "
            f"| default('{detectors[0].entity_id}') }}}}"
        },
        "actions": [
            {"action": "persistent_notification.create", "data": text, "continue_on_error": True},
            *([{"parallel": branches}] if branches else []),
        ],
        "mode": "parallel",
        "max": max(25, 5 * len(detectors)),
    }


def alarm(playbook: Playbook, detector: str, room: str, *, fahrenheit: bool) -> Message:
    """Return the message. It is sent before anything has answered, so it claims only attempts."""
    what = Message.of(
        _ALARMS[playbook.emergency][1],
        detector=detector,
        room=room,
        limit=f"{FREEZE_FAHRENHEIT} °F" if fahrenheit else f"{FREEZE_CELSIUS} °C",
        minutes=FREEZE_MINUTES,
    )
    attempts = tuple(Message(key) for role, key in _ATTEMPTS.items() if playbook.in_role(role))
    return Message.of(
        "playbook_trying" if attempts else "playbook_untouched", what=what, attempts=attempts
    )


def calls(playbook: Playbook) -> list[dict[str, Any]]:
    """Return one call per action. Core carries on with a call's other entities when one fails."""
    targets = [target for role in _ATTEMPTS for target in playbook.in_role(role)]
    targets.sort(key=lambda target: (list(Role).index(target.role), target.action))
    return [
        {"action": action, "target": {"entity_id": [target.entity_id for target in group]}}
        | ({"data": DATA[action]} if action in DATA else {})
        for action, group in groupby(targets, key=lambda target: target.action or "")
    ]


def _tell(notifier: Target, text: dict[str, str]) -> dict[str, Any]:
    if notifier.action == SEND_MESSAGE:
        return {"action": SEND_MESSAGE, "target": {"entity_id": notifier.entity_id}, "data": text}
    phone = notifier.entity_id.startswith("notify.mobile_app_")
    return {"action": notifier.action, "data": text | ({"data": _WAKE_PHONE} if phone else {})}


def _too_cold(detector: Target, fahrenheit: bool) -> dict[str, Any]:
    name = detector.entity_id
    if domain_of(name) == "climate":
        reading = f"state_attr('{name}', 'current_temperature')"
        limit = str(FREEZE_FAHRENHEIT if fahrenheit else FREEZE_CELSIUS)
    else:
        reading = f"states('{name}')"
        in_fahrenheit = f"is_state_attr('{name}', 'unit_of_measurement', '°F')"
        limit = f"({FREEZE_FAHRENHEIT} if {in_fahrenheit} else {FREEZE_CELSIUS})"
    idle = f"state_attr('{detector.thermostat}', 'hvac_action') not in ('heating', 'preheating')"
    return {
        "trigger": "template",
        "id": name,
        "value_template": f"{{{{ {reading} | float(999) < {limit} and {idle} }}}}",
        "for": {"minutes": FREEZE_MINUTES},
    }
