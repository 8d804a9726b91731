"""Real helpers, each put to one use or to none."""

from unittest.mock import patch

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.lovelace.const import LOVELACE_DATA
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr
from homeassistant.helpers.recorder import DATA_INSTANCE
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.checks.check import Status, run
from custom_components.brain.checks.references.unused_helper import CHECK
from custom_components.brain.findings.rows import arrange
from tests.support.checks import hits_of, result_of

USED = [
    "in_rule",
    "by_id",
    "in_script",
    "in_scene",
    "in_group",
    "in_template",
    "in_trigger",
    "in_helper",
    "in_yaml",
    "in_macro",
    "on_stored",
    "on_yaml",
    "room_den",
    "labelled",
    "exposed",
]
UNUSED = ["idle", "in_rule_too", "dressed", "in_lit_room"]
DASHBOARD = """
lovelace:
  dashboards:
    wall-panel: {mode: yaml, filename: wall.yaml, title: Wall}
"""
CONFIG = """
homeassistant:
  customize: {input_boolean.dressed: {icon: "mdi:tie"}}
recorder: {exclude: {entities: [input_boolean.dressed]}}
automation:
- initial_state: false
  triggers: {trigger: state, entity_id: [input_boolean.in_rule, BY_ID]}
  actions: {action: light.turn_on, target: {area_id: den}}
script:
  run:
    sequence:
    - condition: "{{ states('input_boolean.in_script') and states('input_boolean.room_' ~ a) }}"
    - {action: homeassistant.turn_off, target: {label_id: modes}}
scene: [{name: Dusk, entities: {input_boolean.in_scene: "on"}}]
group: {modes: [input_boolean.in_group]}
sensor: [{platform: history_stats, entity_id: input_boolean.in_yaml}]
"""
TEMPLATES = [
    {"sensor": {"name": "A", "state": "{{ states.input_boolean.in_template.state }}"}},
    {
        "triggers": {"trigger": "state", "entity_id": "input_boolean.in_trigger"},
        "sensor": {"name": "B", "state": "{{ 1 }}"},
    },
]


async def add_helpers(house, domain, names, **config):
    assert await async_setup_component(house.hass, domain, {domain: dict.fromkeys(names, config)})


async def unused(house):
    return {hit.entity_ids[0].partition(".")[2] for hit in await hits_of(house, CHECK)}


async def test_only_helpers_with_no_use_are_found_after_thirty_days(house):
    hass, registry = house.hass, er.async_get(house.hass)
    await add_helpers(house, "input_boolean", USED + UNUSED)
    config = CONFIG.replace("BY_ID", registry.async_get("input_boolean.by_id").id)
    (house.folder / "configuration.yaml").write_text(config + DASHBOARD)
    (house.folder / "wall.yaml").write_text("views: [{badges: [input_boolean.on_yaml]}]")
    (house.folder / "custom_templates").mkdir()
    (house.folder / "custom_templates/a.jinja").write_text("{{ states('input_boolean.in_macro') }}")
    assert await async_setup_component(hass, "template", {"template": TEMPLATES})
    await house.load("automation", "script", "scene", "group", "lovelace")
    stored = {"views": [{"cards": [{"type": "tile", "entity": "input_boolean.on_stored"}]}]}
    await hass.data[LOVELACE_DATA].dashboards[None].async_save(stored)
    options = {"heater": "input_boolean.in_helper"}
    MockConfigEntry(domain="generic_thermostat", options=options).add_to_hass(hass)
    label, area = lr.async_get(hass).async_create("Modes"), ar.async_get(hass).async_create("Den")
    registry.async_update_entity("input_boolean.labelled", labels={label.label_id})
    registry.async_update_entity("input_boolean.in_lit_room", area_id=area.id)
    async_expose_entity(hass, "conversation", "input_boolean.exposed", True)

    house.go(30, "00:00")
    assert await unused(house) == set()
    house.wait(1)
    assert await unused(house) == set(UNUSED)
    assert len(arrange(CHECK, await hits_of(house, CHECK), [], 0)) == 1


async def test_a_helper_that_is_operated_is_in_use(house):
    await add_helpers(house, "input_number", ["idle", "pressed", "fed", "later"], min=0, max=9)
    house.go(35, "12:00")
    await house.press("input_number.set_value", "input_number.pressed", value=1)
    await house.call("input_number.set_value", entity_id="input_number.fed", value=1)
    house.go(40, "12:00")
    # As a restart does, this gives each a new `last_changed` and no context.
    for state in house.hass.states.async_all("input_number"):
        house.hass.states.async_remove(state.entity_id)
        house.wait(1)
        house.hass.states.async_set(state.entity_id, state.state, state.attributes)
    house.wait(1)
    assert await unused(house) == {"idle", "later"}

    house.go(50, "12:00")
    for value in (1, 0):
        await house.call("input_number.set_value", entity_id="input_number.later", value=value)
        house.wait(1)
    assert await unused(house) == {"idle"}
    await house.call("recorder.purge", keep_days=0)
    await house.restart_brain()
    house.go(66, "12:00")
    assert await unused(house) == {"idle", "pressed", "fed"}


@pytest.mark.parametrize(
    ("file", "reason"),
    [("wall.yaml", "unused_dashboard_unreadable"), ("automations.yaml", "unused_yaml_unreadable")],
)
async def test_it_could_not_look_when_a_file_is_broken(house, file, reason):
    await add_helpers(house, "input_boolean", ["idle"])
    with (house.folder / "configuration.yaml").open("a") as config:
        config.write(DASHBOARD)
    (house.folder / "wall.yaml").write_text("views: []")
    await house.load("lovelace")
    (house.folder / file).write_text("views: [")
    house.go(40, "12:00")
    result = await result_of(house, CHECK)
    assert (result.status, result.reason.key) == (Status.SKIPPED, reason)


async def test_a_templates_variables_are_a_use_and_a_schedules_own_changes_are_not(house):
    hass = house.hass
    await add_helpers(house, "input_boolean", ["in_variables", "idle"])
    template = TEMPLATES[0] | {"variables": {"mode": "input_boolean.in_variables"}}
    template["triggers"] = {"trigger": "event", "event_type": "never"}
    assert await async_setup_component(hass, "template", {"template": [template]})
    hass.states.async_set("schedule.week", "off")
    assert await unused(house) == set()
    house.go(31, "00:00")
    hass.states.async_set("schedule.week", "on")
    with patch.dict(hass.data):
        del hass.data[DATA_INSTANCE]
        hass.states.async_remove("input_boolean.idle")
        hass.states.async_set("input_boolean.idle", "off")
        snapshot = await house.brain.snapshots.async_take(CHECK.sections)
    assert {hit.name for hit in run(CHECK, snapshot).hits} == {"week", "idle"}
