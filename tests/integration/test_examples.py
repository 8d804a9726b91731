"""The reference's automations and the blueprint do what they say, as they stand."""

from pathlib import Path
import re
import shutil

from homeassistant.util.yaml import dump, parse_yaml
from pytest_homeassistant_custom_component.common import async_mock_service

from tests.support.checks import catalogue_of, leak_check
from tests.support.household import weekdays
from tests.support.notifying import report

ROOT = Path(__file__).parents[2]


def examples():
    section = (ROOT / "docs" / "reference.md").read_text().split("\n## Examples\n")[1]
    blocks = re.findall(r"```yaml\n(.*?)```", section.split("\n## ")[0], re.DOTALL)
    return [parse_yaml(block) for block in blocks]


async def test_each_example_reaches_the_phone(house):
    shutil.copytree(ROOT / "blueprints", house.folder / "blueprints")
    house.automations.write_text(dump(examples()))
    calls = async_mock_service(house.hass, "notify", "mobile_app_phone")
    await house.keep_habit(await house.device("light.lamp"), days=weekdays(0, 9))
    await house.load("automation")
    report(house, "tap", friendly_name="Tap")
    with catalogue_of(leak_check()):
        await house.add_brain()
        await house.call("automation.trigger", entity_id="automation.brain_s_weekly_list")
    (proposal,) = await house.proposals()
    assert {call.data["title"]: call.data["message"] for call in calls} == {
        "brAIn has a proposal": proposal["title"],
        "brAIn found something": "Tap is wet",
        "Still open": "Tap is wet",
    }

    calls.clear()
    house.hass.bus.async_fire("brain_finding", {"title": "A", "severity": "info", "check": "b"})
    await house.settle()
    assert calls == []
