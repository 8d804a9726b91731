"""Presses that reach Core through an add-on, or through a button with few words of its own."""

from types import SimpleNamespace
from unittest.mock import patch

from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    MockModule,
    mock_integration,
    mock_platform,
)

from custom_components.brain.history.actors import may_be_bridged
from custom_components.brain.history.relays import relays
from tests.support.causes import ADMIN, LAMP, TURN_ON, fire, ledger, rule
from tests.support.household import JITTER, weekdays

__all__ = ["ledger"]


async def evenings_through(house, name):
    user = await house.hass.auth.async_create_system_user(name, group_ids=ADMIN)
    for day in weekdays(0, 11):
        house.go(day, "18:40", JITTER[day])
        await house.call("light.turn_on", Context(user_id=user.id), entity_id=LAMP)
        house.wait(1800 + day * 7919 % 21600)
        await house.call("light.turn_off", Context(user_id=user.id), entity_id=LAMP)


async def questions(house):
    await house.run_checks()
    return (await house.service("list_findings"))["guesses"]


def installed(house, *slugs):
    house.hass.config.components.add("hassio")
    addons = [{"slug": slug, "name": slug} for slug in slugs]
    return patch("homeassistant.components.hassio.get_addons_list", return_value=addons)


async def test_presses_through_a_bridge_are_asked_about_and_a_yes_counts_them(house, ledger):
    await evenings_through(house, "Supervisor")
    await ledger()
    (guess,) = await questions(house)
    assert await house.proposals() == []
    await house.ws("guesses/answer", guess_id=guess["id"], answer=True)
    assert [card["entity_ids"] for card in await house.proposals()] == [[LAMP]]
    rows = (await house.ws("activity/list", date="2026-06-02"))["rows"]
    assert {(row["cause"], row["who"]) for row in rows} == {
        ("person", "Through an add-on, such as a Matter bridge")
    }


async def test_another_system_user_is_a_program(house, ledger):
    await evenings_through(house, "Home Assistant Cast")
    assert {change.cause for change in await ledger()} == {"program"}
    assert await questions(house) == []


async def test_stored_rows_follow_the_add_ons_that_are_installed(house):
    await house.device(LAMP)
    await evenings_through(house, "Supervisor")
    with installed(house, "a0d7b954_nodered"):
        await house.add_brain(hand_operated_entities=[LAMP])
        assert (await house.ws("diagnostics"))["ledger"]["presses"] == 0
        await house.stop_brain()
    await house.call("recorder.purge", keep_days=0)
    with installed(house, "a0d7b954_nodered", "246dd49f_matterbridge"):
        await house.start_brain()
        assert (await house.ws("diagnostics"))["ledger"]["presses"] == 20


async def test_a_homekit_button_is_a_press_and_running_its_rule_is_not(house, ledger):
    hass, entry = house.hass, MockConfigEntry(domain="homekit_controller")
    entry.add_to_hass(hass)
    device = dr.async_get(hass).async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={("homekit_controller:accessory-id", "1")}
    )
    button = {"type": "button1", "subtype": "single_press"}
    listeners = []

    # Core's platform needs the radio's library. It hands a run its own config, with no description.
    async def attach(hass, config, action, info):
        listeners.append(lambda: action({"trigger": {**info["trigger_data"], **config}}))
        return listeners.clear

    mock_integration(hass, MockModule("homekit_controller"))
    platform = SimpleNamespace(TRIGGER_SCHEMA=dict, async_attach_trigger=attach)
    mock_platform(hass, "homekit_controller.device_trigger", platform)
    trigger = {"trigger": "device", "domain": "homekit_controller", "device_id": device.id}
    await rule(house, {"action": "light.toggle", "entity_id": LAMP}, trigger=trigger | button)
    for _ in range(2):
        await listeners[0]()
        await house.settle()
        house.wait(60)
        await house.call("automation.trigger", entity_id="automation.rule")
        house.wait(60)
    assert [change.cause for change in await ledger()] == ["person", "automation"] * 2


async def test_a_zigbee2mqtt_remote_is_a_press(house, ledger):
    def send(event_type):
        types = ["on", "off", "brightness_move_up", "brightness_stop"]
        attributes = {"event_type": event_type, "event_types": types}
        house.hass.states.async_set("event.by_the_door", dt_util.utcnow().isoformat(), attributes)

    send("off")
    await rule(house, TURN_ON, trigger={"trigger": "state", "entity_id": "event.by_the_door"})
    house.wait(60)
    send("on")
    await house.settle()
    assert [(c.cause, c.by) for c in await ledger()] == [("person", "automation.rule")]


@pytest.mark.parametrize(
    ("slug", "presses"),
    [
        ("docker_wyze_bridge", 0),
        ("core_matter_server", 0),
        ("ecowitt_mqtt_bridge", 0),
        ("hamh", 20),
        ("homebridge", 20),
        ("matter_bridge", 20),
    ],
)
async def test_beside_node_red_only_a_bridge_for_people_counts(house, slug, presses):
    await house.device(LAMP)
    await evenings_through(house, "Supervisor")
    with installed(house, "a0d7b954_nodered", slug):
        await house.add_brain(hand_operated_entities=[LAMP])
        assert (await house.ws("diagnostics"))["ledger"]["presses"] == presses


@pytest.mark.parametrize(
    ("entity_id", "device_class", "cause"),
    [
        ("binary_sensor.bedside_button", None, "person"),
        ("binary_sensor.hall_wall_switch", "power", "person"),
        ("binary_sensor.doorbell_button", None, "automation"),
        ("binary_sensor.bedside_button_battery", "battery", "automation"),
        ("binary_sensor.bedside_button_status", None, "automation"),
        ("binary_sensor.shelly_input_0", "power", "automation"),
    ],
)
async def test_a_binary_sensor_may_be_a_button(house, ledger, entity_id, device_class, cause):
    house.hass.states.async_set(entity_id, "off", {"device_class": device_class})
    await rule(house, TURN_ON, trigger={"trigger": "state", "entity_id": entity_id, "to": "on"})
    house.hass.states.async_set(entity_id, "on", {"device_class": device_class})
    await house.settle()
    assert [change.cause for change in await ledger()] == [cause]


async def test_a_scanned_tag_is_a_press_and_its_rules_other_trigger_is_not(house, ledger):
    triggers = [{"trigger": "tag", "tag_id": "desk"}, {"trigger": "event", "event_type": "go"}]
    await rule(house, {"action": "light.toggle", "entity_id": LAMP}, trigger=triggers)
    await fire(house, "tag_scanned", tag_id="desk")
    house.wait(60)
    await fire(house)
    assert [change.cause for change in await ledger()] == ["person", "automation"]


async def test_until_the_supervisor_lists_its_add_ons_any_may_be_a_bridge(hass):
    hass.config.components.add("hassio")
    assert may_be_bridged(hass)


@pytest.mark.parametrize(("platform", "cause"), [("mqtt", "person"), ("hvac", "automation")])
async def test_only_zigbee2mqtts_action_sensor_is_a_button(house, ledger, platform, cause):
    registry = er.async_get(house.hass)
    made = registry.async_get_or_create(
        "sensor", platform, "1", suggested_object_id="remote_action"
    )
    house.hass.states.async_set(made.entity_id, "idle")
    await rule(house, TURN_ON, trigger={"trigger": "state", "entity_id": made.entity_id})
    house.hass.states.async_set(made.entity_id, "single")
    await house.settle()
    assert [change.cause for change in await ledger()] == [cause]


@pytest.mark.parametrize(("kind", "expected"), [("button", ["automation.rule"]), ("doorbell", [])])
async def test_a_button_is_found_through_its_area(house, kind, expected):
    hass, registry = house.hass, er.async_get(house.hass)
    made = registry.async_get_or_create("event", "hub", "1")
    registry.async_update_entity(made.entity_id, area_id=ar.async_get(hass).async_create("Hall").id)
    hass.states.async_set(made.entity_id, "unknown", {"device_class": kind})
    trigger = {
        "trigger": "event.received",
        "target": {"area_id": "hall"},
        "options": {"event_type": ["press"]},
    }
    await rule(house, TURN_ON, trigger=trigger)
    assert hass.states.get("automation.rule").state == "on"
    assert list(relays(hass)) == expected
