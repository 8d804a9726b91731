"""A finding's line is where the fault is written now, whatever was saved since it was loaded."""

import re

from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import CLIENT_ID

from custom_components.brain.checks.automations import cannot_fire
from custom_components.brain.checks.references import missing_reference
from tests.support.checks import catalogue_of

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
