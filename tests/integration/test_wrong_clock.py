"""A wrong clock loses nothing, and counts no time that did not pass."""

import json
import random
from unittest.mock import patch

from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.brain.base.message import Message
from custom_components.brain.const import DAY, HOUR
from tests.support.household import weekdays

LAMP, DOOR, PLUG = "light.lamp", "binary_sensor.door", "switch.plug"
RULES = """
- {id: a, alias: Idle, triggers: {trigger: time, at: '03:00:00'},
   conditions: "{{ false }}", actions: {action: light.turn_off, entity_id: light.spare}}
- {id: b, alias: Resting, initial_state: false, triggers: {trigger: time, at: '04:00:00'},
   actions: {action: light.turn_on, entity_id: light.spare}}
"""
BATTERY = {"device_class": "battery", "unit_of_measurement": "%"}
WRONG = {"1970": None, "months behind": -120 * DAY, "a year ahead": 365 * DAY}


def now():
    return dt_util.utcnow().timestamp()


def set_clock(freezer, moment):
    freezer.move_to(dt_util.utc_from_timestamp(moment))


def wrong_time(name):
    return now() + WRONG[name] if WRONG[name] else 60


def boot(house):
    """Stamp the states anew as a start of Core does, with a plug that has just dropped out."""
    for entity_id, state, attributes in (
        (DOOR, "off", {"device_class": "door"}),
        (PLUG, "unavailable", {}),
    ):
        house.hass.states.async_remove(entity_id)
        house.hass.states.async_set(entity_id, state, attributes)


@pytest.fixture
async def lamp(house):
    """Return a lamp with a card on trial, in a house with a door's past and a snoozed finding."""
    house.automations.write_text(RULES)
    await house.device("light.spare")
    await house.load("automation")
    er.async_get(house.hass).async_get_or_create("switch", "acme", "p", suggested_object_id="plug")
    house.hass.states.async_set(PLUG, "off")
    house.hass.states.async_set("sensor.remote_battery", "5", BATTERY)
    lamp = await house.device(LAMP)
    for day in weekdays(0, 9):
        for clock, state in (("08:00", "on"), ("08:05", "off")):
            house.go(day, clock)
            house.hass.states.async_set(DOOR, state, {"device_class": "door"})
        await house.keep_habit(lamp, days=[day])
    await house.add_brain()
    (card,) = await house.proposals()
    await house.ws("proposals/trial", proposal_id=card["id"])
    for row in (await house.service("list_findings"))["findings"]:
        if row["check"] == "devices.battery_low":
            await house.brain.findings.async_snooze(row["id"], 30 * DAY)
    # From here on, brAIn's files are the only copy.
    house.wait(60)
    await house.call("recorder.purge", keep_days=0)
    await house.recorded()
    await house.run_checks()
    return lamp


async def kept(house):
    """Return all that must be as it was."""
    await house.run_checks()
    findings = await house.service("list_findings")
    opened = house.brain.cues.tracks[DOOR].states
    return {
        "presses": (await house.brain.presses.async_view()).by_hand,
        "opened": list(opened).count("on"),
        "cards": [(c["id"], c["trial"]["finished"]) for c in await house.proposals()],
        "findings": sorted(row["check"] for row in findings["findings"]),
        "snoozed": [row["check"] for row in findings["snoozed"]],
    }


def measures(house):
    return json.loads(house.stored("measures").read_text())["data"]


async def days_seen(house):
    return (await house.ws("diagnostics"))["ledger"]["days_seen"]


@pytest.mark.parametrize("seed", range(3))
async def test_the_clock_moves_back_and_forth_across_restarts(house, lamp, freezer, seed):
    rng, before, seen = random.Random(seed), await kept(house), await days_seen(house)
    assert (before["presses"], before["opened"], len(before["snoozed"])) == (8, 8, 1)
    for name in rng.sample(list(WRONG), len(WRONG)):
        await house.stop_brain()
        true = now() + rng.uniform(60, HOUR)
        set_clock(freezer, wrong_time(name))
        boot(house)
        await house.start_brain()
        house.wait(rng.uniform(600, HOUR))
        assert await kept(house) == before, name
        said = (await house.service("list_proposals"))["status"]["explanation"]
        assert said[0].startswith("The clock says")

        if is_restarted := rng.random() < 0.5:
            await house.stop_brain()
        set_clock(freezer, true + HOUR)
        if is_restarted:
            boot(house)
            await house.start_brain()
        assert await kept(house) == before, name
        house.wait(600)
        await house.restart_brain()
        assert await kept(house) == before, name
    assert await days_seen(house) <= seen + 1


@pytest.mark.parametrize("name", WRONG)
async def test_an_outage_counts_from_the_correction(house, lamp, freezer, name):
    await house.stop_brain()
    true = now() + HOUR
    set_clock(freezer, wrong_time(name))
    boot(house)
    await house.start_brain()
    set_clock(freezer, true)
    await house.run_checks()
    house.wait(2 * DAY)
    await house.run_checks()
    rows = (await house.service("list_findings"))["findings"]
    (row,) = (row for row in rows if row["check"] == "devices.unavailable")
    assert "for at least 2 days" in row["detail"]


async def test_a_start_some_weeks_ahead_trims_nothing_and_is_taken_back(house, lamp, freezer):
    before, learnt = await kept(house), measures(house)
    assert max(learnt["closures"][DOOR]["seen"]) > 0
    assert learnt["batteries"]["sensor.remote_battery"]["points"]
    await house.stop_brain()
    true = now() + HOUR
    house.wait(58 * DAY)
    boot(house)
    await house.start_brain()
    assert not any(check.startswith("automations.") for check in (await kept(house))["findings"])
    await house.stop_brain()
    set_clock(freezer, true)
    await house.start_brain()
    assert await kept(house) == before
    door, battery = learnt["closures"][DOOR], learnt["batteries"]["sensor.remote_battery"]
    after = measures(house)
    assert after["batteries"]["sensor.remote_battery"] == battery
    assert after["closures"][DOOR]["until"] == door["until"]
    assert sum(after["closures"][DOOR]["seen"]) >= 0.95 * sum(door["seen"])
    assert (await house.ws("diagnostics"))["problems"] == []


async def test_after_a_winter_switched_off_it_takes_up_where_it_was(house, lamp):
    before = await kept(house)
    await house.stop_brain()
    house.wait(150 * DAY)
    house.hass.states.async_set("sensor.lock_battery", "4", BATTERY)
    await house.start_brain()
    assert "devices.battery_low" in (await kept(house))["findings"]
    # The purge took the lamp's last row, so the recorder's first one shows no change.
    lamp.report(True)
    house.wait(600)
    await house.press("light.turn_off", LAMP)
    house.wait(4 * DAY)
    after = await kept(house)
    assert (await house.ws("diagnostics"))["problems"] == []
    assert (after["presses"], after["opened"]) == (before["presses"] + 1, before["opened"])
    assert not any(check.startswith("automations.") for check in after["findings"])


async def test_a_recorder_that_went_on_without_brain_vouches_for_the_clock(house, lamp):
    await house.stop_brain()
    await house.keep_habit(lamp, days=range(150, 156))
    await house.start_brain()
    assert (await house.ws("diagnostics"))["problems"] == []
    assert (await kept(house))["presses"] >= 6


async def test_a_clock_that_leaps_while_core_runs_is_not_followed(house, lamp, freezer):
    before, loop = await kept(house), house.hass.loop
    true, time = now(), loop.time
    with patch.object(loop, "time", lambda: time() - 365 * DAY):
        house.wait(365 * DAY)
        assert await kept(house) == before
        set_clock(freezer, true)
    assert await kept(house) == before


async def test_a_ledger_of_the_release_is_enough_to_doubt_a_clock(house, lamp, freezer):
    before = await kept(house)
    await house.stop_brain()
    stored = json.loads(house.stored("ledger").read_text())
    del stored["data"]["watch"]
    house.stored("ledger").write_text(json.dumps(stored))
    house.wait(365 * DAY)
    await house.start_brain()
    assert await kept(house) == before


@pytest.mark.parametrize("name", ["1970", "a year ahead"])
async def test_a_held_notification_and_a_question_wait_for_the_right_time(house, freezer, name):
    phone = async_mock_service(house.hass, "notify", "phone")
    house.hass.states.async_set("sensor.remote_battery", "5", BATTERY)
    house.go(0, "23:30")
    await house.add_brain(notify_service="notify.phone", notify_min_severity="warning")
    asked = await house.brain.guesses.async_ask("spare", Message("sentence_unknown"))
    await house.stop_brain()
    set_clock(freezer, wrong_time(name) + 12 * HOUR)
    await house.start_brain()
    assert (phone, house.brain.guesses.waiting()) == ([], [asked])
    house.go(1, "12:00")
    await house.run_checks()
    await house.settle()
    assert (len(phone), house.brain.guesses.waiting()) == (1, [asked])


async def test_a_script_that_failed_a_year_ahead_clears_with_a_good_run(house, lamp, freezer):
    steps = [{"if": "{{ fails }}", "then": {"stop": "No water", "error": True}}]
    assert await async_setup_component(house.hass, "script", {"script": {"s": {"sequence": steps}}})

    async def is_failing_after(fails):
        house.wait(60)
        await house.hass.services.async_call("script", "s", {"fails": fails})
        await house.settle()
        return "automations.failing" in (await kept(house))["findings"]

    await house.stop_brain()
    true = now() + HOUR
    house.wait(365 * DAY)
    await house.start_brain()
    await is_failing_after(fails=True)
    set_clock(freezer, true)
    assert "automations.failing" in (await kept(house))["findings"]
    assert not await is_failing_after(fails=False)
