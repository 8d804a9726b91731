"""A fault that is still there is neither silenced nor told at each turn."""

from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import (
    async_capture_events,
    async_fire_time_changed,
    async_mock_service,
)

from custom_components.brain.checks.automations import failing
from custom_components.brain.checks.devices import battery_low, flapping, implausible, zwave_dead
from custom_components.brain.const import DAY, HOUR, MINUTE
from tests.support.checks import catalogue_of, leak_check
from tests.support.notifying import report, run_pass
from tests.support.registries import Integration, measuring

BATTERY = measuring("battery", "%")
AIR = measuring("temperature", "°C")
STOP = [{"stop": "No water", "error": True}]


@pytest.fixture(autouse=True)
def checks():
    modules = (failing, battery_low, flapping, implausible, zwave_dead)
    with catalogue_of(*(module.CHECK for module in modules), leak_check(max_rows=3)):
        yield


@pytest.fixture
def pushes(house):
    house.go(0, "09:00")
    return async_mock_service(house.hass, "notify", "me")


async def later(house, seconds):
    await house.settle()
    house.wait(seconds)
    async_fire_time_changed(house.hass)
    await house.settle()


async def rows(house, which="findings"):
    await house.settle()
    return (await house.service("list_findings"))[which]


async def titles(house):
    return [row["title"] for row in await rows(house)]


async def fix(house):
    (row,) = await rows(house)
    await house.ws("findings/end", finding_id=row["id"], ending="fixed")


@pytest.mark.parametrize(
    ("config", "action", "entity_id"),
    [
        ({"script": {"pump": {"sequence": STOP}}}, "script.turn_on", "script.pump"),
        (
            {"automation": {"id": "p", "alias": "Pump", "triggers": [], "actions": STOP}},
            "automation.trigger",
            "automation.pump",
        ),
    ],
)
async def test_a_fixed_rule_is_reported_when_it_fails_again(
    house, pushes, config, action, entity_id
):
    assert await async_setup_component(house.hass, next(iter(config)), config)
    await house.call(action, entity_id=entity_id)
    await house.add_brain(notify_service="notify.me")
    for count, wait in ((2, MINUTE), (3, 2 * DAY)):
        await fix(house)
        await later(house, wait)
        await house.restart_brain()
        assert await rows(house) == []
        await house.call(action, entity_id=entity_id)
        assert (len(await rows(house)), len(pushes)) == (1, count)


async def test_a_fixed_battery_is_reported_after_a_day_or_when_it_falls(house):
    report(house, "remote", state="9", **BATTERY)
    await house.add_brain(checks_interval_hours=0)
    await fix(house)
    await later(house, DAY - MINUTE)
    await house.restart_brain()
    assert await rows(house) == []
    await later(house, 2 * MINUTE)
    await fix(house)
    report(house, "remote", state="10", **BATTERY)
    assert await rows(house) == []
    report(house, "remote", state="7", **BATTERY)
    assert len(await rows(house)) == 1


@pytest.mark.parametrize(
    ("domain", "up", "down"), [("zwave_js", "alive", "dead"), ("zha", "on", "unavailable")]
)
async def test_six_flapping_devices_make_one_finding_and_few_pushes(
    house, pushes, domain, up, down
):
    network = Integration(house.hass, domain)
    for n in range(6):
        network.entity(f"sensor.n{n}", up, network.device(f"N{n}"), None, f"1.{n}.node_status")
    report(house, "n5", state=down)
    await house.add_brain(notify_service="notify.me")
    for turn in range(36):
        report(house, f"n{turn % 6}", state=down)
        report(house, f"n{(turn - 1) % 6}", state=up)
        await later(house, 10 * MINUTE)
    await house.restart_brain()
    (row,) = await rows(house)
    assert ("flapping" in row["title"], row["count"]) == (True, 6)
    assert 1 <= len(pushes) <= 5
    await later(house, 2 * HOUR)
    assert ("Z-Wave has marked N5 as dead" in await titles(house)) is (down == "dead")
    report(house, "n5", state=up)
    await later(house, DAY)
    assert await rows(house) == []


async def test_reloads_and_a_reading_that_comes_and_goes_are_no_flapping_device(house):
    acme = Integration(house.hass)
    oven = acme.device("Oven")
    for name in ("power", "time_left"):
        acme.entity(f"sensor.{name}", "1", oven)
    await house.add_brain()
    for _ in range(8):
        report(house, "time_left", state="unavailable")
        report(house, "power", state="unavailable", restored=True)
        report(house, "power", "time_left", state="1")
    await run_pass(house)
    assert await rows(house) == []


async def test_a_fault_that_comes_and_goes_keeps_one_row_until_it_is_steady(house, pushes):
    report(house, "hall", state="85", **AIR)
    await house.add_brain(notify_service="notify.me", notify_min_severity="warning")
    (plain,) = await titles(house)
    for state in ("20", "85") * 6 + ("20",):
        report(house, "hall", state=state, **AIR)
        await later(house, 20 * MINUTE)
    assert (await titles(house), len(pushes)) == ([f"{plain} (flapping)"], 1)
    await later(house, 2 * HOUR)
    assert await rows(house) == []


async def test_what_came_back_and_stays_is_pushed_in_the_end(house, pushes):
    report(house, "sink")
    await house.add_brain(notify_service="notify.me", notify_min_severity="warning")
    for state in ("dry", "wet"):
        report(house, "sink", state=state)
        await run_pass(house)
    assert (len(await rows(house)), len(pushes)) == (1, 1)
    await later(house, 6 * HOUR + 1)
    assert len(pushes) == 2


async def test_a_snooze_outlasts_a_summary_its_shorter_snooze_and_a_clearing(house):
    report(house, "sink")
    await house.add_brain()
    (row,) = await rows(house)
    snoozed = await house.ws("findings/snooze", finding_id=row["id"], hours=30 * 24)
    report(house, "a", "b", "c")
    await run_pass(house)
    (summary,) = await rows(house)
    for hours in (1, 0):
        await house.ws("findings/snooze", finding_id=summary["id"], hours=hours)
    report(house, "a", "b", "c", state="dry")
    assert (await rows(house), await rows(house, "snoozed")) == ([], [snoozed])
    events = async_capture_events(house.hass, "brain_finding")
    for state in ("dry", "wet"):
        report(house, "sink", state=state)
        await later(house, 2 * HOUR)
        await house.restart_brain()
    (back,) = await rows(house, "snoozed")
    assert (back["snoozed_until"], events) == (snoozed["snoozed_until"], [])
    await house.ws("findings/snooze", finding_id=row["id"], hours=0)
    await run_pass(house)
    assert len(await rows(house)) == 1


async def test_a_snooze_does_not_cover_the_next_occasion_of_what_recurs(house):
    with catalogue_of(leak_check(recurs=True)):
        report(house, "sink")
        await house.add_brain()
        await house.ws("findings/snooze", finding_id=(await rows(house))[0]["id"])
        for away, listed in ((MINUTE, 0), (2 * HOUR, 1)):
            report(house, "sink", state="dry")
            await later(house, away)
            report(house, "sink")
            assert len(await rows(house)) == listed


async def test_a_changed_battery_clears_beside_a_live_sensor_and_after_jitter(house):
    report(house, "hall", state="85", **AIR)
    report(house, "remote", "lock", state="9", **BATTERY)
    await house.add_brain()
    for step in range(20):
        report(house, "hall", state=str(85 + step % 3), **AIR)
        report(house, "lock", state=str(9 + step % 2), **BATTERY)
        await later(house, 20)
    for name, left in (("remote", 2), ("lock", 1)):
        report(house, name, state="100", **BATTERY)
        assert len(await rows(house)) == left
