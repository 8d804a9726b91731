"""Which automations only pass a button on."""

import pytest

from custom_components.brain.automations.buttons import Hardware, relay_of
from custom_components.brain.automations.config import as_list

ON = {"action": "light.turn_on", "target": {"entity_id": "light.lamp"}}
HARDWARE = Hardware(
    buttons={"event.remote"},
    sensors={"hall_sensor"},
    entities_of=lambda trigger: as_list(trigger.get("entity_id")),
)
REMOTE = {"trigger": "state", "entity_id": "event.remote"}


def event(event_type, **data):
    return {"trigger": "event", "event_type": event_type, "event_data": data}


def device(domain, kind, subtype=None, device_id="remote", **more):
    named = {"domain": domain, "type": kind, "subtype": subtype, "device_id": device_id}
    return {"trigger": "device", **named, **more}


def relay(*triggers, actions=ON):
    return relay_of({"triggers": list(triggers), "actions": actions}, HARDWARE)


@pytest.mark.parametrize(
    ("trigger", "is_button"),
    [
        (REMOTE, True),
        (event("zha_event", device_id="remote", command="toggle"), True),
        (event("deconz_event", id="dimmer", event=1002), True),
        (event("shelly.click", channel=1), True),
        (event("lutron_caseta_button_event"), True),
        (event("homematic.keypress"), True),
        (device("zha", "remote_button_short_press", "turn_on"), True),
        (device("hue", "initial_press", 1), True),
        (device("mqtt", "action", "on"), True),
        (device("zwave_js", "event.value_notification.central_scene", "Scene 001"), True),
        (REMOTE | {"enabled": False}, False),
        (REMOTE | {"for": {"minutes": 5}}, False),
        ({"trigger": "state", "entity_id": "event.doorbell"}, False),
        ({"trigger": "state", "entity_id": "binary_sensor.motion"}, False),
        ({"trigger": "time", "at": "18:00"}, False),
        (event("go"), False),
        (event("doorbell_pressed"), False),
        (event("zha_event", command="on_with_timed_off"), False),
        (event("zha_event", device_id="hall_sensor", command="on"), False),
        (device("binary_sensor", "motion", entity_id="binary_sensor.motion"), False),
        (device("binary_sensor", "opened", entity_id="binary_sensor.door"), False),
        (device("mqtt", "action", "vibration"), False),
        (device("mqtt", "action", "on", device_id="hall_sensor"), False),
        (device("zha", "device_offline"), False),
        (device("homekit_controller", "single_press", "doorbell"), False),
    ],
)
def test_a_trigger_is_a_button_or_not(trigger, is_button):
    assert (relay(trigger) is not None) is is_button


@pytest.mark.parametrize(
    ("step", "relays"),
    [
        ({"delay": {"milliseconds": 300}}, True),
        ({"delay": 600, "enabled": False}, True),
        ({"delay": 30}, False),
        ({"delay": "00:05"}, False),
        ({"if": "{{ true }}", "then": {"delay": {"minutes": 2}}}, False),
        ({"wait_template": "{{ false }}"}, False),
    ],
)
def test_an_automation_that_waits_does_more_than_relay(step, relays):
    assert (relay(REMOTE, actions=[ON, step]) is not None) is relays


@pytest.mark.parametrize(
    ("triggers", "source", "pressed"),
    [
        ([REMOTE], "", False),
        ([device("hue", "initial_press"), {"trigger": "sun"}], "event 'hue_event'", True),
        ([device("hue", "initial_press"), {"trigger": "sun"}], "sunset", False),
        ([device("mqtt", "action"), {"trigger": "sun"}], "mqtt topic z2m/remote/action", True),
        ([REMOTE | {"entity_id": ["event.remote", "event.pir"]}], "state of event.pir", False),
        # Core describes these two alike, so neither run is taken for a person's.
        (
            [device("zha", "remote_button_short_press"), event("zha_event", command="motion")],
            "event 'zha_event'",
            False,
        ),
    ],
)
def test_a_run_is_a_press_only_when_the_button_began_it(triggers, source, pressed):
    assert relay(*triggers).was_pressed(source) is pressed
