"""What the playbooks make of devices as real integrations report them, and whom they wake."""

from dataclasses import replace
import json

from homeassistant.const import EntityCategory
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.brain.checks.climate.section import ROOMS
from custom_components.brain.features.playbooks import automation, selection
from tests.integration.features.playbooks.test_playbooks import (
    accept,
    card,
    detector,
    posted,
    targets,
    tick,
)
from tests.support.household import CommandError, weekdays
from tests.support.registries import Integration, measuring
from tests.support.shared_data import shared_files

SMOKE, GAS, LEAK, FREEZE = "smoke", "gas", "leak", "freeze"
WATER = "3245146787.9-113-0-Water Alarm-Sensor status."


def add(hass, entity_id, platform, kind=None, name=None, device=None, **details):
    """Register an entity, which is named as Core names it. `beside` is another on its device."""
    integration = Integration(hass, platform)
    area = details.pop("area", None)
    area_id = area and ar.async_get(hass).async_get_or_create(area).id
    maker = {key: details.pop(key, None) for key in ("manufacturer", "model")}
    on = device and integration.device(device, area_id, **maker)
    for other in details.pop("beside", ()):
        integration.entity(other, "unknown", on)
    shown = " ".join(filter(None, (device, name))) or entity_id
    attributes = {"friendly_name": shown, "device_class": kind, **details.pop("attributes", {})}
    if entity_id.startswith("climate."):
        attributes |= {"current_temperature": 19, "hvac_modes": ["off", "heat"]}
    if category := details.pop("entity_category", None):
        details["entity_category"] = EntityCategory(category)
    details |= {"original_name": name, "original_device_class": kind}
    integration.entity(entity_id, "off", on, attributes, **details)


async def playbooks(house, **options):
    """Return each playbook, in a house that has a detector of each kind and a thermostat."""
    for kind in ("smoke", "gas", "moisture"):
        detector(house, f"added_{kind}", kind)
    add(house.hass, "climate.added", "generic_thermostat")
    await card(house, **options)
    return {p["playbook"]["emergency"]: p for p in await house.proposals()}


def rows(proposal):
    return {t["entity_id"]: t for g in proposal["playbook"]["groups"] for t in g["targets"]}


def case(domain, platform, kind, name, device, ticked="", doubted="", **details):
    return (domain, platform, kind, name, device, details), ticked.split(), doubted.split()


def sensor(*fields, **details):
    return case("binary_sensor", *fields, **details)


DIAGNOSTIC = {"entity_category": "diagnostic"}
BOTH = f"{SMOKE} {FREEZE}"
CASES = [
    sensor("tuya", "safety", "Safety", "Landing", SMOKE, unique_id="tuya.bf1co_status"),
    sensor("tuya", "safety", "Carbon monoxide", "Air box", SMOKE),
    sensor("tuya", "safety", "Safety", "Hall", SMOKE, model="CO Detector"),
    sensor("tuya", "safety", "Safety", "CO and CO2", unique_id="tuya.bf2co2_state"),
    sensor("tuya", "safety", "Safety", "Panic button", manufacturer="Acme Co., Ltd."),
    sensor("tuya", "gas", "Methane", "Gas and CO alarm", GAS),
    sensor("unifiprotect", None, "Smoke alarm detected", "G4", SMOKE),
    sensor("unifiprotect", None, "Smoke detection", "G4", **DIAGNOSTIC),
    sensor("unifiprotect", None, "Flood light", "Drive"),
    sensor("insteon", "gas", "Smoke Bridge 1A.2B.3C Carbon Monoxide", None, SMOKE),
    sensor("insteon", "safety", "Smoke Bridge 1A.2B.3C Test", None),
    sensor("simplisafe", "gas", "Gas", "Landing", SMOKE, model="Carbon monoxide"),
    sensor("totalconnect", "gas", "Gas", "Zone 4", SMOKE),
    sensor("deconz", "smoke", "Test Mode", "Hall alarm", **DIAGNOSTIC),
    sensor("matter", "smoke", "Interconnected smoke alarm", "Hall", SMOKE),
    sensor("zwave_js", "gas", "Carbon dioxide detected", "Study"),
    sensor("zwave_js", "safety", "Intrusion", "Smoke alarm"),
    sensor("zwave_js", "moisture", "Sump pump active", "Leak sensor"),
    sensor("zwave_js", "moisture", "Below low threshold", "Main", unique_id=f"{WATER}7"),
    sensor("zwave_js", "moisture", "Water leak detected", "Sump", LEAK, unique_id=f"{WATER}2"),
    sensor("romy", "moisture", "Watertank present", "Robot"),
    sensor("dreame", "moisture", "Tank", "Robot", beside=["vacuum.robot"]),
    sensor("yolink", "moisture", "Moisture", "Sump pump", LEAK, model="LeakSensor"),
    sensor("homee", "moisture", "Moisture", "Node", doubted=LEAK, **DIAGNOSTIC),
    sensor("velux", "moisture", "Rain sensor", "Skylight", doubted=LEAK),
    sensor("zha", "moisture", "Moisture", "Bed 2", doubted=LEAK, area="Garden"),
    sensor("flo", "problem", "Water detected", "Puck", LEAK),
    sensor("flume", None, "Leak detected", "Meter", doubted=LEAK),
    sensor("frigate", "sound", "Smoke detector sound", "Porch", doubted=SMOKE),
    sensor("nina", "safety", "Warning: smoke 1", None),
    sensor("weheat", None, "Gas boiler heating allowed", "Heat pump"),
    case("sensor", "smartthings", "enum", None, "Hall", SMOKE, translation_key="smoke_detector"),
    case("valve", "homee", "water", None, "Study", doubted=LEAK, translation_key="valve_position"),
    case("valve", "ouman_eh_800", "water", None, "H1", doubted=LEAK),
    case("valve", "mqtt", "water", "Underfloor loop 2", None, doubted=LEAK),
    case("valve", "hydrawise", "water", None, "Zone 1", doubted=LEAK),
    case("valve", "yolink", "water", None, "Back", doubted=LEAK, translation_key="sprinkler_valve"),
    case("valve", "mqtt", "water", "Garden water valve", None, doubted=LEAK),
    case("valve", "mqtt", "water", "Pool fill", None, doubted=LEAK),
    case("valve", "zha", "water", None, "Gartenventil", doubted=LEAK),
    case("valve", "zha", "water", None, "Smart water valve", doubted=LEAK, area="Back garden"),
    case("valve", "zha", "water", None, "Zone 2", doubted=LEAK, area="Front lawn"),
    case("valve", "zha", "water", None, "Zone 3", doubted=LEAK, area="Sprinklers"),
    case("valve", "zha", "water", None, "Water main", LEAK, area="Front yard"),
    case("valve", "zha", "water", None, "Under the sink", LEAK, area="Garden room"),
    case("valve", "shelly", "water", None, "Boiler room", LEAK),
    case("valve", "matter", "water", "Valve", "Utility", LEAK),
    case("climate", "teslemetry", None, "Climate", "Blue"),
    case("climate", "mqtt", None, "HVAC", "Blue", manufacturer="Tesla", model="Model Y"),
    case("climate", "other", None, "Cabin", "Blue", beside=["device_tracker.blue", "lock.blue"]),
    case("climate", "miele", None, "Zone 1", "Kitchen"),
    case("climate", "screenlogic", None, "Heat", "Pentair", doubted=BOTH),
    case("climate", "smartthings", None, None, "Tankless Water Heater", doubted=BOTH),
    case("climate", "nest", None, None, "Pool house", BOTH),
    case("climate", "tuya", None, None, "Tesla Smart Thermostatic Valve", BOTH),
    case("climate", "melcloud", None, None, "Lounge", BOTH, manufacturer="Mitsubishi Electric"),
    case("fan", "balboa", None, "Pump 1", "Deck", doubted=SMOKE),
    case("light", "myskoda", None, "Lights", "Blue"),
]


async def test_each_device_is_taken_for_what_it_is(house):
    for number, ((domain, *fields, details), _, _) in enumerate(CASES):
        add(house.hass, f"{domain}.n{number}", *fields, **details)
    found = {emergency: rows(p) for emergency, p in (await playbooks(house)).items()}
    for number, (device, ticked, doubted) in enumerate(CASES):
        listed = {
            e: row for e, all_ in found.items() if (row := all_.get(f"{device[0]}.n{number}"))
        }
        assert {e: (row["ticked"], bool(row["doubt"])) for e, row in listed.items()} == {
            e: (e in ticked, e in doubted) for e in (*ticked, *doubted)
        }, device


async def test_a_detector_with_a_list_of_states_sets_it_off(house):
    add(house.hass, "sensor.hall", "smartthings", "enum", translation_key="smoke_detector")
    await accept(house, await card(house))
    for state, count in (("tested", 0), ("detected", 1)):
        house.hass.states.async_set("sensor.hall", state)
        await house.settle()
        assert len(posted(house, "Smoke or CO alarm")) == count


def phone(hass):
    """Add a phone whose entity has been renamed, and return what its action is sent."""
    app = Integration(hass, "mobile_app")
    hass.config_entries.async_update_entry(app.entry, data={"device_name": "Pixel 9"})
    app.entity("notify.pocket", "unknown")
    return async_mock_service(hass, "notify", "mobile_app_pixel_9")


@pytest.mark.parametrize(
    "chosen", [None, "notify.mobile_app_pixel_9", "notify.pocket", "notify.all", "notify.family"]
)
async def test_smoke_rings_a_muted_phone_however_it_was_chosen(house, chosen):
    hass = house.hass
    group = {"platform": "group", "name": "family", "services": [{"action": "mobile_app_pixel_9"}]}
    assert await async_setup_component(hass, "notify", {"notify": [group]})
    await hass.async_block_till_done()
    sent = phone(hass)
    hass.states.async_set("notify.all", "unknown", {"entity_id": ["notify.pocket"]})
    detector(house, "hall", "smoke")
    await accept(house, await card(house, **({"notify_service": chosen} if chosen else {})))
    detector(house, "hall", "smoke", "on")
    await house.settle()
    (data,) = [c.data["data"] for c in sent if "channel" in c.data.get("data", {})]
    assert (data["channel"], data["ttl"], data["priority"]) == ("alarm_stream", 0, "high")
    assert (data["push"]["interruption-level"], data["push"]["sound"]["critical"]) == (
        "critical",
        1,
    )


async def test_sirens_and_speakers_sound_once_they_are_ticked(house):
    hass = house.hass
    actions = ("siren.turn_on", "tts.speak", "assist_satellite.announce")
    siren, speak, announce = (async_mock_service(hass, *action.split(".")) for action in actions)
    sounders = {"siren.hall": 3, "media_player.bedroom": 512, "assist_satellite.kitchen": 1}
    for entity_id, features in (sounders | {"siren.shed": 3}).items():
        hass.states.async_set(entity_id, "off", {"supported_features": features})
    hass.states.async_set("media_player.telly", "off", {"device_class": "tv"})
    detector(house, "landing", "smoke", room="Landing")
    proposal = await card(house, protected_entities=["lock.*"])
    assert "no text-to-speech" in targets(proposal)["media_player.bedroom"]
    hass.states.async_set("tts.piper", "unknown")
    proposal = await card(house)
    assert [name for name, ticked in targets(proposal).items() if ticked is False] == [
        "siren.hall",
        "siren.shed",
        "assist_satellite.kitchen",
        "media_player.bedroom",
    ]
    for entity_id in sounders:
        await tick(house, proposal, entity_id, True)
    rehearsal = await house.ws("proposals/rehearse", proposal_id=proposal["id"])
    assert [c["targets"][0]["outcome"] for c in rehearsal["calls"]] == ["changes", "told", "told"]
    await accept(house, proposal)
    assert (await house.run_checks())["proposals"] == 0
    detector(house, "landing", "smoke", "on")
    await house.settle()
    assert [call.data["entity_id"] for call in siren] == [["siren.hall"]]
    assert speak[0].data["media_player_entity_id"] == "media_player.bedroom"
    said = "Smoke or carbon monoxide in Landing, detected by Landing."
    assert [call.data["message"] for call in (*speak, *announce)] == [said, said]


async def test_a_playbook_that_was_accepted_without_ringing_gets_one_update(house, monkeypatch):
    sent = phone(house.hass)
    detector(house, "hall", "smoke")
    with monkeypatch.context() as earlier:
        earlier.setattr(automation, "RING_PHONE", automation.WAKE_PHONE)
        await accept(house, await card(house))
    await house.restart_brain()
    update = await card(house)
    assert update["evidence"].endswith("it would ring its phones even when they are muted.")
    await accept(house, update)
    assert (await house.run_checks())["proposals"] == 0
    detector(house, "hall", "smoke", "on")
    await house.settle()
    assert sent[-1].data["data"]["channel"] == "alarm_stream"


async def test_a_freeze_playbook_that_believed_the_thermostat_gets_its_update(house, monkeypatch):
    await house.device("climate.loft")
    real = automation._too_cold
    idle = " and state_attr('climate.loft', 'hvac_action') != 'heating'"
    with monkeypatch.context() as earlier:
        earlier.setattr(automation, "_too_cold", lambda *room: real(*room) + idle)
        await accept(house, await card(house))
    update = await card(house)
    assert "whatever the thermostat claims" in update["evidence"]
    assert "hvac_action" not in update["yaml"]


async def test_a_car_or_a_fridge_is_no_room_to_the_climate_checks(house):
    add(house.hass, "climate.blue", "mqtt", device="Blue", manufacturer="Tesla", model="Model 3")
    add(house.hass, "climate.zone", "miele", name="Zone 1", device="Kitchen")
    add(house.hass, "climate.deck", "balboa", device="Deck")
    add(house.hass, "climate.study", "nest", device="Study")
    cabin = {"manufacturer": "Kia", "attributes": measuring("temperature", "°C")}
    add(house.hass, "sensor.inside", "other", "temperature", "Inside", "Red", **cabin)
    await house.add_brain()
    snapshot = await house.brain.snapshots.async_take((ROOMS,))
    assert [room.entity_id for room in snapshot[ROOMS].rooms] == ["climate.study"]


@pytest.mark.parametrize("ticked", [False, True])
async def test_an_accepted_playbook_is_offered_its_first_siren_once(house, ticked):
    async_mock_service(house.hass, "siren", "turn_on")
    detector(house, "hall", "smoke")
    await accept(house, await card(house))
    house.hass.states.async_set("siren.hall", "off")
    update = await card(house)
    assert "you can tick hall to wake the house" in update["evidence"]
    await tick(house, update, "siren.hall", ticked)
    await accept(house, update)
    assert ("siren.turn_on" in house.automations.read_text()) == ticked
    assert (await house.run_checks())["proposals"] == 0


async def test_a_later_siren_and_a_detector_in_doubt_each_get_a_card(house):
    house.hass.states.async_set("assist_satellite.kitchen", "idle", {"supported_features": 1})
    detector(house, "hall", "smoke")
    detector(house, "sink", "moisture")
    for _ in ("smoke", "leak"):
        await accept(house, await card(house))
    house.hass.states.async_set("siren.hall", "off")
    detector(house, "aquarium", "moisture")
    await house.run_checks()
    said = " ".join(proposal["evidence"] for proposal in await house.proposals())
    assert "you can tick hall to wake the house" in said
    assert "Aquarium may belong in it" in said


async def test_a_lone_detector_in_doubt_gets_a_card_that_needs_its_tick(house):
    detector(house, "aquarium", "moisture")
    proposal = await card(house)
    row = rows(proposal)["binary_sensor.aquarium"]
    assert (row["ticked"], row["doubt"]) == (False, "It looks like it gets wet without a leak")
    assert "until you tick a detector" in proposal["evidence"]
    before = house.automations.read_bytes()
    with pytest.raises(CommandError, match="Tick a detector first"):
        await accept(house, proposal)
    assert house.automations.read_bytes() == before
    await tick(house, proposal, "binary_sensor.aquarium", True)
    await accept(house, proposal)
    detector(house, "aquarium", "moisture", "on")
    await house.settle()
    assert len(posted(house, "Water leak")) == 1


async def test_a_declined_card_returns_only_for_a_detector_that_is_sure(house):
    detector(house, "aquarium", "moisture")
    await house.ws("proposals/decline", proposal_id=(await card(house))["id"])
    detector(house, "pond", "moisture")
    await house.run_checks()
    assert await house.proposals() == []
    detector(house, "sink", "moisture")
    assert targets(await card(house))["binary_sensor.sink"] is True


async def test_a_detector_in_doubt_is_offered_in_place_of_the_last_one(house):
    detector(house, "sink", "moisture")
    await accept(house, await card(house))
    house.hass.states.async_remove("binary_sensor.sink")
    detector(house, "aquarium", "moisture")
    assert "Aquarium may belong in it" in (await card(house))["evidence"]


@pytest.mark.parametrize(
    ("kind", "name"),
    [
        ("smoke", "Hall smoke (battery)"),
        ("smoke", "Bedroom smoke alarm connected"),
        ("moisture", "Hot water tank"),
        ("moisture", "Plant room"),
        ("moisture", "Toilet cistern"),
    ],
)
async def test_a_word_in_its_name_does_not_hide_a_detector(house, kind, name):
    add(house.hass, "binary_sensor.only", "mqtt", kind, name)
    assert targets(await card(house))["binary_sensor.only"] is True


async def test_a_protected_voice_is_not_spoken_through(house):
    house.hass.states.async_set("media_player.bedroom", "off", {"supported_features": 512})
    house.hass.states.async_set("tts.piper", "unknown")
    detector(house, "hall", "smoke")
    proposal = await card(house, protected_entities=["tts.piper"])
    assert "no text-to-speech" in targets(proposal)["media_player.bedroom"]


async def test_a_playbook_whose_only_detector_was_none_is_offered_rest(house, monkeypatch):
    add(house.hass, "binary_sensor.pump", "zwave_js", "moisture", "Sump pump active")
    (await house.device("valve.main", device_class="water")).report(True)
    real = selection.detection
    with monkeypatch.context() as earlier:
        earlier.setattr(selection, "detection", lambda f: real(replace(f, original_name="Leak")))
        await accept(house, await card(house))
    update = await card(house)
    assert "nothing would set it off" in update["evidence"]
    assert (await house.ws("proposals/rehearse", proposal_id=update["id"]))["calls"] == []
    await accept(house, update)
    house.hass.states.async_set("binary_sensor.pump", "on", {"device_class": "moisture"})
    await house.settle()
    assert house.hass.states.get("valve.main").state == "open"
    detector(house, "sink", "moisture")
    assert "now include Sink" in (await card(house))["evidence"]


async def test_no_routine_is_offered_for_a_part_of_a_car_or_of_a_detector(house):
    owners = {
        "switch.defrost": {"name": "Blue", "manufacturer": "Volvo"},
        "switch.hush": {"name": "Hall", "model": "Smoke detector"},
        "switch.car_heater": {"name": "Car heater", "model": "Plug"},
    }
    switches = [await house.device(entity_id) for entity_id in owners]
    for entity_id, details in owners.items():
        device = Integration(house.hass).device(**details)
        er.async_get(house.hass).async_update_entity(entity_id, device_id=device.id)
    await house.keep_habit(*switches, days=weekdays(0, 9))
    await card(house)
    assert [p["entity_ids"] for p in await house.proposals()] == [["switch.car_heater"]]


@pytest.mark.parametrize("path", shared_files("registries", "*.jsonl"))
async def test_the_playbooks_of_a_real_house_make_sense(house, path):
    records = {r["entity_id"]: r for r in map(json.loads, path.read_text().splitlines())}
    for entity_id, record in records.items():
        fields = (record.get(key) for key in ("platform", "device_class", "name", "device"))
        keys = ("area", "manufacturer", "model", "translation_key", "entity_category")
        attributes = {"supported_features": record.get("supported_features")}
        add(
            house.hass,
            entity_id,
            *fields,
            attributes=attributes,
            **{k: record.get(k) for k in keys},
        )
    await house.load("automation")
    await house.add_brain()
    own = {p["playbook"]["emergency"] for p in await house.proposals()}
    found = await playbooks(house)
    ticked = {
        e: {n for n, row in rows(p).items() if row["ticked"]} & records.keys()
        for e, p in found.items()
    }

    def of(domain, *kinds):
        return {
            name
            for name, record in records.items()
            if name.startswith(domain) and (not kinds or record.get("device_class") in kinds)
        }

    rooms = {n for n in of("climate.") if "skoda" not in n and "water_heater" not in n}
    detectors = {SMOKE: of("binary_sensor.", "smoke"), LEAK: of("binary_sensor.", "moisture")}
    assert own == {name for name, some in (detectors | {FREEZE: rooms}).items() if some}
    assert ticked[GAS] == set()
    assert ticked[LEAK] == of("binary_sensor.", "moisture")
    assert ticked[FREEZE] == rooms
    assert ticked[SMOKE] - of("light.") == (
        of("binary_sensor.", "smoke") | rooms | of("fan.") | of("cover.", "shade", "curtain")
    )
