"""Protection and 'already automated', through a real Core's groups, scenes and registries."""

import asyncio

from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import label_registry as lr
from homeassistant.helpers import translation
from homeassistant.setup import async_setup_component
from homeassistant.util.yaml import dump
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.base.translation import render
from custom_components.brain.house.members import entities_of
from custom_components.brain.house.reach import async_automated_states, protection_refusal
from tests.support.home import Home

PATTERNS = ["lock.*", "light.nursery"]

CONFIGURATION = """
automation: !include automations.yaml
group:
  inner: [lock.front, group.outer]
  outer: [group.inner, light.hall]
light:
  - {platform: group, name: Upstairs, entities: [light.nursery, light.hall]}
  - {platform: group, name: Away, entities: [light.gone]}
scene:
  - {name: Leave, entities: {lock.front: locked}}
  - {name: Dim, entities: {light.hall: {state: "on", brightness: 9}, cover.blind: closing}}
script:
  leave: {sequence: [{action: script.again}, {scene: scene.leave}]}
  again: {sequence: [{action: script.leave}]}
  vague: {sequence: [{action: light.turn_on, target: {entity_id: "{{ which }}"}}]}
  dim: {sequence: [{scene: scene.dim}]}
"""
BLUEPRINT = """
blueprint: {name: Dark, domain: automation, input: {what: {}}}
triggers: []
actions: [{action: light.turn_off, target: !input what}]
"""


def do(service, **target):
    return {"action": service, "target": target}


def automation(name, *actions, **more):
    return {"id": name, "alias": name, "triggers": [], "actions": list(actions), **more}


@pytest.fixture
async def house(hass, enable_custom_integrations):
    await translation.async_load_integrations(hass, {"brain"})
    entry = MockConfigEntry()
    entry.add_to_hass(hass)
    floor = fr.async_get(hass).async_create("Ground")
    ar.async_get(hass).async_create("Hall", floor_id=floor.floor_id)
    lr.async_get(hass).async_create("Doors")
    devices, entities = dr.async_get(hass), er.async_get(hass)
    device = devices.async_get_or_create(config_entry_id=entry.entry_id, identifiers={("t", "1")})
    devices.async_update_device(device.id, area_id="hall")
    for entity_id in ("lock.front", "light.hall"):
        domain, name = entity_id.split(".")
        entities.async_get_or_create(
            domain, "test", name, suggested_object_id=name, device_id=device.id
        )
    entities.async_update_entity("lock.front", labels={"doors"})
    for entity_id in ("lock.front", "light.hall", "light.nursery", "cover.blind", "scene.hub"):
        hass.states.async_set(entity_id, "off")
    hass.states.async_set("light.zigbee", "off", {"group_entities": ["light.nursery"]})

    home = Home(hass)
    (home.folder / "configuration.yaml").write_text(CONFIGURATION)
    (home.folder / "blueprints" / "automation").mkdir(parents=True)
    (home.folder / "blueprints" / "automation" / "dark.yaml").write_text(BLUEPRINT)
    home.automations.write_text(dump([automation("open", do("lock.open", entity_id="lock.front"))]))
    await home.load("homeassistant", "group", "light", "scene", "script", "automation")
    home.device, home.lock = device.id, entities.async_get("lock.front").id
    return home


def refusal(house, *actions, patterns=PATTERNS):
    message = protection_refusal(house.hass, "automation", {"actions": list(actions)}, patterns)
    return message and render(house.hass, message)


async def test_every_route_to_a_protected_entity_is_refused(house):
    unlock = do("lock.unlock", entity_id="lock.front")
    to_the_lock = [
        unlock,
        {"service": "lock.unlock", "data": {"entity_id": "light.hall, Lock.Front"}},
        do("lock.unlock", entity_id=house.lock),
        do("lock.unlock", entity_id="all"),
        do("lock.unlock", area_id="hall"),
        do("lock.unlock", floor_id="ground"),
        do("lock.unlock", label_id="doors"),
        do("lock.unlock", device_id=house.device),
        do("zwave_js.set_value", device_id=house.device),
        do("homeassistant.turn_off", area_id="hall"),
        do("homeassistant.turn_off", entity_id="group.outer"),
        do("homeassistant.turn_on", entity_id="script.leave"),
        do("script.toggle", entity_id="all"),
        do("scene.turn_on", entity_id="scene.leave"),
        do("automation.trigger", entity_id="automation.open"),
        {"action": "script.again"},
        {"action": "scene.apply", "data": {"entities": {"lock.front": "unlocked"}}},
        {"action": "scene.create", "data": {"snapshot_entities": ["lock.front"]}},
        {"device_id": house.device, "domain": "lock", "type": "unlock", "entity_id": house.lock},
        {"if": [], "then": [], "else": [{"parallel": [{"repeat": {"sequence": [unlock]}}]}]},
        unlock | {"enabled": "{{ maybe }}"},
    ]
    for step in to_the_lock:
        assert "lock.front" in (refusal(house, step) or ""), step
    for group in ("light.upstairs", "light.zigbee", "all"):
        assert "light.nursery" in refusal(house, do("light.turn_on", entity_id=group))
    scene = {"entities": {"light.upstairs": "on"}}
    assert protection_refusal(house.hass, "scene", scene, PATTERNS).key == "protection_entity"


async def test_members_are_found_behind_an_unavailable_group_or_a_renamed_script(house):
    assert house.hass.states.get("light.away").state == "unavailable"
    assert refusal(house, do("light.turn_on", entity_id="light.away"), patterns=["light.gone"])

    er.async_get(house.hass).async_update_entity("script.leave", new_entity_id="script.bye")
    await house.hass.async_block_till_done()
    assert "lock.front" in refusal(house, {"action": "script.leave"})


async def test_a_switch_shown_as_a_light_is_still_the_switch(house):
    er.async_get(house.hass).async_update_entity_options(
        "light.hall", "switch_as_x", {"entity_id": "switch.pump"}
    )
    assert refusal(house, do("light.turn_on", entity_id="light.hall"), patterns=["switch.pump"])


async def test_a_switch_is_protected_by_the_cover_that_shows_it(house):
    house.hass.states.async_set("switch.relay", "off")
    options = {"entity_id": "switch.relay", "invert": False, "target_domain": "cover"}
    entry = MockConfigEntry(domain="switch_as_x", title="garage", options=options, minor_version=3)
    entry.add_to_hass(house.hass)
    assert await house.hass.config_entries.async_setup(entry.entry_id)

    for target in ("switch.relay", "all"):
        step = do("switch.turn_on", entity_id=target)
        assert "cover.garage" in refusal(house, step, patterns=["cover.garage"])
        assert refusal(house, step) is None


async def test_a_template_entitys_actions_are_followed(house):
    actions = {
        "door": {"parallel": [do("lock.unlock", entity_id="lock.front")]},
        "outer": do("switch.turn_on", entity_id=["switch.door", "switch.outer"]),
        "vague": {"action": "{{ what }}"},
        "hall": do("light.turn_on", entity_id="light.hall") | {"data": {"brightness": "{{ 9 }}"}},
    }
    switches = [{"name": name, "turn_on": [step], "turn_off": []} for name, step in actions.items()]
    assert await async_setup_component(house.hass, "template", {"template": [{"switch": switches}]})
    await house.hass.async_block_till_done()

    said = {
        name: refusal(house, do("switch.turn_on", entity_id=f"switch.{name}")) for name in actions
    }
    assert "lock.front through switch.door" in said["door"]
    assert said["outer"] == said["door"]
    assert "cannot tell" in said["vague"]
    assert said["hall"] is None


async def test_what_cannot_be_resolved_is_refused_while_anything_is_protected(house):
    for step in [
        do("light.turn_on", entity_id="{{ which }}"),
        do("light.turn_on", area_id=["hall", "{{ where }}"]),
        do("homeassistant.turn_on", entity_id="{{ this.entity_id }}"),
        do("automation.turn_off", entity_id=["{{ this.entity_id }}", "{{ other }}"]),
        {"action": "{{ what }}"},
        {"action": "light.turn_on", "target": "{{ target }}"},
        {"action": "scene.apply", "data": {"entities": "{{ states }}"}},
        {"action": "script.vague"},
        {"action": "script.missing"},
        {"scene": "scene.hub"},
        do("hue.activate_scene", entity_id="scene.hub"),
        {"action": "hue.hue_activate_scene", "data": {"group_name": "Hall", "scene_name": "Dim"}},
        {"action": "conversation.process", "data": {"text": "unlock the front door"}},
    ]:
        assert "cannot tell" in (refusal(house, step) or ""), step
        assert refusal(house, step, patterns=[]) is None


async def test_what_reaches_nothing_protected_passes(house):
    for step in [
        do("light.turn_on", area_id="hall"),
        do("light.turn_on", device_id=house.device),
        do("automation.turn_off", entity_id="{{ this.entity_id }}"),
        do("script.turn_off", entity_id="script.leave"),
        do("lock.unlock", entity_id="lock.front") | {"enabled": False},
        {"action": "script.dim"},
        {"action": "notify.phone", "data": {"message": "{{ states('lock.front') }}"}},
        {"condition": "state", "entity_id": "lock.front", "state": "locked"},
    ]:
        assert refusal(house, step) is None, step


async def test_automated_states(house):
    blueprint = {"path": "dark.yaml", "input": {"what": {"area_id": "hall"}}}
    rules = [
        automation("dim", {"action": "script.dim"}),
        automation("flip", do("homeassistant.toggle", entity_id="light.zigbee")),
        automation("asleep", do("cover.open_cover", entity_id="cover.blind"), initial_state=False),
        automation("invalid", do("cover.open_cover", entity_id="cover.blind"), mode="sideways"),
        automation("unused", do("cover.toggle", entity_id="cover.blind") | {"enabled": False}),
        {"id": "dark", "alias": "dark", "use_blueprint": blueprint},
    ]
    house.automations.write_text(dump(rules))
    await house.hass.services.async_call("automation", "reload", blocking=True)

    assert await async_automated_states(house.hass) == {
        ("light.hall", "on"): ["automation.dim"],
        ("cover.blind", "closed"): ["automation.dim"],
        ("light.hall", "off"): ["automation.dark"],
        **{
            (light, state): ["automation.flip"]
            for light in ("light.zigbee", "light.nursery")
            for state in ("on", "off")
        },
    }


async def test_many_automations_are_followed_in_turns_and_a_reload_meanwhile_hides_none(house):
    step = do("light.turn_off", entity_id="light.hall")
    house.automations.write_text(dump([automation(f"rule_{n}", step) for n in range(120)]))
    await house.hass.services.async_call("automation", "reload", blocking=True)
    rules = list(entities_of(house.hass, "automation"))

    following = house.hass.async_create_task(async_automated_states(house.hass))
    await asyncio.sleep(0)
    assert not following.done()
    await rules[-1].async_remove()

    assert await following == {("light.hall", "off"): [rule.entity_id for rule in rules]}


async def test_a_scenes_entity_counts_without_a_state_and_an_unknown_step_is_not_trusted(house):
    applied = {"action": "scene.apply", "data": {"entities": {"light.nursery": {"brightness": 9}}}}
    assert "light.nursery" in refusal(house, applied)
    unknown = {"actions": [{"teleport": "away"}]}
    assert (
        protection_refusal(house.hass, "automation", unknown, PATTERNS).key == "protection_opaque"
    )
