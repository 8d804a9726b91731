"""Which of Core's loaded rules are for emergencies, and so stand in no routine's way."""

from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.house.rules import loaded_rules
from tests.support.household import weekdays

LIGHTS_ON = {"action": "light.turn_on", "target": {"entity_id": "all"}}
PANEL = "alarm_control_panel.house"
CLASSES = {
    "binary_sensor.landing": "smoke",
    "binary_sensor.sink": "moisture",
    "binary_sensor.rain": "moisture",
    "binary_sensor.hall": "motion",
    "binary_sensor.camera_smoke_alarm": None,
    "sensor.boiler": "carbon_monoxide",
    "sensor.meter": "gas",
    "sensor.fern": "moisture",
}


def state(entity_id, to="on"):
    return {"trigger": "state", "entity_id": entity_id, "to": to}


def above(entity_id):
    return {"trigger": "numeric_state", "entity_id": entity_id, "above": 50}


def on(kind, **more):
    return {"trigger": kind, "target": {"area_id": "hall"}, **more}


def template(text):
    return {"trigger": "template", "value_template": "{{ " + text + " }}"}


async def test_every_way_to_be_set_off_by_an_alarm(house):
    hass, entry = house.hass, MockConfigEntry(domain="hub")
    entry.add_to_hass(hass)
    box = dr.async_get(hass).async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={("hub", "box")}
    )

    def device(domain, kind):
        made = er.async_get(hass).async_get_or_create(domain, "hub", kind, device_id=box.id)
        named = {"domain": domain, "device_id": box.id, "entity_id": made.id}
        return {"trigger": "device", "type": kind, **named}

    for entity_id, kind in CLASSES.items():
        hass.states.async_set(entity_id, "0", {"device_class": kind})
    hass.states.async_set("group.all", "off", {"entity_id": list(CLASSES)[:2]})
    threshold = {"threshold": {"type": "above", "value": {"number": 50}}}
    is_triggered = {"condition": "state", "entity_id": PANEL, "state": "triggered"}
    alarms = [
        *(on(f"air_quality.{what}_detected") for what in ("smoke", "gas", "co")),
        on("moisture.detected"),
        on("alarm_control_panel.triggered"),
        state(PANEL, "triggered"),
        state(["binary_sensor.landing", "binary_sensor.sink"]),
        state("binary_sensor.camera_smoke_alarm"),
        state("group.all"),
        above("sensor.boiler"),
        device("binary_sensor", "smoke"),
        device("binary_sensor", "moist"),
        device("alarm_control_panel", "triggered"),
        template("is_state('binary_sensor.landing', 'on')"),
        template(f"is_state('{PANEL}', 'triggered')"),
        template("states | selectattr('attributes.device_class', 'eq', 'smoke') | list | count"),
        {"trigger": "event", "event_type": "panel", "event_data": {"kind": "fire_alarm"}},
        [on("air_quality.smoke_detected"), {"trigger": "time", "at": "18:00", "enabled": False}],
    ]
    ordinary = [
        on("alarm_control_panel.disarmed"),
        on("moisture.crossed_threshold", options=threshold),
        state(PANEL, "disarmed"),
        state("binary_sensor.rain"),
        state(["binary_sensor.landing", "binary_sensor.hall"]),
        above("sensor.meter"),
        above("sensor.fern"),
        device("binary_sensor", "motion"),
        template("is_state('binary_sensor.hall', 'on') or is_state('binary_sensor.sink', 'on')"),
        [on("air_quality.smoke_detected"), {"trigger": "time", "at": "18:00"}],
    ]
    cases = [({"triggers": triggers}, triggers in alarms) for triggers in alarms + ordinary]
    for wanted, is_alarm in (("triggered", True), ("disarmed", False)):
        moved = {"triggers": state("binary_sensor.hall")}
        cases.append((moved | {"conditions": is_triggered | {"state": wanted}}, is_alarm))
    for domain, kind, level, is_alarm in (
        ("binary_sensor", "is_smoke", {}, True),
        ("binary_sensor", "is_no_smoke", {}, False),
        ("sensor", "is_carbon_monoxide", {"above": 50}, True),
        ("sensor", "is_carbon_monoxide", {"below": 50}, False),
    ):
        condition = device(domain, kind) | level
        condition["condition"] = condition.pop("trigger")
        cases.append((moved | {"conditions": condition}, is_alarm))
    configs = [{"id": str(n), "actions": LIGHTS_ON, **rule} for n, (rule, _) in enumerate(cases)]
    assert await async_setup_component(hass, "automation", {"automation": configs})
    found = {rule.entry_id: rule.is_for_emergencies for rule in loaded_rules(hass).values()}
    assert [(rule, found.get(str(n))) for n, (rule, _) in enumerate(cases)] == cases


async def test_a_rule_that_lights_everything_on_smoke_blocks_no_routine(house):
    lamp = await house.device("light.lamp")
    rule = {"triggers": on("air_quality.smoke_detected"), "actions": LIGHTS_ON}
    assert await async_setup_component(house.hass, "automation", {"automation": rule})
    assert [state.state for state in house.hass.states.async_all("automation")] == ["on"]
    await house.keep_habit(lamp, days=weekdays(0, 9))
    await house.add_brain()
    assert [card["entity_ids"] for card in await house.proposals()] == [["light.lamp"]]


async def test_a_motion_trigger_follows_presence_and_a_detectors_does_not(house):
    kinds = {"motion.detected": True, "moisture.detected": False}
    configs = [{"id": kind, "triggers": on(kind), "actions": LIGHTS_ON} for kind in kinds]
    assert await async_setup_component(house.hass, "automation", {"automation": configs})
    rules = loaded_rules(house.hass).values()
    assert {rule.entry_id: rule.follows_presence for rule in rules} == kinds
