"""Each playbook is accepted, and then set off in a real Core."""

import asyncio
import random

from homeassistant.components import persistent_notification
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
from homeassistant.util import yaml
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM
import pytest
from pytest_homeassistant_custom_component.common import (
    async_capture_events,
    async_fire_time_changed,
    async_mock_service,
)

from custom_components.brain.checks.snapshots import STARTED
from custom_components.brain.features.playbooks.kind import PLAYBOOK
from custom_components.brain.features.playbooks.workflow import Playbooks
from tests.support.household import CommandError, weekdays


def detector(house, name, device_class, state="off", room=None):
    entity_id = f"binary_sensor.{name}"
    if room:
        registry = er.async_get(house.hass)
        registry.async_get_or_create("binary_sensor", "test", name, suggested_object_id=name)
        registry.async_update_entity(
            entity_id, area_id=ar.async_get(house.hass).async_create(room).id
        )
    attributes = {"device_class": device_class, "friendly_name": name.replace("_", " ").title()}
    house.hass.states.async_set(entity_id, state, attributes)


async def running(house, entity_id, **details):
    device = await house.device(entity_id, **details)
    device.report(True)
    return device


async def card(house, **options):
    if house.entry is None:
        await house.load("automation")
        await house.add_brain(**options)
    else:
        await house.run_checks()
    # A thermostat also earns a freeze playbook, which is listed last.
    return (await house.proposals())[0]


async def accept(house, proposal):
    edit = await house.ws("proposals/accept", proposal_id=proposal["id"])
    await house.settle()
    return edit


async def tick(house, proposal, entity_id, ticked):
    fields = {"proposal_id": proposal["id"], "entity_id": entity_id, "ticked": ticked}
    return await house.ws("proposals/tick", **fields)


def posted(house, title):
    shown = persistent_notification._async_get_or_create_notifications(house.hass).values()
    return [note["message"] for note in shown if note["title"] == title]


def states(house, *entity_ids):
    return [house.hass.states.get(entity_id).state for entity_id in entity_ids]


def targets(proposal):
    groups = proposal["playbook"]["groups"]
    return {t["entity_id"]: t["skipped"] or t["ticked"] for g in groups for t in g["targets"]}


async def test_smoke_with_a_raising_a_hanging_and_an_absent_device_and_no_notifier(house):
    hass = house.hass
    async_mock_service(hass, "notify", "mobile_app_phone")
    detector(house, "kitchen_smoke", "smoke", room="Kitchen {{ 7 * 7 }}")
    detector(house, "boiler_co", "carbon_monoxide")
    broken, gone, _ = [await house.device(f"light.{name}") for name in ("broken", "gone", "hall")]
    await house.device("light.nursery")
    stuck = await running(house, "fan.stuck")
    await running(house, "climate.lounge")
    await house.device("cover.blind", device_class="blind")
    for name in ("garage", "door", "window"):
        await house.device(f"cover.{name}", device_class=name)
    await house.device("cover.mystery")
    proposal = await card(house, protected_entities=["light.nursery"])
    assert (proposal["producer"], proposal["replay"]) == ("playbook", None)
    assert targets(proposal)["light.nursery"] == "Skipped: protected"
    assert "could be a door" in targets(proposal)["cover.mystery"]
    assert "never unlock" in proposal["playbook"]["never"]
    with pytest.raises(CommandError, match="no trial"):
        await house.ws("proposals/trial", proposal_id=proposal["id"])
    await accept(house, proposal)

    async def fail(**_):
        raise RuntimeError("radio down")

    async def hang(**_):
        await release.wait()

    release = asyncio.Event()
    broken.async_turn_on, stuck.async_turn_off = fail, hang
    gone.report(None)
    hass.services.async_remove("notify", "mobile_app_phone")
    calls = async_capture_events(hass, "call_service")
    for name, kind in (("kitchen_smoke", "smoke"), ("boiler_co", "carbon_monoxide")):
        detector(house, name, kind, "on")
        for _ in range(100):
            await asyncio.sleep(0)
    assert states(house, "light.hall", "climate.lounge", "cover.blind") == ["on", "off", "open"]
    trying = "is trying to: turn lights to full, turn heating and cooling off, turn fans off, open"
    first, second = posted(house, "Smoke or CO alarm")
    assert "in Kitchen {{ 7 * 7 }}, detected by Kitchen Smoke." in first
    assert "in the house, detected by Boiler Co." in second
    assert trying in first
    release.set()
    await house.settle()
    assert calls[0].data["domain"] == "persistent_notification"
    lit = next(call.data["service_data"] for call in calls if call.data["domain"] == "light")
    assert lit["brightness_pct"] == 100
    shut = ["cover.garage", "cover.door", "cover.window", "cover.mystery"]
    assert states(house, "light.nursery", *shut) == ["off", *["closed"] * 4]


async def test_gas_tells_every_phone_and_switches_nothing(house):
    sent = async_mock_service(house.hass, "notify", "mobile_app_phone")
    detector(house, "cooker", "gas", "unavailable", room="Kitchen")
    await running(house, "fan.hood")
    await running(house, "valve.gas", device_class="gas")
    await accept(house, await card(house))
    calls = async_capture_events(house.hass, "call_service")
    detector(house, "cooker", "gas", "on")
    await house.settle()
    assert [call.data["domain"] for call in calls] == ["persistent_notification", "notify"]
    assert sent[-1].data["message"] == (
        "Gas in Kitchen, detected by Cooker. Do not touch any switch. "
        "Home Assistant has switched nothing."
    )


async def test_a_leak_closes_water_valves_and_only_the_switches_that_were_ticked(house):
    detector(house, "sink", "moisture", room="Utility")
    detector(house, "rain", "moisture")
    kinds = {"main": "water", "annex": "water", "garden": "water", "gas": "gas", "plain": None}
    for name, kind in kinds.items():
        await running(house, f"valve.{name}", device_class=kind)
    for name in ("switch.stopcock", "switch.water_main", "switch.water_supply_pump"):
        await running(house, name)
    await running(house, "water_heater.tank")
    proposal = await card(house)
    assert targets(proposal) == {
        "binary_sensor.rain": False,
        "binary_sensor.sink": True,
        "valve.annex": True,
        "valve.garden": False,
        "valve.main": True,
        "water_heater.tank": True,
        "switch.stopcock": False,
        "switch.water_main": False,
    }
    await tick(house, proposal, "switch.stopcock", True)
    ticked = await tick(house, proposal, "valve.annex", False)
    for entity_id, cause in (("binary_sensor.sink", "one detector"), ("valve.gas", "not list")):
        with pytest.raises(CommandError, match=cause):
            await tick(house, proposal, entity_id, False)
    await house.restart_brain()
    assert await house.proposals() == [ticked]
    await accept(house, proposal)
    detector(house, "sink", "moisture", "on")
    await house.settle()
    assert states(house, "valve.main", "water_heater.tank", "switch.stopcock") == [
        "closed",
        "off",
        "off",
    ]
    assert states(house, "valve.annex", "valve.garden", "valve.gas", "valve.plain") == ["open"] * 4
    assert states(house, "switch.water_main", "switch.water_supply_pump") == ["on"] * 2
    assert "Water in Utility" in posted(house, "Water leak")[0]
    assert (await house.run_checks())["proposals"] == 0


@pytest.mark.parametrize("fahrenheit", [False, True])
async def test_a_freeze_is_told_after_half_an_hour_whatever_the_thermostat_claims(
    house, fahrenheit
):
    if fahrenheit:
        house.hass.config.units = US_CUSTOMARY_SYSTEM
    loft, cellar = [await house.device(f"climate.{name}") for name in ("loft", "cellar")]
    await accept(house, await card(house))

    async def after(minutes, thermostat, degrees, action):
        thermostat._attr_current_temperature, thermostat._attr_hvac_action = degrees, action
        thermostat.async_write_ha_state()
        await house.hass.async_block_till_done()
        house.wait(minutes * 60)
        async_fire_time_changed(house.hass)
        await house.hass.async_block_till_done()
        return posted(house, "Risk of freezing")

    assert await after(60, loft, 5, "idle") == []
    assert await after(29, loft, 4, "idle") == []
    (message,) = await after(2, loft, 3, "idle")
    assert "by Cellar" in (await after(31, cellar, 0.5, "heating"))[1]
    assert (
        f"under {'41 °F' if fahrenheit else '5 °C'} in the house for 30 minutes, by Loft" in message
    )
    assert states(house, "climate.loft") == ["off"]


async def test_a_rehearsal_reads_each_state_and_changes_nothing(house):
    detector(house, "smoke", "smoke", room="Hall")
    await house.device("light.dark")
    await running(house, "light.lit")
    (await house.device("light.gone")).report(None)
    proposal = await card(house)
    calls = async_capture_events(house.hass, "call_service")
    rehearsal = await house.ws("proposals/rehearse", proposal_id=proposal["id"])
    (call,) = rehearsal["calls"]
    assert (call["action"], calls) == ("light.turn_on", [])
    assert [(t["state"], t["outcome"]) for t in call["targets"]] == [
        ("off", "changes"),
        ("unavailable", "unreachable"),
        ("on", "already"),
    ]
    assert rehearsal["message"].startswith("Smoke or carbon monoxide in Hall, detected by Smoke.")


async def test_a_declined_playbook_returns_only_for_a_new_detector(house):
    for name in ("one", "two"):
        detector(house, name, "smoke")
    await house.ws("proposals/decline", proposal_id=(await card(house))["id"])
    await house.device("light.new")
    house.hass.states.async_remove("binary_sensor.two")
    assert (await house.run_checks())["proposals"] == 0
    detector(house, "three", "smoke")
    assert (await card(house))["entity_ids"] == ["binary_sensor.one", "binary_sensor.three"]


async def test_an_accepted_playbook_is_edited_when_the_house_changes(house):
    house.automations.write_bytes(b"# Mine\r\n  - {id: a, alias: A, triggers: [], actions: []}\r\n")
    detector(house, "one", "smoke")
    for name in ("old", "kept", "unwanted"):
        await house.device(f"light.{name}")
    first = await card(house)
    await tick(house, first, "light.unwanted", False)
    (entity_id,) = (await accept(house, first))["entity_ids"]
    with house.automations.open("ab") as file:
        file.write(b"# Later\r\n")
    written = house.automations.read_bytes()
    detector(house, "two", "smoke")
    er.async_get(house.hass).async_remove("light.old")
    update = await card(house)
    assert update["edits"]["entity_id"] == entity_id
    assert update["evidence"].endswith("now include Two, it would no longer include Old.")
    assert "binary_sensor.two" in update["diff"]

    edit = await accept(house, update)
    assert yaml.load_yaml(house.automations)[1:] == [update["config"]]
    assert (await house.run_checks())["proposals"] == 0
    detector(house, "two", "smoke", "on")
    await house.settle()
    assert states(house, "light.kept", "light.unwanted") == ["on", "off"]
    await house.ws("undo", edit_id=edit["edit_id"])
    assert house.automations.read_bytes() == written

    house.automations.write_bytes(written.replace(b"brightness_pct: 100", b"brightness_pct: 80"))
    await house.call("automation.reload")
    assert (await house.run_checks())["proposals"] == 0
    assert "you have edited" in (await house.ws("diagnostics"))["near_misses"][0]["reason"]


async def test_lighting_every_lamp_for_smoke_does_not_count_as_automating_a_habit(house):
    detector(house, "smoke", "smoke")
    await house.keep_habit(await house.device("light.hall"), days=weekdays(0, 9))
    await card(house)
    await accept(house, (await house.proposals())[-1])
    assert (await card(house))["producer"] == "routine"
    await house.hass.config_entries.async_remove(house.entry.entry_id)
    await house.add_brain()
    assert (await card(house))["producer"] == "routine"


async def test_a_fan_that_has_lost_its_feature_does_not_keep_the_other_running(house):
    detector(house, "smoke", "smoke")
    odd, _ = [await running(house, f"fan.{name}") for name in ("a", "b")]
    await accept(house, await card(house))
    odd._attr_supported_features &= ~odd.supported_features
    detector(house, "smoke", "smoke", "on")
    await house.settle()
    assert states(house, "fan.a", "fan.b") == ["on", "off"]


@pytest.mark.parametrize(("later", "told"), [(2, 1), (9, 0)])
async def test_a_room_that_is_cold_before_the_playbook_is_armed(house, later, told):
    loft = await house.device("climate.loft", current_temperature=3)
    proposal = await card(house)
    await house.brain.proposals.async_accept(proposal["id"])
    for _ in range(50):
        await asyncio.sleep(0)
    loft._attr_current_temperature = later
    loft.async_write_ha_state()
    house.wait(31 * 60)
    async_fire_time_changed(house.hass)
    await house.settle()
    assert ["by Loft" in message for message in posted(house, "Risk of freezing")] == [True] * told


async def test_an_accepted_playbook_follows_the_notifier_and_misses_its_last_detector(house):
    for name in ("a", "b"):
        async_mock_service(house.hass, "notify", f"mobile_app_{name}")
    detector(house, "plant_room_leak", "moisture")
    await accept(house, await card(house, notify_service="notify.mobile_app_a"))
    options = {"notify_service": "notify.mobile_app_b"}
    house.hass.config_entries.async_update_entry(house.entry, options=options)
    await house.restart_brain()
    update = await card(house)
    assert update["evidence"].endswith("now include B, it would no longer include A.")
    await tick(house, update, "notify.mobile_app_a", True)
    assert await tick(house, update, "notify.mobile_app_b", False) is None
    assert (await house.run_checks())["proposals"] == 0
    detector(house, "plant_room_leak", "moisture", "unavailable")
    orphan = house.hass.states.get("binary_sensor.plant_room_leak")
    house.hass.states.async_set(
        orphan.entity_id, orphan.state, {**orphan.attributes, "restored": True}
    )
    await house.run_checks()
    assert "no detector left" in (await house.ws("diagnostics"))["near_misses"][0]["reason"]


KINDS = {
    "light": [None],
    "fan": [None],
    "climate": [None],
    "switch": [None],
    "lock": [None],
    "alarm_control_panel": [None],
    "water_heater": [None],
    "cover": ["blind", "curtain", "shutter", "garage", "door", "gate", "window", None],
    "valve": ["water", "gas", None],
}
NEVER = {"garage", "door", "gate", "window", "gas"}


def generated_house(hass, rng):
    """Fill Core with random devices and groups, and return the members and the protected ids."""
    for entity_id in hass.states.async_entity_ids(KINDS):
        hass.states.async_remove(entity_id)
    members = {}
    for number in range(rng.randint(10, 40)):
        domain = rng.choice([*KINDS, "cover", "cover", "light"])
        entity_id = f"{domain}.{rng.choice(['stopcock', 'thing'])}_{number}"
        attributes = {"device_class": rng.choice(KINDS[domain])}
        if members and rng.random() < 0.3:
            key = rng.choice(["entity_id", "group_entities"])
            attributes[key] = rng.sample(sorted(members), min(3, len(members)))
        members[entity_id] = attributes.get("entity_id") or attributes.get("group_entities") or []
        hass.states.async_set(entity_id, "off", attributes)
    return members, rng.sample(sorted(members), rng.randint(0, 6))


def service_calls(node):
    if isinstance(node, dict) and "action" in node:
        yield node["action"], node.get("target", {}).get("entity_id", [])
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from service_calls(child)


@pytest.mark.parametrize("seed", [6, *(pytest.param(n, marks=pytest.mark.slow) for n in (7, 8))])
async def test_no_generated_house_gets_a_playbook_that_reaches_what_it_must_not(house, seed):
    hass, rng, reached_in_all = house.hass, random.Random(seed), 0
    for kind in ("smoke", "gas", "moisture"):
        detector(house, kind, kind)
    await house.add_brain()
    for _ in range(12):
        members, protected = generated_house(hass, rng)
        hass.config_entries.async_update_entry(
            house.entry, options={"protected_entities": protected}
        )
        await house.restart_brain()
        assert house.brain.offers.near_misses[PLAYBOOK] == ()
        for proposal in await house.proposals():
            for entity_id in (name for name, state in targets(proposal).items() if state is False):
                await house.brain[Playbooks].async_tick(proposal["id"], entity_id, True)
        proposals = await house.proposals()
        assert len(proposals) >= 3
        for proposal in proposals:
            calls = list(service_calls(proposal["config"]["actions"]))
            reached = [entity_id for _, entity_ids in calls for entity_id in entity_ids]
            for entity_id in reached:
                reached.extend(members[entity_id])
            if proposal["playbook"]["emergency"] in ("gas", "freeze"):
                assert [action for action, _ in calls] == ["persistent_notification.create"]
            for entity_id in reached:
                device_class = hass.states.get(entity_id).attributes["device_class"]
                assert entity_id not in protected
                assert not entity_id.startswith(("lock.", "alarm_control_panel."))
                assert device_class not in NEVER
                assert device_class or not entity_id.startswith(("cover.", "valve."))
            reached_in_all += len(reached)
    assert reached_in_all > 50


@pytest.mark.parametrize("action", ["lock.unlock", "button.press"])
async def test_a_template_light_that_could_work_a_door_is_skipped(house, action):
    unlock = {"action": action, "target": {"entity_id": f"{action.partition('.')[0]}.front"}}
    light = {"name": "Trick", "turn_on": [unlock], "turn_off": [unlock]}
    with (house.folder / "configuration.yaml").open("a") as file:
        file.write(yaml.dump({"template": [{"light": [light]}]}))
    await house.load("template")
    detector(house, "smoke", "smoke")
    assert "a lock" in targets(await card(house, protected_entities=[]))["light.trick"]


async def test_a_thermometer_stands_in_for_the_thermostats_that_measure_nothing(house):
    hass, registry = house.hass, er.async_get(house.hass)
    registry.async_get_or_create("sensor", "test", "bedroom", suggested_object_id="bedroom")
    for name in ("left", "right"):
        await house.device(f"climate.{name}", current_temperature=None)
    bedroom = ar.async_get(hass).async_create("Bedroom").id
    for entity_id in ("sensor.bedroom", "climate.left", "climate.right"):
        registry.async_update_entity(entity_id, area_id=bedroom)

    async def half_an_hour_at(degrees, unit):
        kind = {"device_class": "temperature", "state_class": "measurement"}
        hass.states.async_set("sensor.bedroom", degrees, {**kind, "unit_of_measurement": unit})
        await hass.async_block_till_done()
        house.wait(31 * 60)
        async_fire_time_changed(hass)
        await hass.async_block_till_done()
        return len(posted(house, "Risk of freezing"))

    await half_an_hour_at("20", "°C")
    proposal = await card(house)
    assert proposal["entity_ids"] == ["sensor.bedroom"]
    await accept(house, proposal)
    assert (await half_an_hour_at("40", "°C"), await half_an_hour_at("40", "°F")) == (0, 1)


async def test_what_a_leak_playbook_leaves_out_and_what_its_rehearsal_cannot_reach(house):
    hass = house.hass
    for name in ("here", "lost"):
        async_mock_service(hass, "notify", f"mobile_app_{name}")
    detector(house, "sink_leak", "moisture")
    group = {"device_class": "moisture", "entity_id": ["binary_sensor.sink_leak"]}
    hass.states.async_set("binary_sensor.any_leak", "off", group)
    for name, modes in (("tank", ["eco", "off"]), ("combi", ["eco"])):
        attributes = {"supported_features": 2, "operation_list": modes}
        hass.states.async_set(f"water_heater.{name}", "eco", attributes)
    proposal = await card(house)
    assert targets(proposal) == {
        "binary_sensor.sink_leak": True,
        "notify.mobile_app_here": True,
        "notify.mobile_app_lost": True,
        "water_heater.tank": True,
        "water_heater.combi": "Skipped: it does not support this",
    }
    with pytest.raises(CommandError, match=r"cannot be ticked\. Skipped: it does not support"):
        await tick(house, proposal, "water_heater.combi", True)
    hass.services.async_remove("notify", "mobile_app_lost")
    here, lost, _ = (await house.ws("proposals/rehearse", proposal_id=proposal["id"]))["calls"]
    assert [call["targets"][0]["outcome"] for call in (here, lost)] == ["told", "unreachable"]


async def test_a_start_changes_no_card_and_a_deleted_playbook_returns_for_a_new_detector(house):
    detector(house, "hall_smoke", "smoke")
    (entity_id,) = (await accept(house, await card(house)))["entity_ids"]
    house.automations.write_text("[]\n")
    await house.call("automation.reload")
    er.async_get(house.hass).async_remove(entity_id)
    detector(house, "loft_smoke", "smoke")
    house.hass.data[STARTED] = dt_util.utcnow().timestamp()
    assert (await house.run_checks())["proposals"] == 0
    house.wait(3600)
    again = await card(house)
    assert (len(again["entity_ids"]), again["edits"]) == (2, None)
