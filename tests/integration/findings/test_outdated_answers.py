"""An answer goes only to what was shown, on each surface."""

from homeassistant.exceptions import ServiceValidationError
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.brain.base.severity import Severity
from tests.support.checks import catalogue_of, leak_check
from tests.support.household import CommandError
from tests.support.notifying import endings, report, run_pass, todo_items


@pytest.fixture
async def phone(house):
    """Return what a phone is sent, the first of which is a row of two sensors."""
    calls = async_mock_service(house.hass, "notify", "mobile_app_phone")
    with catalogue_of(leak_check(severity=Severity.SERIOUS)):
        house.go(0, "12:00")
        report(house, "sink", "bath", hub="upstairs")
        await house.add_brain(notify_service="notify.mobile_app_phone")
        yield calls


async def change(house, name, state="wet"):
    report(house, name, state=state, hub="upstairs")
    await run_pass(house)


def button(call, label):
    return next(a["action"] for a in call.data["data"]["actions"] if a["title"] == label)


async def tap(house, action):
    house.hass.bus.async_fire("mobile_app_notification_action", {"action": action})
    await house.settle()


async def listed(house):
    return (await house.ws("findings/list"))["findings"]


@pytest.mark.parametrize(("label", "settled"), [("Fixed", 3), ("Wrong", 3), ("Snooze", 0)])
async def test_a_button_under_a_row_that_has_grown_shows_it_again(house, phone, label, settled):
    await change(house, "tap")
    await tap(house, button(phone[0], label))
    assert ([row["count"] for row in await listed(house)], endings(house)) == ([3], [])
    first, again = phone
    assert "has changed" in again.data["title"]
    assert again.data["data"]["tag"] == first.data["data"]["tag"]
    await tap(house, button(again, label))
    assert (await listed(house), len(endings(house))) == ([], settled)


async def test_a_button_outlasts_a_member_that_clears_and_a_restart(house, phone):
    await change(house, "bath", "dry")
    await house.restart_brain()
    await tap(house, button(phone[0], "Wrong"))
    assert (await listed(house), len(endings(house))) == ([], 1)


async def test_a_button_of_the_release_names_only_the_row(house, phone):
    (row,) = await listed(house)
    await tap(house, f"BRAIN_WRONG_{row['id']}")
    assert len(endings(house)) == 2


@pytest.mark.parametrize(("verb", "fields"), [("end", {"ending": "wrong"}), ("snooze", {})])
async def test_the_panel_cannot_answer_for_a_member_that_took_anothers_place(
    house, phone, verb, fields
):
    async def answer(row):
        await house.ws(f"findings/{verb}", finding_id=row["id"], revision=row["revision"], **fields)

    (shown,) = await listed(house)
    await change(house, "bath", "dry")
    await change(house, "tap")
    with pytest.raises(CommandError, match="has changed"):
        await answer(shown)
    await answer(*await listed(house))
    assert await listed(house) == []


async def test_a_tick_is_for_the_title_that_was_on_the_screen(house, phone):
    await change(house, "bath", "dry")
    (item,) = await todo_items(house)
    await change(house, "tap")
    ticked = {"item": item["uid"], "rename": item["summary"], "status": "completed"}
    with pytest.raises(ServiceValidationError, match="has changed"):
        await house.press("todo.update_item", "todo.brain", **ticked)
    assert endings(house) == []
