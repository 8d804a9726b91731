"""A finding's line is where the fault is written now, whatever was saved since it was loaded."""

import re

from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import CLIENT_ID

from custom_components.brain.base.translation import render
from custom_components.brain.checks.automations import cannot_fire
from custom_components.brain.checks.references import missing_reference
from tests.support.checks import catalogue_of, hits_of

STEP = "{service: homeassistant.turn_on, target: {entity_id: light.gone}}"
IDLE = "triggers: [], actions:"
RULE = {"triggers": [], "actions": [{"delay": 1}] * 5}
FILES = {
    "automation": (
        f"- {{id: first, {IDLE} []}}\n- {{id: b, {IDLE} [{STEP}]}}\n",
        RULE,
    ),
    "script": (
        f"first: {{sequence: []}}\nb: {{sequence: [{STEP}]}}\n",
        {"sequence": RULE["actions"]},
    ),
    "scene": (
        "- {id: first, name: A, entities: {}}\n- {id: b, name: B, entities: {light.gone: 'on'}}\n",
        {"name": "First", "icon": "mdi:sofa", "entities": {}},
    ),
}


@pytest.fixture(autouse=True)
def checks():
    with catalogue_of(missing_reference.CHECK, cannot_fire.CHECK):
        yield


async def detail(house):
    await house.settle()
    (row,) = (await house.service("list_findings"))["findings"]
    return row["detail"]


async def named_line(house, file):
    number = int(re.search(r"line (\d+)", await detail(house))[1])
    return number, file.read_text().splitlines()[number - 1]


@pytest.mark.parametrize("domain", FILES)
async def test_after_a_save_in_cores_editor(house, hass_client, domain):
    text, saved = FILES[domain]
    file = house.folder / f"{domain}s.yaml"
    file.write_text(text)
    (house.folder / "configuration.yaml").write_text(f"{domain}: !include {file.name}\n")
    await house.load(domain)
    assert await async_setup_component(house.hass, "config", {})
    await house.add_brain()
    assert (await named_line(house, file))[0] == 2
    token = await house.hass.auth.async_create_refresh_token(house.owner, CLIENT_ID)
    client = await hass_client(house.hass.auth.async_create_access_token(token))
    assert (await client.post(f"/api/config/{domain}/config/first", json=saved)).status == 200
    for _ in range(2):
        number, line = await named_line(house, file)
        assert (number > 2, "light.gone" in line) == (True, True)
        await house.restart_brain()


async def test_of_a_rule_without_an_id_and_of_one_that_has_left_the_file(house):
    rule = "- triggers: {trigger: state, entity_id: sun.sun, from: a, to: a}\n  actions: []\n"
    house.hass.states.async_set("sun.sun", "a")
    house.automations.write_text(rule)
    await house.load("automation")
    await house.add_brain()
    house.automations.write_text(f"# One\n# Two\n{rule}")
    await house.call("automation.reload")
    assert (await named_line(house, house.automations))[0] == 3
    house.automations.write_text("[]\n")
    await house.run_checks()
    assert "line" not in await detail(house)


async def test_an_anchor_a_file_that_is_gone_and_more_faults_than_are_spelt_out(house):
    lights = ", ".join(f"light.gone_{n}" for n in range(12))
    step = f"{{action: homeassistant.turn_on, entity_id: [{lights}]}}"
    house.automations.write_text(f"- &rule {{{IDLE} [{step}]}}\n- *rule\n")
    await house.load("automation")
    for _ in range(2):
        hits = await hits_of(house, missing_reference.CHECK)
        assert len(hits) == 24
        words = render(house.hass, hits[0].group.detail)
        assert words.endswith("There are 2 more, which show as you fix these.")
        assert (words.count("line 1"), "light.gone_10" in words) == (10, False)
        house.automations.unlink(missing_ok=True)


async def test_a_scene_keeps_its_finding_when_the_yaml_no_longer_loads(house):
    file = house.folder / "configuration.yaml"
    file.write_text("scene: [{name: B, entities: {light.gone: 'on'}}]\n")
    await house.load("scene")
    file.write_text("scene: [\n")
    await house.add_brain()
    words = await detail(house)
    assert ("light.gone" in words, "line" in words) == (True, False)
