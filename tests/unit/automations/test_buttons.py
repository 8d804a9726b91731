"""Which automations only pass a button on."""

import pytest

from custom_components.brain.automations.buttons import Hardware, is_button_entity, relay_of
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
        (device("zwave_js", "event.value_notification.scene_activation", "Endpoint 0"), True),
        (device("zwave_js", "event.value_notification.basic", "Endpoint 0"), True),
        (device("homekit_controller", "button1", "single_press"), True),
        (device("hue", "short_release", 1), True),
        (device("hue", "repeat", 2), True),
        (device("hue", "start", "clock_wise"), True),
        (device("lutron_caseta", "release", "raise"), True),
        (device("lutron_caseta", "multi_tap", "on"), True),
        (device("shelly", "long", "button1"), True),
        (device("bthome", "dimmer", "rotate_left"), True),
        (device("bthome", "command", "step_up"), True),
        (device("xiaomi_ble", "cube", "rotate_right"), True),
        (device("nanoleaf", "swipe_up"), True),
        (device("zha", "device_shaken", "device_shaken"), True),
        (device("zha", "rotary_knob_started_rotating", "left"), True),
        (device("rfxtrx", "command", "On"), True),
        (device("lcn", "send_keys"), True),
        (device("tasmota", "button_short_press", "button_1"), True),
        (device("wemo", "LongPress"), True),
        (device("yolink", "button_1_short_press"), True),
        ({"trigger": "litejet", "number": 3}, True),
        ({"trigger": "mqtt", "topic": "zigbee2mqtt/Dimmer/action"}, True),
        ({"trigger": "mqtt", "topic": "zigbee2mqtt/Dimmer"}, False),
        ({"trigger": "mqtt", "topic": "{{ base ~ '/' ~ controller ~ '/action' }}"}, True),
        ({"trigger": "mqtt", "topic": "z/a", "value_template": "{{ value_json.action }}"}, True),
        ({"trigger": "mqtt", "topic": "z/a", "value_template": "{{ value_json.state }}"}, False),
        ({"trigger": "mqtt", "topic": "zigbee2mqtt/Box/action", "payload": "vibration"}, False),
        (device("zwave_js", "event.value_notification.basic", device_id="hall_sensor"), False),
        (device("xiaomi_ble", "lock", "release_the_antilock"), False),
        (device("xiaomi_ble", "motion", "motion_detected"), False),
        (device("zha", "device_tilted", "device_tilted"), False),
        (device("rfxtrx", "status", "Normal"), False),
        (device("homekit_controller", "doorbell", "single_press"), False),
        (device("nest", "doorbell_chime"), False),
        (event("new_release"), False),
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
        ([device("homekit_controller", "button1"), {"trigger": "sun"}], "", True),
        ([device("homekit_controller", "button1"), {"trigger": "sun"}], "sunset", False),
        ([device("homekit_controller", kind) for kind in ("button1", "doorbell")], "", False),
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


@pytest.mark.parametrize(
    ("entity_id", "types", "platform", "on_a_sensor", "is_button"),
    [
        ("event.styrbar", "on off brightness_move_up brightness_stop", "mqtt", False, True),
        ("event.front_door_action", "toggle arrow_left_click", "mqtt", False, True),
        ("event.bedside", "on off", "mqtt", False, True),
        ("event.blinds_action", "open close stop", "mqtt", False, True),
        ("event.cube_action", "shake throw wakeup fall slide flip90", "mqtt", False, True),
        ("event.hall_scene_001", "KeyHeldDown KeyPressed KeyReleased", "zwave_js", True, True),
        ("event.shapes_touch", "swipe_up swipe_down", "nanoleaf", False, True),
        ("event.table", "triggered", "knocki", False, True),
        ("event.hall_action", "on off", "mqtt", True, False),
        ("event.box_action", "vibration tilt drop", "mqtt", False, False),
        ("event.front_action", "lock unlock manual_unlock", "mqtt", False, False),
        ("event.doorbell_action", "single", "mqtt", False, False),
        ("event.cot", "cry long_activity_press restart", "snoo", False, False),
        ("event.backup", "completed failed in_progress", "backup", False, False),
        ("event.alerts", "triggered", "ntfy", False, False),
    ],
)
def test_an_event_entity_with_no_class_is_told_by_what_it_sends(
    entity_id, types, platform, on_a_sensor, is_button
):
    found = is_button_entity(entity_id, types.split(), platform, on_a_sensor=on_a_sensor)
    assert found is is_button
