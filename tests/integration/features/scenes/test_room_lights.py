"""Which lights and switches get into scenes and routines, in a real Core."""

import json

from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from tests.integration.features.playbooks.test_playbooks import detector
from tests.support.household import CommandError, weekdays
from tests.support.lighting import add_bulb, load_scenes, place
from tests.support.registries import Integration
from tests.support.shared_data import shared_files


async def switches(house, *names):
    added = [await house.device(f"switch.{name}") for name in names]
    for switch in added:
        place(house.hass, switch.entity_id, "Lounge")
    return added


async def design(house, area_id="lounge"):
    return await house.ws("scenes/design", area_id=area_id)


async def tick(house, card, entity_id, ticked=True):
    fields = {"proposal_id": card["id"], "entity_id": entity_id, "ticked": ticked}
    return await house.ws("proposals/tick", **fields)


def ticks(card):
    return {row["entity_id"]: row["ticked"] for row in card["design"]["lights"]}


async def test_a_room_of_switches_gets_scenes_of_what_is_ticked(house):
    names = ("hall_lights", "night_light", "christmas_tree", "floor_lamp", "fridge")
    relays = await switches(house, *names)
    await add_bulb(house.hass, "status_led")
    await load_scenes(house)
    await house.add_brain()
    assert [room["lights"] for room in (await house.ws("scenes/rooms"))["rooms"]] == [4]
    card = await house.service("design_scenes", area_id="lounge")
    assert [(r["name"], r["ticked"], r["doubt"]) for r in card["design"]["lights"]] == [
        ("Christmas tree", False, "A switch that may be for a light"),
        ("Floor lamp", True, None),
        ("Hall lights", True, None),
        ("Night light", True, None),
    ]
    assert "christmas" not in card["yaml"]
    with pytest.raises(CommandError, match=r"do not list switch\.fridge"):
        await tick(house, card, "switch.fridge")
    with pytest.raises(CommandError, match=r"cannot be ticked\. An indicator"):
        await tick(house, card, "light.status_led")
    await tick(house, card, "switch.christmas_tree")
    chosen = ticks(await tick(house, card, "switch.floor_lamp", ticked=False))
    await house.restart_brain()
    assert ticks(await design(house)) == chosen
    await house.ws("proposals/accept", proposal_id=card["id"])
    await house.call("scene.turn_on", entity_id="scene.lounge_evening")
    assert [relay.is_on for relay in relays] == [True, True, True, False, False]
    await house.call("scene.turn_on", entity_id="scene.lounge_night")
    assert [relay.is_on for relay in relays] == [False, True, False, False, False]
    (schedule,) = await house.proposals()
    watched = {sign["entity_id"] for sign in schedule["config"]["conditions"][0]["conditions"]}
    assert watched == {"switch.christmas_tree", "switch.hall_lights"}


async def test_a_room_that_is_all_in_doubt_waits_for_two_ticks(house):
    await switches(house, "front_porch", "back_porch")
    file = await load_scenes(house)
    await house.add_brain()
    card = await design(house)
    for name in ("switch.front_porch", "switch.back_porch"):
        with pytest.raises(CommandError, match="Tick at least 2"):
            await house.ws("proposals/accept", proposal_id=card["id"])
        await tick(house, card, name)
    await house.ws("proposals/accept", proposal_id=card["id"])
    assert file.read_text().count("switch.back_porch:\n      state") == 4


async def test_a_switch_is_what_it_is_shown_as_and_a_group_what_it_holds(house):
    hass = house.hass
    group = {"platform": "group", "name": "Yard", "unique_id": "y", "entities": ["light.infrared"]}
    assert await async_setup_component(hass, "light", {"light": [group]})
    await add_bulb(hass, "infrared", area="Garden")
    await switches(house, "relay", "old_lamp", "wall_light", "safe_light")
    for name, domain in (("relay", "light"), ("old_lamp", "fan")):
        options = {"entity_id": f"switch.{name}", "target_domain": domain, "invert": False}
        entry = MockConfigEntry(domain="switch_as_x", title=name, options=options, minor_version=3)
        entry.add_to_hass(hass)
        assert await hass.config_entries.async_setup(entry.entry_id)
    await house.settle()
    for name in ("light.relay", "light.yard", "switch.relay", "switch.old_lamp"):
        place(hass, name, "Lounge", hidden_by=None)
    await load_scenes(house)
    await house.add_brain(protected_entities=["switch.safe_light"])
    card = await design(house)
    assert ticks(card) == {"light.relay": True, "switch.wall_light": True}
    assert {light["entity_id"]: light["reason"] for light in card["design"]["skipped"]} == {
        "light.yard": "An infrared lamp",
        "switch.safe_light": "Protected, or could reach something that is",
    }


async def test_a_waiting_card_loses_what_turns_out_to_be_no_room_light(house):
    for name in ("one", "two", "three"):
        await add_bulb(house.hass, name)
    await load_scenes(house)
    await house.add_brain()
    await design(house)
    for name, left in (("light.one", [["light.three", "light.two"]]), ("light.two", [])):
        er.async_get(house.hass).async_update_entity(name, name="On air sign")
        await house.settle()
        await house.run_checks()
        assert [card["entity_ids"] for card in await house.proposals()] == left


@pytest.mark.parametrize(
    ("entity_id", "cards"),
    [("light.desk", 1), ("light.yard_camera_infrared", 0), ("switch.hub_status_led", 0)],
)
async def test_a_devices_own_lamp_gets_no_routine(house, entity_id, cards):
    await house.load("automation")
    await house.keep_habit(await house.device(entity_id), days=weekdays(0, 9))
    await house.add_brain()
    assert len(await house.proposals()) == cards


async def test_the_smoke_playbook_lights_rooms_and_offers_their_switches(house):
    await house.load("automation")
    relays = await switches(house, "island_lights", "wall_lamp", "fridge")
    names = ("ceiling", "aquarium", "yard_camera_infrared", "tablet_backlight", "on_air")
    bulbs = [await add_bulb(house.hass, name) for name in names]
    detector(house, "hall", "smoke")
    await house.add_brain()
    (card,) = await house.proposals()
    (lights,) = (g["targets"] for g in card["playbook"]["groups"] if g["role"] == "lights")
    assert {row["entity_id"]: (row["ticked"], bool(row["doubt"])) for row in lights} == {
        "light.ceiling": (True, False),
        "light.aquarium": (False, True),
        "switch.island_lights": (False, True),
        "switch.wall_lamp": (False, True),
    }
    await tick(house, card, "switch.island_lights")
    await house.ws("proposals/accept", proposal_id=card["id"])
    house.hass.states.async_set("binary_sensor.hall", "on", {"device_class": "smoke"})
    await house.settle()
    lit = [one.entity_id for one in (*bulbs, *relays) if one.is_on]
    assert lit == ["light.ceiling", "switch.island_lights"]


# For each room that gets scenes: how many lights start ticked, and how many unticked.
ROOMS = {
    "house_a": {
        "Basement": (2, 3),
        "Extra Bedroom": (2, 0),
        "Kitchen": (4, 2),
        "Master Bedroom": (2, 0),
        "Outside": (0, 2),
    },
    "house_b": {},
    "house_c": {
        "Basement Game Area": (2, 0),
        "Dining Room": (2, 0),
        "Front Foyer": (2, 0),
        "Living Room": (2, 0),
        "Master Bathroom": (3, 0),
        "Studio": (2, 0),
    },
    "house_d": {
        "Backyard": (2, 2),
        "Basement": (2, 0),
        "Kids Room": (2, 0),
        "Kitchen": (2, 0),
        "Master Bedroom": (1, 1),
        "Resident16's Room": (2, 0),
        "Resident18's Room": (1, 1),
    },
}


def register(hass, path):
    rows = [json.loads(line) for line in path.read_text().splitlines()]
    integrations = {name: Integration(hass, name) for name in {row["platform"] for row in rows}}
    for row in rows:
        source, own, owner = integrations[row["platform"]], row.get("name"), row.get("device")
        category = row.get("entity_category")
        area = ar.async_get(hass).async_get_or_create(row["area"]).id if "area" in row else None
        source.entity(
            row["entity_id"],
            "off",
            owner and source.device(owner, area, model=row.get("model")),
            {
                "friendly_name": " ".join(dict.fromkeys(filter(None, (owner, own)))),
                "supported_color_modes": row.get("color_modes"),
            },
            original_name=own,
            original_device_class=row.get("device_class"),
            translation_key=row.get("translation_key"),
            entity_category=category and er.EntityCategory(category),
        )
        if area and not owner:
            place(hass, row["entity_id"], row["area"])


@pytest.mark.parametrize("path", shared_files("registries", "*.jsonl"))
async def test_the_rooms_of_a_real_house_get_scenes_of_their_lights(house, path):
    register(house.hass, path)
    await load_scenes(house)
    await house.add_brain()
    found = {}
    for area in ar.async_get(house.hass).async_list_areas():
        try:
            card = await design(house, area.id)
        except CommandError as refusal:
            assert "scenes need at least 2" in str(refusal)  # noqa: PT017
            continue
        chosen = list(ticks(card).values())
        found[area.name] = (chosen.count(True), chosen.count(False))
        for name in card["config"][0]["entities"]:
            assert name.startswith("light.") or any(
                word in name for word in ("light", "lamp", "chandelier")
            )
            assert not name.endswith(("_led", "_infrared", "status_light", "_ring"))
    assert found == ROOMS[path.stem]
