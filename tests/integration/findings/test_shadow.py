"""A check on trial reaches nobody. Each place is also shown a visible row, to prove it works."""

import pytest
from pytest_homeassistant_custom_component.common import async_capture_events, async_mock_service

from custom_components.brain.base.severity import Severity
from custom_components.brain.checks.catalogue import SHADOW
from tests.support.checks import catalogue_of, leak_check
from tests.support.notifying import issues, posts, report, run_pass, todo_items

LOUD = {"severity": Severity.CRITICAL, "urgent": True}
VISIBLE = leak_check(**LOUD)
ON_TRIAL = leak_check("devices.trial", "damp", **LOUD)
TWIN = leak_check("devices.trial", **LOUD)
SHOWN = ["sink is wet"]


@pytest.fixture
def add(house):
    async def add_brain(**options):
        report(house, "sink")
        report(house, "wall", state="damp")
        await house.add_brain(**options)
        assert await lines(house) == [(1, 1, 0)]

    with catalogue_of(ON_TRIAL, VISIBLE, shadow=[ON_TRIAL.id]):
        yield add_brain


async def lines(house):
    shadow = (await house.ws("diagnostics"))["shadow"]
    return [(line["rows"], line["days"], line["agreed"]) for line in shadow]


async def titles(house):
    return [row["title"] for row in (await house.service("list_findings"))["findings"]]


def test_no_check_ships_in_shadow():
    assert not SHADOW


async def test_not_the_list(house, add):
    await add()
    assert await titles(house) == SHOWN


async def test_not_the_subscription(house, add):
    await add()
    client = await house.connect()
    await client.send_json_auto_id({"type": "brain/findings/subscribe"})
    assert (await client.receive_json())["success"]
    report(house, "sink", state="damp")
    await run_pass(house)
    for expected in (SHOWN, []):
        event = (await client.receive_json())["event"]
        assert [row["title"] for row in event["findings"] + event["snoozed"]] == expected


async def test_not_the_sensor(house, add):
    await add()
    sensor = house.hass.states.get("sensor.brain_findings")
    assert (sensor.state, sensor.attributes["critical"]) == ("1", 1)


async def test_not_the_event(house, add):
    events = async_capture_events(house.hass, "brain_finding")
    await add()
    assert [event.data["title"] for event in events] == SHOWN


async def test_not_repairs(house, add):
    await add()
    assert [issue.translation_placeholders["title"] for issue in issues(house).values()] == SHOWN


async def test_not_the_todo_list(house, add):
    await add()
    assert [item["summary"] for item in await todo_items(house)] == SHOWN


async def test_not_a_phone(house, add):
    calls = async_mock_service(house.hass, "notify", "mobile_app_phone")
    await add(notify_service="notify.mobile_app_phone")
    assert [call.data["message"] for call in calls] == ["sink is wet\nMop it up"]


async def test_not_a_persistent_notification(house, add):
    await add()
    assert [post["message"].partition("\n\n")[0] for post in posts(house)] == ["- sink is wet"]


@pytest.mark.parametrize("later", [(TWIN, VISIBLE), (TWIN,)], ids=["another check", "promoted"])
async def test_it_suppresses_no_real_row(house, later):
    report(house, "sink")
    with catalogue_of(TWIN, shadow=[TWIN.id]):
        await house.add_brain()
        assert (await titles(house), await lines(house)) == ([], [(1, 1, 0)])
    with catalogue_of(*later, shadow=[TWIN.id] if VISIBLE in later else []):
        await run_pass(house)
        assert (await titles(house), len(posts(house))) == (SHOWN, 1)


async def test_diagnostics_count_rows_days_and_agreement_with_open_and_settled_rows(house):
    with catalogue_of(TWIN, shadow=[TWIN.id]):
        await house.add_brain()
        assert await lines(house) == [(0, 0, 0)]
        report(house, "passing")
        await run_pass(house)
        report(house, "passing", state="dry")
    with catalogue_of(TWIN, VISIBLE, shadow=[TWIN.id]):
        house.go(3, "12:00")
        report(house, "sink", "bath")
        await run_pass(house)
        await run_pass(house)
        assert await lines(house) == [(3, 2, 2)]
        await house.ws(
            "findings/end", finding_id=house.brain.findings.listed()[0].id, ending="wrong"
        )
        await house.restart_brain()
        (line,) = (await house.ws("diagnostics"))["shadow"]
        assert line["summary"].startswith("devices.trial: 3 rows over 2 days, of which 2 agree")
