"""A room's scenes, from the request to the light that they give, in a real Core."""

from homeassistant.const import EntityCategory
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest

from tests.support.household import CommandError
from tests.support.lighting import add_bulb, load_scenes, place
from tests.support.registries import Integration

SCENES = [f"scene.lounge_{mood}" for mood in ("morning", "day", "evening", "night")]
KINDS = [
    ("onoff",),
    ("brightness",),
    ("color_temp",),
    ("hs",),
    ("xy",),
    ("rgb",),
    ("rgbw",),
    ("rgbww",),
    ("hs", "white"),
    ("color_temp", "xy"),
    ("color_temp", "rgbww"),
]


async def lounge(house, content=b"", **options):
    for name in ("ceiling", "bedside"):
        await add_bulb(house.hass, name)
    file = await load_scenes(house, content)
    await house.add_brain(**options)
    return file


async def design(house, area_id="lounge"):
    return await house.ws("scenes/design", area_id=area_id)


async def accept(house, card):
    return await house.ws("proposals/accept", proposal_id=card["id"])


def labels(card):
    return {
        row["entity_id"]: [c["label"] for c in row["cells"]] for row in card["design"]["lights"]
    }


async def test_each_scene_gives_what_its_swatches_showed_in_every_colour_mode(house):
    hass = house.hass
    for modes in KINDS:
        for name in ("lamp", "night"):
            await add_bulb(hass, "_".join((name, *modes)), *modes, kelvin=(2200, 4500))
    await load_scenes(house)
    await house.add_brain()
    card = await house.service("design_scenes", area_id="lounge")
    assert (card["producer"], card["replay"], len(card["config"])) == ("scenes", None, 4)
    assert [(m["mood"], m["kelvin"], m["brightness_pct"]) for m in card["design"]["moods"]] == [
        ("morning", 5000, 80),
        ("day", 4000, 100),
        ("evening", 2400, 45),
        ("night", 2000, 10),
    ]
    shown = labels(card)
    assert len(shown) == 2 * len(KINDS)
    assert shown["light.night_color_temp"] == [
        "4500 K, 80%",
        "4000 K, 100%",
        "2400 K, 45%",
        "2200 K, 10%",
    ]
    assert shown["light.lamp_brightness"] == ["80%", "100%", "45%", "Off"]
    assert shown["light.lamp_onoff"] == ["On", "On", "On", "Off"]
    assert shown["light.night_xy"][3] == "Nearest colour, 10%"

    await house.restart_brain()
    assert (await house.proposals())[0]["design"] == card["design"]
    assert (await accept(house, card))["entity_ids"] == SCENES
    assert {state.state for state in hass.states.async_all("light")} == {"off"}
    for index in (0, 1, 2, 3, 1, 3, 0):
        await house.call("scene.turn_on", entity_id=SCENES[index])
        for row in card["design"]["lights"]:
            cell, state = row["cells"][index], hass.states.get(row["entity_id"])
            level, rgb = (state.attributes.get(key) for key in ("brightness", "rgb_color"))
            assert (state.state == "on") == cell["on"], state
            assert (level and round(level / 2.55)) == cell["brightness_pct"], state
            # Core rounds as it mixes five channels.
            slack = 2 if state.attributes.get("color_mode") == "rgbww" else 0
            assert (rgb and list(rgb)) == pytest.approx(cell["rgb"], abs=slack), state
            if kelvin := state.attributes.get("color_temp_kelvin"):
                assert cell["label"].startswith(f"{kelvin} K")


async def test_lights_that_are_left_alone_are_named_and_not_counted(house):
    hass, acme = house.hass, Integration(house.hass)
    groups = {
        "Both": ["light.ceiling", "light.away"],
        "Chandelier": ["light.candle"],
        "Around chandelier": ["light.chandelier"],
        "Downstairs": ["light.cooker"],
        "Corner": ["light.aquarium"],
    }
    config = [
        {"platform": "group", "name": n, "unique_id": n, "entities": e} for n, e in groups.items()
    ]
    assert await async_setup_component(hass, "light", {"light": config})
    for name in ("ceiling", "candle", "aquarium", "spare"):
        await add_bulb(hass, name)
    await add_bulb(hass, "led", entity_category=EntityCategory.CONFIG)
    await add_bulb(hass, "cooker", area="Kitchen")
    (await add_bulb(hass, "away")).report(None)
    place(hass, "light.candle", "Lounge", hidden_by=er.RegistryEntryHider.INTEGRATION)
    place(hass, "light.spare", "Lounge", disabled_by=er.RegistryEntryDisabler.USER)
    await house.settle()
    for name in groups:
        place(hass, f"light.{name.lower().replace(' ', '_')}", "Lounge")
    device = acme.device("Strip", area_id="lounge")
    acme.entity("light.strip", "off", device, {"supported_color_modes": ["rgb"]})
    acme.entity("light.mystery", "unavailable", device)
    acme.entity("light.orphan", "unavailable", device, {"restored": True})
    acme.entity("light.hub_room", "off", device, {"is_hue_group": True})
    ar.async_get(hass).async_create("Attic")
    await load_scenes(house)
    await house.add_brain(protected_entities=["light.aqua*"])

    card = await design(house)
    used = {"light.away", "light.ceiling", "light.chandelier", "light.strip"}
    assert set(labels(card)) == used
    assert all(set(scene["entities"]) == used for scene in card["config"])
    assert {light["entity_id"]: light["reason"] for light in card["design"]["skipped"]} == {
        "light.aquarium": "Protected, or could reach something that is",
        "light.corner": "Protected, or could reach something that is",
        "light.both": "A group whose lights are set already",
        "light.around_chandelier": "A group whose lights are set already",
        "light.hub_room": "A group whose lights are set already",
        "light.downstairs": "A group with lights in another room",
        "light.candle": "Hidden",
        "light.spare": "Disabled",
        "light.led": "An indicator on a device",
        "light.mystery": "Unavailable, so what it can do is unknown",
        "light.orphan": "Its integration is not providing it",
    }
    assert "Spare" in [light["name"] for light in card["design"]["skipped"]]
    assert "Night turns them all off" in card["evidence"]
    assert (await house.ws("scenes/rooms"))["rooms"] == [
        {"area_id": "attic", "name": "Attic", "lights": 0},
        {"area_id": "kitchen", "name": "Kitchen", "lights": 1},
        {"area_id": "lounge", "name": "Lounge", "lights": 4},
    ]
    assert (await accept(house, card))["entity_ids"] == SCENES


async def test_a_room_of_the_wrong_size_or_none_is_refused_with_the_reason(house):
    await lounge(house, protected_entities=["light.bedside"])
    with pytest.raises(CommandError, match=r"only one light.*Skipped: Bedside \(Protected"):
        await design(house)
    with pytest.raises(CommandError, match="no area with the id “cellar”") as unknown:
        await design(house, "cellar")
    assert unknown.value.code == "not_found"
    for number in range(41):
        await add_bulb(house.hass, f"spot_{number}", area="Barn")
    with pytest.raises(ServiceValidationError, match=r"Barn has 41 lights.*at most 40"):
        await house.service("design_scenes", area_id="barn")
    assert await house.proposals() == []
    place(house.hass, "light.spot_0", "Lounge")
    assert [len(labels(await design(house, area))) for area in ("barn", "lounge")] == [40, 2]


async def test_asking_again_replaces_the_card_until_the_scenes_exist(house):
    await lounge(house)
    first = await design(house)
    await house.ws("proposals/decline", proposal_id=first["id"])
    await design(house)
    await add_bulb(house.hass, "reading")
    card = await design(house)
    await house.run_checks()
    assert [len(labels(listed)) for listed in await house.proposals()] == [3]
    with pytest.raises(CommandError, match="There is no trial"):
        await house.ws("proposals/trial", proposal_id=card["id"])
    edit = await accept(house, card)
    with pytest.raises(CommandError, match="already has scenes from brAIn: Lounge Morning, "):
        await design(house)
    await house.ws("undo", edit_id=edit["edit_id"])
    assert [listed["id"] for listed in await house.proposals()] == [(await design(house))["id"]]
    assert (await accept(house, card))["entity_ids"] == SCENES


async def test_a_name_of_the_users_is_left_to_them_and_a_rooms_name_stays_text(house):
    await lounge(house, b"- {name: lounge evening, entities: {light.ceiling: 'on'}}\n")
    edit = await accept(house, await design(house))
    assert edit["entity_ids"] == [f"{scene}_brain" for scene in SCENES]
    odd = "Zoë's: {{ 1 }} #2"
    for name in ("desk", "shelf"):
        await add_bulb(house.hass, name, area=odd)
    area = ar.async_get(house.hass).async_get_area_by_name(odd)
    edit = await accept(house, await design(house, area.id))
    assert house.hass.states.get(edit["entity_ids"][1]).name == f"{odd} Day"


async def test_cores_editor_opens_each_scene_and_its_save_leaves_the_undo_working(
    house, hass_client
):
    file = await lounge(house)
    assert await async_setup_component(house.hass, "config", {})
    card = await design(house)
    edit = await accept(house, card)
    refresh = await house.hass.auth.async_create_refresh_token(house.owner, "http://localhost/")
    client = await hass_client(house.hass.auth.async_create_access_token(refresh))
    for scene, config in zip(SCENES, card["config"], strict=True):
        url = f"/api/config/scene/config/{house.hass.states.get(scene).attributes['id']}"
        assert await (await client.get(url)).json() == config
        assert (await client.post(url, json=config)).status == 200
        await house.settle()
    await house.ws("undo", edit_id=edit["edit_id"])
    assert b"brain_" not in file.read_bytes()
    assert house.hass.states.async_all("scene") == []


async def load_script(house, step):
    config = {"script": {"film": {"alias": "Film", "sequence": [step]}}}
    assert await async_setup_component(house.hass, "script", config)


async def test_the_name_of_a_snapshot_that_is_yet_to_be_taken_is_left_free(house):
    data = {"scene_id": "lounge_evening", "snapshot_entities": ["light.ceiling"]}
    await load_script(house, {"action": "scene.create", "data": data})
    await lounge(house)
    await accept(house, await design(house))
    await house.call("script.film")
    assert house.hass.states.get("scene.lounge_evening").attributes["entity_id"] == [
        "light.ceiling"
    ]


async def test_a_script_that_sets_a_scene_stops_the_undo(house):
    await load_script(house, {"action": "scene.turn_on", "target": {"entity_id": SCENES[2]}})
    file = await lounge(house)
    edit = await accept(house, await design(house))
    written = file.read_bytes()
    with pytest.raises(CommandError, match="used by: Film"):
        await house.ws("undo", edit_id=edit["edit_id"])
    assert file.read_bytes() == written


async def test_a_zigbee_group_that_lists_no_members_cannot_reach_a_protected_light(house):
    await add_bulb(house.hass, "aquarium")
    registry = er.async_get(house.hass)
    group = registry.async_get_or_create("light", "zha", "light_zha_group_0x0002").entity_id
    house.hass.states.async_set(group, "off", {"supported_color_modes": ["xy"]})
    place(house.hass, group, "Lounge")
    await lounge(house, protected_entities=["light.aquarium"])
    assert set(labels(await design(house))) == {"light.bedside", "light.ceiling"}
