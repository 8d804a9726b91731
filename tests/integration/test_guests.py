"""What a user who is no administrator can read and do."""

from homeassistant.core import Context
from homeassistant.exceptions import Unauthorized
from homeassistant.setup import async_setup_component
import pytest

from custom_components.brain.base.message import Message
from custom_components.brain.base.severity import Severity
from custom_components.brain.checks.hit import Hit
from custom_components.brain.findings.finding import ANALYST, Finding
from tests.support.checks import catalogue_of, leak_check
from tests.support.notifying import add_guest, issues, posts, report, todo_items

BROKEN = """\
- id: night
  alias: Night
  triggers: [{trigger: state, entity_id: sensor.safe_code_4711}]
  actions: []
"""


async def readable(house):
    """Return what the to-do list, Repairs and the notifications show."""
    await house.settle()
    return [
        [item["summary"] for item in await todo_items(house)],
        [issue.translation_placeholders["title"] for issue in issues(house).values()],
        [post["message"].splitlines()[0].removeprefix("- ") for post in posts(house)],
    ]


async def test_a_row_names_its_automation_and_nothing_inside_it(house):
    house.automations.write_text(BROKEN)
    await house.load("automation")
    house.go(0, "12:00")
    await house.add_brain(disabled_checks=["automations.dead_trigger"])
    title = "“Night” uses something that is missing"
    assert await readable(house) == [[title]] * 3
    (row,) = (await house.service("list_findings"))["findings"]
    assert "safe_code_4711" in row["title"]
    await house.press("todo.update_item", "todo.brain", item=title, status="completed")
    assert await readable(house) == [[]] * 3


async def test_the_analysts_words_are_not_shown(house):
    house.go(0, "12:00")
    await house.add_brain()
    words = Message.of("analyst_words", text="The door is open while you are out on Tuesdays")
    hit = Hit(subject="door", name="Back door", title=words, detail=words)
    said = {"title": words, "detail": words, "members": (hit,), "first_seen": 0}
    row = Finding(check=ANALYST, key="door", severity=Severity.SERIOUS, **said)
    await house.brain.findings.async_add([row])
    assert await readable(house) == [["The analyst has a finding about Back door"]] * 3


@pytest.mark.parametrize(
    ("action", "data"), [("dismiss", {"notification_id": "brain_findings"}), ("dismiss_all", {})]
)
async def test_only_an_admins_dismissal_stands(house, action, data):
    assert await async_setup_component(house.hass, "persistent_notification", {})
    house.go(0, "12:00")
    report(house, "sink")
    with catalogue_of(leak_check()):
        await house.add_brain(notify_min_severity="info")
        guest = Context(user_id=(await add_guest(house)).id)
        await house.call(f"persistent_notification.{action}", guest, **data)
        assert ["sink" in post["message"] for post in posts(house)] == [True]
        await house.press(f"persistent_notification.{action}", **data)
        await house.restart_brain()
        assert posts(house) == []


async def test_only_an_admin_or_an_automation_runs_the_checks(house):
    await house.add_brain()
    button, first = "button.brain_run_checks", house.brain.status.last_pass
    house.wait(60)
    with pytest.raises(Unauthorized):
        await house.call(
            "button.press", Context(user_id=(await add_guest(house)).id), entity_id=button
        )
    assert house.brain.status.last_pass == first
    await house.call("button.press", entity_id=button)
    assert house.brain.status.last_pass == first + 60
