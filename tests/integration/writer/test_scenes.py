"""Four scenes go into scenes.yaml together, and come out without a trace."""

import asyncio
from unittest.mock import patch

from homeassistant import config as core_config
from homeassistant.components.homeassistant.scene import HomeAssistantScene
from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.brain.compat.entities import entity_of
from custom_components.brain.writer.scenes import made_from
from tests.support.lighting import INCLUDE, add_bulb, load_scenes
from tests.support.shared_data import shared_files

MINE = b"# Cosy\n- id: mine\n  name: Mine  # as I like it\n  entities: {light.lamp: 'on'}\n"
NAMES = ("morning", "day", "evening", "night")


async def start(desk, content=MINE, include=INCLUDE):
    await add_bulb(desk.hass, "lamp")
    desk.file = await load_scenes(desk.home, content, include)
    await desk.restart()


async def add(desk, **last):
    scenes = [{"id": f"brain_{n}", "name": n, "entities": {"light.lamp": "on"}} for n in NAMES]
    scenes[-1].update(last)
    return await desk.writer.async_add("scene", scenes, title="Scenes", origin={})


def known(hass):
    """Return every scene that has a state, and every one in the registry."""
    registered = {e for e in er.async_get(hass).entities if e.startswith("scene.")}
    return set(hass.states.async_entity_ids("scene")), registered


async def call(desk, action, **data):
    await desk.hass.services.async_call(*action.split("."), data, blocking=True)


async def round_trip(desk, content):
    await start(desk, content)
    before = known(desk.hass)
    edit = await add(desk)
    assert edit.entity_ids == tuple(f"scene.{name}" for name in NAMES)
    assert known(desk.hass) == tuple(scenes | set(edit.entity_ids) for scenes in before)
    assert desk.file.read_bytes().startswith(content.removeprefix(b"[]\n"))
    await desk.writer.async_undo(edit.id)
    await desk.hass.async_block_till_done()
    assert (desk.file.read_bytes(), known(desk.hass)) == (content, before)


@pytest.mark.parametrize("path", shared_files("scenes"))
async def test_a_real_file_takes_an_accept_and_an_undo_byte_for_byte(desk, path):
    await round_trip(desk, path.read_bytes())


@pytest.mark.parametrize("content", [b"", b"[]\n", MINE.rstrip(), MINE.replace(b"\n", b"\r\n")])
async def test_so_does_an_empty_or_unusual_file(desk, content):
    await round_trip(desk, content)


async def test_a_file_that_is_not_loaded_is_refused_until_its_line_is_added(desk):
    await start(desk, include="")
    assert "“scene: !include scenes.yaml”" in await desk.refused("writer_not_included", add(desk))
    with (desk.home.folder / "configuration.yaml").open("a") as file:
        file.write(INCLUDE)
    assert len((await add(desk)).entity_ids) == 4


async def test_one_bad_scene_keeps_all_four_out(desk):
    await start(desk)
    await call(desk, "scene.create", scene_id="before", snapshot_entities=["light.lamp"])
    before = known(desk.hass)
    await desk.refused("writer_invalid", add(desk, entities={"light.lamp": 3}))
    await desk.refused("writer_unknown_entity", add(desk, entities={"light.gone": "on"}))
    await desk.refused("writer_duplicate_name", add(desk, name="mine"))
    await desk.refused("writer_duplicate_name", add(desk, name="Before!"))
    fails = property(lambda scene: scene.unique_id != "brain_night")
    with patch.object(HomeAssistantScene, "available", fails):
        await desk.refused("writer_not_up", add(desk))
    await desk.hass.async_block_till_done()
    assert known(desk.hass) == before


async def test_scenes_that_are_slow_to_be_added_are_waited_for(desk):
    async def dawdle(scene):
        await asyncio.sleep(0.01)

    await start(desk)
    with patch.object(HomeAssistantScene, "async_added_to_hass", dawdle):
        assert len((await add(desk)).entity_ids) == 4


async def test_snapshots_outlive_the_accept_and_the_undo(desk):
    await start(desk)
    await call(desk, "light.turn_on", entity_id="light.lamp", brightness=77, color_temp_kelvin=3100)
    await call(desk, "scene.create", scene_id="before", snapshot_entities=["light.lamp"])
    read = core_config.async_hass_config_yaml

    async def read_while_one_is_taken(hass):
        await call(desk, "scene.create", scene_id="during", entities={"light.lamp": "off"})
        return await read(hass)

    with patch.object(core_config, "async_hass_config_yaml", read_while_one_is_taken):
        edit = await add(desk)
    await desk.writer.async_undo(edit.id)
    await call(desk, "light.turn_on", entity_id="light.lamp", brightness=1, color_temp_kelvin=6000)
    await call(desk, "scene.turn_on", entity_id="scene.during")
    assert desk.hass.states.is_state("light.lamp", "off")
    await call(desk, "scene.turn_on", entity_id="scene.before")
    lamp = desk.hass.states.get("light.lamp").attributes
    assert (lamp["brightness"], lamp["color_temp_kelvin"]) == (77, 3100)
    await call(desk, "scene.delete", entity_id="scene.before")
    assert desk.hass.states.get("scene.before") is None


async def test_an_edited_scene_stops_the_undo_and_a_deleted_one_does_not(desk):
    await start(desk)
    edit = await add(desk)
    written = desk.file.read_bytes()
    desk.file.write_bytes(written.replace(b"name: night", b"name: bed"))
    await desk.refused("writer_entry_edited", desk.writer.async_undo(edit.id))
    desk.file.write_bytes(written[: written.index(b"- id: brain_night")])
    await desk.writer.async_undo(edit.id)
    await desk.hass.async_block_till_done()
    assert (desk.file.read_bytes(), known(desk.hass)) == (MINE, ({"scene.mine"}, {"scene.mine"}))


async def test_a_scene_is_made_from_an_entry_only_with_its_name_and_states(desk):
    await start(desk)
    scene, entry = (
        entity_of(desk.hass, "scene.mine"),
        await desk.writer.async_entry("scene", "mine"),
    )
    changes = ({}, {"name": "Yours"}, {"entities": {"light.lamp": "off"}}, {"entities": 3})
    assert [made_from(scene, entry | change) for change in changes] == [True, False, False, False]


async def test_no_scene_is_added_while_a_snapshot_could_not_be_seen(desk, monkeypatch):
    await start(desk)
    monkeypatch.delattr(entity_of(desk.hass, "scene.mine"), "from_service")
    await desk.refused("core_changed", add(desk, name="Mine"))


async def test_a_reload_that_fails_makes_no_snapshot_twice(desk):
    await start(desk)
    await call(desk, "scene.create", scene_id="before", snapshot_entities=["light.lamp"])
    snapshot = entity_of(desk.hass, "scene.before")
    async_mock_service(desk.hass, "scene", "reload", raise_exception=OSError())
    await desk.refused("writer_reload_failed", add(desk))
    assert entity_of(desk.hass, "scene.before") is snapshot
