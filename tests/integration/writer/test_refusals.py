"""Each reason not to write is a sentence, and changes nothing."""

import asyncio
from types import MappingProxyType

import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.brain.house.reach import protection_refusal
from tests.support.writing import MINE, rule

ON = {"action": "input_boolean.turn_on"}


async def test_the_guard_is_the_last_gate(desk):
    await desk.start()
    await desk.restart(lambda *asked: protection_refusal(desk.hass, *asked, ["input_boolean.*"]))
    assert "input_boolean.lamp" in await desk.refused("protection_entity", desk.add())


@pytest.mark.parametrize(
    ("configuration", "line"),
    [
        ("", "automation: !include automations.yaml"),
        ("# automation: !include automations.yaml\n", "automation: !include automations.yaml"),
        ("homeassistant: !secret core\n", "automation: !include automations.yaml"),
        ("script: !include automations.yaml\n", "automation: !include automations.yaml"),
        ("automation: !include_dir_merge_list rules\n", "automation ui: !include automations.yaml"),
        ("automation: !include old/automations.yaml\n", "automation ui: !include automations.yaml"),
        (
            "automation: !include automations.yaml\nautomation ui: []\nautomation: []\n",
            "automation ui2: !include automations.yaml",
        ),
    ],
)
async def test_a_file_that_nothing_includes_is_refused_with_the_line(desk, configuration, line):
    await desk.start()
    (desk.home.folder / "configuration.yaml").write_text(configuration)
    assert f"“{line}”" in await desk.refused("writer_not_included", desk.add())


@pytest.mark.parametrize(
    "configuration",
    [
        "automation ui: !include ./automations.yaml\nautomation old: []\n",
        "automation: !include 'relay.yaml'\n",
        "automation: !include_dir_merge_list linked\n",
        "homeassistant:\n  packages:\n    p:\n      automation: !include automations.yaml\n",
        "homeassistant:\n  packages: !include_dir_named packages\n",
        "homeassistant:\n  packages: !include_dir_merge_named named\n",
        "homeassistant:\n  packages:\n    p: !include packages/p.yaml\n",
        "<<: {automation: !include automations.yaml}\n",
    ],
)
async def test_any_layout_that_loads_the_file_is_accepted(desk, configuration):
    folder = desk.home.folder
    (folder / "relay.yaml").write_text("!include automations.yaml\n")
    (folder / "packages").mkdir()
    (folder / "packages" / "p.yaml").write_text("automation: !include ../automations.yaml\n")
    (folder / "packages" / "notes.txt").write_text("[")
    (folder / "named").mkdir()
    (folder / "named" / "p.yaml").write_text("p: !include ../packages/p.yaml\n")
    (folder / "linked").mkdir()
    (folder / "linked" / "ui.yaml").symlink_to(desk.file)
    (folder / "configuration.yaml").write_text(configuration)
    await desk.start(b"[]\n")
    assert desk.hass.states.get((await desk.add()).entity_ids[0]).state == "on"


@pytest.mark.parametrize(
    ("content", "key", "words"),
    [
        (b"automation:\n  - id: a\n", "writer_not_a_list", "not a list"),
        (b"- just text\n", "writer_not_a_list", "not a list"),
        (b"!include configuration.yaml\n", "writer_broken_yaml", "cannot read"),
        (MINE + b"- id: [\n", "writer_broken_yaml", "line 7"),
        (MINE + b"---\n" + MINE, "writer_broken_yaml", "single document"),
        (b"- alias: !secret nowhere\n", "writer_broken_yaml", "nowhere"),
        (MINE.decode().encode("cp1252"), "writer_not_utf8", "line 1"),
        (b"- id: brain_lamp\n", "writer_duplicate_id", "brain_lamp"),
        (b"- alias: evening  LAMP\n", "writer_duplicate_name", "Evening lamp"),
    ],
)
async def test_a_file_that_cannot_take_the_entry(desk, content, key, words):
    await desk.start()
    desk.file.write_bytes(content)
    assert words in await desk.refused(key, desk.add())


@pytest.mark.parametrize(
    ("line", "key"),
    [("id: brain_lamp", "writer_duplicate_id"), ("alias: Evening lamp", "writer_duplicate_name")],
)
async def test_a_duplicate_in_another_file(desk, line, key):
    with (desk.home.folder / "configuration.yaml").open("a") as file:
        file.write(f"automation old:\n- {line}\n  triggers: []\n  actions: []\n")
    await desk.start()
    await desk.refused(key, desk.add())


async def test_an_unloaded_twin_in_another_file_is_left_running(desk):
    await desk.start()
    (desk.home.folder / "configuration.yaml").write_text(
        "automation old:\n- {id: brain_lamp, alias: Twin, triggers: [], actions: []}\n"
        "automation: !include automations.yaml\n"
    )
    await desk.refused("writer_not_up", desk.add())
    assert desk.hass.states.get("automation.twin").state == "on"


@pytest.mark.parametrize(
    ("changes", "key", "words"),
    [
        ({"mode": "sideways"}, "writer_invalid", "mode"),
        ({"triggers": [{"trigger": "nonesuch"}]}, "writer_invalid", "nonesuch"),
        ({"variables": {"when": object()}}, "writer_invalid", "object"),
        ({"id": 7}, "writer_no_id", "id"),
        ({"actions": [{"action": "light.dance"}]}, "writer_unknown_service", "light.dance"),
        ({"actions": [ON | {"entity_id": "light.x"}]}, "writer_unknown_entity", "light.x"),
        ({"actions": [ON | {"target": {"area_id": "attic"}}]}, "writer_unknown_target", "attic"),
        (
            {"triggers": [{"trigger": "state", "entity_id": "sensor.x"}]},
            "writer_unknown_entity",
            "sensor.x",
        ),
    ],
)
async def test_a_bad_proposal_pressed_three_times_leaves_nothing(desk, changes, key, words):
    await desk.start()
    for _ in range(3):
        assert words in await desk.refused(key, desk.add(rule(**changes)))
    assert not desk.traces()
    assert not desk.journal.exists()


async def test_a_broken_configuration_names_its_line(desk):
    await desk.start()
    (desk.home.folder / "configuration.yaml").write_text("a: 1\nb: : 2\n")
    assert "line 2" in await desk.refused("writer_broken_line", desk.add())


async def test_an_edit_that_is_not_for_the_entry_or_changes_nothing(desk):
    await desk.start()
    writer, details = desk.writer, {"title": "Mine", "origin": {}}
    mine = await writer.async_entry("automation", "mine")
    other = writer.async_remove("automation", "other", expected=mine, **details)
    await desk.refused("writer_entry_changed", other)
    same = writer.async_narrow("automation", mine, expected=mine, **details)
    await desk.refused("writer_not_running", same)


async def test_a_scene_that_the_automation_makes_need_not_exist(desk):
    await desk.start()
    for service in ("create", "turn_on"):
        async_mock_service(desk.hass, "scene", service)
    make = {"action": "scene.create", "data": {"scene_id": "before"}}
    edit = await desk.add(MappingProxyType(rule(actions=[make, {"scene": "scene.before"}])))
    assert desk.hass.states.get(edit.entity_ids[0]).state == "on"


async def test_a_refusal_is_logged_when_its_caller_has_left(desk, caplog):
    await desk.start()
    caller = asyncio.create_task(desk.add(rule(mode="sideways")))
    await asyncio.sleep(0)
    caller.cancel()
    await desk.hass.async_block_till_done()
    assert "An edit failed after its caller had left" in caplog.text
    assert desk.file.read_bytes() == MINE
