"""What happens around brAIn: to the recorder, to the clock, to names, and to brAIn itself."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager
import gc
import json
from unittest.mock import patch

from homeassistant.components import conversation, frontend
from homeassistant.components.recorder import get_instance
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent
from homeassistant.helpers.dispatcher import DATA_DISPATCHER
from homeassistant.setup import async_setup_component
import pytest

from custom_components.brain.base.status import BrainStatus
from custom_components.brain.history import recording
from custom_components.brain.history.tracks.store import CueStore
from tests.support.household import weekdays

LAMP, STAIRS = "light.lamp", "light.stairs"
BATTERY = {"device_class": "battery", "unit_of_measurement": "%"}
FORTNIGHT = weekdays(0, 9)


@pytest.fixture
async def lamp(house):
    await house.load("automation")
    lamp = await house.device(LAMP)
    await house.keep_habit(lamp, days=FORTNIGHT)
    return lamp


async def explanation(house):
    return " ".join((await house.service("list_proposals"))["status"]["explanation"])


async def only_card(house):
    (card,) = await house.proposals()
    return card


async def purge(house):
    house.wait(60)
    await house.call("recorder.purge", keep_days=0)
    await house.recorded()
    await house.recorded()


def register(house, entity_id, state, attributes):
    domain, name = entity_id.split(".")
    er.async_get(house.hass).async_get_or_create(domain, "acme", name, suggested_object_id=name)
    house.hass.states.async_set(entity_id, state, attributes)


async def rename(house, *pairs):
    """Change ids in one burst, as renaming a device does."""
    hass = house.hass
    for old, new in pairs:
        entry = er.async_get(hass).async_update_entity(old, new_entity_id=new)
        if entry.platform == "acme":
            state = hass.states.get(old)
            hass.states.async_remove(old)
            hass.states.async_set(new, state.state, state.attributes)
        await asyncio.sleep(0)
    await house.settle()


@asynccontextmanager
async def locked(house):
    """Lock the database as a backup does. The frozen clock would never end brAIn's wait."""
    await house.recorded()
    recorder = get_instance(house.hass)
    assert await recorder.lock_database()
    try:
        with patch.object(recording, "COMMIT_WAIT_SECONDS", 0):
            yield
    finally:
        assert recorder.unlock_database()


async def test_a_database_that_is_locked_at_the_first_pass(house, lamp):
    await house.add_brain()
    await house.stop_brain()
    for name in ("ledger", "proposals"):
        house.stored(name).unlink()
    async with locked(house):
        assert await house.hass.config_entries.async_setup(house.entry.entry_id)
        await house.settle()
        said = await explanation(house)
        assert "could not read the recorder's history. The recorder is too busy" in said
        assert "has seen no" not in said
    await house.run_checks()
    assert (await only_card(house))["replay"]["count"] == len(FORTNIGHT)
    assert (await house.ws("diagnostics"))["problems"] == []


async def test_a_locked_database_takes_no_card_trial_or_finding_away(house, lamp):
    register(house, "sensor.gone", "unavailable", {})
    await house.add_brain()
    await house.ws("proposals/trial", proposal_id=(await only_card(house))["id"])
    await house.keep_habit(lamp, days=weekdays(10, 17))
    await house.run_checks()
    card, findings = await only_card(house), (await house.service("list_findings"))["findings"]
    assert (card["trial"]["agreed"], len(findings) > 0) == (5, True)

    async with locked(house):
        await house.service("run_checks")
        assert (await only_card(house))["trial"] == card["trial"]
        assert "too busy" in (await only_card(house))["replay"]["reason"]
        assert (await house.service("list_findings"))["findings"] == findings
        assert "too busy" in await explanation(house)
    await house.run_checks()
    assert (await only_card(house), await explanation(house)) == (card, "")


async def test_a_purge_costs_nothing_that_brain_had_read(house, lamp):
    await house.add_brain()
    card = await only_card(house)
    await purge(house)
    await house.restart_brain()
    kept = await only_card(house)
    assert (kept["id"], kept["evidence"]) == (card["id"], card["evidence"])
    assert kept["replay"]["reason"]
    await house.keep_habit(lamp, days=[10, 11])
    await house.run_checks()
    assert (await only_card(house))["replay"]["count"] >= 1


async def test_days_that_were_purged_unread_are_a_gap_and_not_a_habit_given_up(house, lamp):
    await house.add_brain()
    await house.stop_brain()
    await house.keep_habit(lamp, days=weekdays(10, 18))
    await purge(house)
    await house.start_brain()
    assert "8 of the last 8 weekdays" in (await only_card(house))["evidence"]
    assert len((await house.ws("diagnostics"))["ledger"]["gaps"]) == 1


async def test_a_database_purged_before_the_install_is_not_a_quiet_fortnight(house, lamp):
    await purge(house)
    await house.add_brain()
    assert (await explanation(house)).startswith("In less than a day of history")


@pytest.mark.parametrize("recorder_config", [{"exclude": {"domains": ["light"]}}])
async def test_an_empty_list_names_the_recorders_exclusions(house, lamp):
    await house.add_brain()
    assert f"leaves out one entity that brAIn would watch, {LAMP}" in await explanation(house)
    await house.keep_habit(lamp, days=weekdays(14, 21))
    await rename(house, (LAMP, STAIRS))
    await house.run_checks()
    assert await house.proposals() == []
    assert STAIRS in await explanation(house)


async def test_a_corrected_time_zone_moves_cards_and_declines_with_the_past(house):
    await house.load("automation")
    lamps = [await house.device(f"light.lamp_{number}") for number in range(4)]
    await house.keep_habit(*lamps, days=FORTNIGHT)
    await house.add_brain()
    declined, accepted, _ = await house.proposals()
    await house.ws("proposals/decline", proposal_id=declined["id"])
    await house.ws("proposals/accept", proposal_id=accepted["id"])
    await house.run_checks()
    before, written = await house.proposals(), house.automations.read_text()
    await house.ws("proposals/trial", proposal_id=before[0]["id"])

    await house.hass.config.async_update(time_zone="America/New_York")
    await house.settle()

    def times(cards, later=0):
        at = {card["id"]: card["config"]["triggers"][0]["at"] for card in cards}
        return {name: (int(time[:2]) + later, time[2:]) for name, time in at.items()}

    after = await house.proposals()
    assert times(after) == times(before, later=3)
    assert {card["status"] for card in after} == {"proposed"}
    assert house.automations.read_text() == written


async def test_a_decline_holds_for_someone_who_moves_house_and_keeps_their_hours(house, lamp):
    await house.add_brain()
    await house.ws("proposals/decline", proposal_id=(await only_card(house))["id"])
    await house.stop_brain()
    await house.hass.config.async_update(time_zone="America/New_York")
    await house.start_brain()
    await house.keep_habit(lamp, days=weekdays(14, 46))
    await house.run_checks()
    listed = await house.ws("proposals/list")
    assert listed["proposals"] == []
    assert listed["status"]["near_misses"][0]["reason"] == "You declined this."


async def test_what_is_held_by_the_hour_is_measured_again_in_a_new_time_zone(house):
    for day in range(8):
        for clock, state in (("20:00", "on"), ("21:00", "off")):
            house.go(day, clock)
            house.hass.states.async_set("binary_sensor.door", state, {"device_class": "door"})
    await house.add_brain()

    def open_hour():
        (tally,) = json.loads(house.stored("measures").read_text())["data"]["closures"].values()
        return tally["open"].index(max(tally["open"]))

    assert open_hour() == 20
    await house.hass.config.async_update(time_zone="America/New_York")
    await house.settle()
    assert open_hour() == 23


async def test_a_card_and_its_trial_follow_a_rename_and_write_the_new_id(house, lamp):
    await house.add_brain()
    card = await only_card(house)
    await house.ws("proposals/trial", proposal_id=card["id"])
    await house.keep_habit(lamp, days=[10])
    await rename(house, (LAMP, STAIRS))
    assert LAMP not in json.dumps(await only_card(house))

    await house.keep_habit(lamp, days=[11])
    await house.restart_brain()
    kept = await only_card(house)
    assert (kept["id"], kept["trial"]["agreed"]) == (card["id"], 2)
    assert "10 of the last 10 weekdays" in kept["evidence"]
    await house.ws("proposals/accept", proposal_id=card["id"])
    assert STAIRS in house.automations.read_text()


async def test_a_decline_stays_with_its_lamp_when_two_swap_ids(house):
    lamps = [await house.device(name) for name in (LAMP, STAIRS)]
    await house.keep_habit(*lamps, days=FORTNIGHT)
    await house.add_brain()
    (card,) = [card for card in await house.proposals() if LAMP in json.dumps(card["config"])]
    await house.ws("proposals/decline", proposal_id=card["id"], note=LAMP)
    other = await only_card(house)
    await rename(house, (LAMP, "light.spare"), (STAIRS, LAMP), ("light.spare", STAIRS))
    await house.run_checks()
    kept = await only_card(house)
    assert (kept["id"], kept["evidence"]) == (other["id"], other["evidence"])
    assert kept["config"]["actions"][0]["target"] == {"entity_id": LAMP}
    assert (await house.ws("diagnostics"))["answers"][0]["note"] == LAMP


async def test_an_undone_card_comes_back_with_the_id_that_its_lamp_has_now(house, lamp):
    await house.add_brain()
    card = await only_card(house)
    edit = await house.ws("proposals/accept", proposal_id=card["id"])
    await rename(house, (LAMP, "light.spare"), ("light.spare", STAIRS))
    await house.restart_brain()
    await house.ws("undo", edit_id=edit["edit_id"])
    back = await only_card(house)
    assert (back["id"], back["entity_ids"]) == (card["id"], [STAIRS])
    assert LAMP not in json.dumps(back)
    await house.ws("proposals/accept", proposal_id=card["id"])
    assert STAIRS in house.automations.read_text()


async def test_a_written_automation_is_left_alone_and_its_old_id_reported(house, lamp):
    await house.add_brain()
    await house.ws("proposals/accept", proposal_id=(await only_card(house))["id"])
    await house.run_checks()
    written = house.automations.read_text()
    await rename(house, (LAMP, STAIRS))
    await house.run_checks()
    assert (house.automations.read_text(), await house.proposals()) == (written, [])
    findings = (await house.service("list_findings"))["findings"]
    assert any(f"It was renamed: use {STAIRS}" in row["detail"] for row in findings)


@pytest.mark.parametrize(("verb", "offered"), [("accept", 1), ("decline", 0)])
async def test_a_renamed_detector_updates_a_written_playbook_only(house, verb, offered):
    await house.load("automation")
    register(house, "binary_sensor.smoke", "off", {"device_class": "smoke"})
    await house.add_brain()
    await house.ws(f"proposals/{verb}", proposal_id=(await only_card(house))["id"])
    await rename(house, ("binary_sensor.smoke", "binary_sensor.fire"))
    await house.run_checks()
    diffs = [card["diff"] for card in await house.proposals()]
    assert ["binary_sensor.fire" in diff for diff in diffs] == [True] * offered


async def test_options_cues_and_findings_follow_a_burst_of_renames(house, lamp):
    names = ("binary_sensor.door", "sensor.a_battery", "sensor.b_battery", "sensor.outdoors")
    register(house, names[0], "off", {"device_class": "door"})
    register(house, names[1], "5", BATTERY)
    register(house, names[2], "5", BATTERY)
    register(house, names[3], "12", {})
    house.wait(60)
    house.hass.states.async_set(names[0], "on", {"device_class": "door"})
    house.wait(60)
    await house.add_brain(hand_operated_entities=[LAMP], outdoor_temperature_entity=names[3])
    rows = (await house.service("list_findings"))["findings"]
    wrong, snoozed = (row for row in rows if row["check"] == "devices.battery_low")
    await house.ws("findings/end", finding_id=wrong["id"], ending="wrong")
    await house.ws("findings/snooze", finding_id=snoozed["id"])
    cards = [card["id"] for card in await house.proposals()]
    await purge(house)

    await rename(house, (LAMP, STAIRS), *((name, f"{name}_new") for name in names))
    assert house.brain.options.hand_operated_entities == (STAIRS,)
    assert house.brain.options.outdoor_temperature_entity == "sensor.outdoors_new"
    assert [card["id"] for card in await house.proposals()] == cards
    saved = CueStore(house.hass)
    await saved.async_load()
    assert {name: list(track.states[:2]) for name, track in saved.tracks.items()} == {
        "binary_sensor.door_new": ["off", "on"]
    }
    listed = await house.service("list_findings")
    assert "devices.battery_low" not in {row["check"] for row in listed["findings"]}
    assert [row["subjects"] for row in listed["snoozed"]] == [[f"{snoozed['subjects'][0]}_new"]]
    (settled,) = house.brain.findings._store.data.settled
    assert settled.entity_ids == (f"{wrong['subjects'][0]}_new",)


async def test_a_rename_does_not_lift_protection(house, lamp):
    await house.add_brain(protected_entities=["light.lam*"])
    await rename(house, (LAMP, STAIRS))
    await house.run_checks()
    assert house.entry.options["protected_entities"] == ["light.lam*", STAIRS]
    listed = await house.ws("proposals/list")
    assert listed["proposals"] == []
    assert "protected" in listed["status"]["near_misses"][0]["reason"]


def held(hass):
    """Count all that a set-up can leave behind."""
    timers = (timer for timer in hass.loop._scheduled if not timer.cancelled())
    # Core's own delayed saves come and go.
    saves = "_async_schedule_callback_delayed_write"
    return {
        "listeners": hass.bus.async_listeners(),
        "signals": {name: len(to) for name, to in hass.data[DATA_DISPATCHER].items() if to},
        "tasks": len(asyncio.all_tasks()),
        "timers": sum(saves not in repr(timer) for timer in timers),
        "intents": Counter(handler.intent_type for handler in intent.async_get(hass)),
        "sentences": len(conversation.get_agent_manager(hass)._trigger_callbacks),
        "panels": set(hass.data[frontend.DATA_PANELS]),
        "services": set(hass.services.async_services_for_domain("brain")),
    }


@pytest.mark.slow
async def test_a_hundred_reloads_leak_nothing(house, lamp):
    hass = house.hass
    assert await async_setup_component(hass, "conversation", {})
    register(house, "sensor.a_battery", "5", BATTERY)
    await house.add_brain(notify_min_severity="warning", analyst_interval_hours=24)
    card = await only_card(house)
    await house.stop_brain()
    await house.settle()
    unloaded = held(hass)
    await house.start_brain()
    loaded = held(hass)
    assert [name for name in loaded if loaded[name] == unloaded[name]] == ["tasks", "services"]

    for number in range(100):
        assert await hass.config_entries.async_reload(house.entry.entry_id)
        # Most come while a pass is under way, each at another point of it.
        for _ in range(number % 10 * 4):
            await hass.async_add_executor_job(int)
        if number % 10 == 9:
            await house.settle()
    assert held(hass) == loaded
    assert (await only_card(house))["id"] == card["id"]

    await house.stop_brain()
    await house.settle()
    assert held(hass) == unloaded
    gc.collect()
    assert sum(type(item) is BrainStatus and item.hass is hass for item in gc.get_objects()) <= 1
