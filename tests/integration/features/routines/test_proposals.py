"""A habit's whole life on the list, through the public surface."""

import asyncio
from datetime import timedelta
import errno
from unittest.mock import patch

from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util
from homeassistant.util import yaml
import pytest
from pytest_homeassistant_custom_component.common import (
    async_capture_events,
    async_fire_time_changed,
)

from custom_components.brain.features.routines import workflow
from tests.support.household import CommandError, weekdays

LAMP = "light.hall_lamp"
BEFORE = "# Mine, with an é\n- id: a\n  alias: Mine\n  triggers: []\n  actions: []\n".encode()


@pytest.fixture
async def offered(house):
    """Return the proposal that eight weekday evenings earn."""
    house.automations.write_bytes(BEFORE)
    await house.load("automation")
    house.lamp = await house.device(LAMP)
    await house.keep_habit(house.lamp, days=weekdays(0, 9))
    await house.add_brain()
    (proposal,) = await house.proposals()
    return proposal


async def answer(house, verb, proposal, **fields):
    return await house.ws(f"proposals/{verb}", proposal_id=proposal["id"], **fields)


async def test_the_first_pass_offers_the_habit_with_its_evidence(house, offered):
    assert offered["title"] == "Turn Hall lamp on at 18:36 on weekdays"
    assert offered["evidence"] == (
        "You turned Hall lamp on at about 18:40 on 8 of the last 8 weekdays, "
        "give or take 3 minutes. In that time it would have saved 8 of your 8 presses "
        "to switch on, and never been wrong. Expect it to save about 5 presses a week."
    )
    assert (offered["producer"], offered["status"]) == ("routine", "proposed")
    assert yaml.parse_yaml(offered["yaml"]) == [offered["config"]]
    assert offered["replay"]["count"] == 8
    assert offered["replay"]["firings"][0] == "2026-06-01T18:36:00-07:00"
    days = {day["date"]: day for day in offered["strip"]["days"]}
    assert sum(day["matched"] for day in days.values()) == 8
    assert days["2026-06-06"]["kind"] == "off_day"
    assert days["2026-06-01"]["presses"][0]["offset"] == 0.7
    assert days["2026-06-01"]["firings"][0]["verdict"] == "agreed"
    assert house.hass.states.get("sensor.brain_proposals").state == "1"
    assert house.automations.read_bytes() == BEFORE


async def test_a_card_keeps_its_id_and_is_announced_once(house):
    events = async_capture_events(house.hass, "brain_proposal")
    lamp = await house.device(LAMP)
    await house.keep_habit(lamp, days=weekdays(0, 9))
    await house.add_brain()
    await house.keep_habit(lamp, days=[10])
    await house.run_checks()
    await house.restart_brain()
    (proposal,) = await house.proposals()
    assert "9 of the last 9" in proposal["evidence"]
    assert [event.data["id"] for event in events] == [proposal["id"]]


async def test_a_card_survives_a_start_at_which_its_lamp_is_late(house, offered):
    await house.lamp.async_remove()
    assert house.hass.states.get(LAMP).attributes["restored"]
    await house.restart_brain()
    assert [p["id"] for p in await house.proposals()] == [offered["id"]]


async def test_accept_writes_a_running_automation_and_undo_takes_it_back(house, offered):
    edit = await answer(house, "accept", offered)
    (entity_id,) = edit["entity_ids"]
    assert house.automations.read_bytes() == BEFORE + offered["yaml"].encode()
    assert house.hass.states.get(entity_id).state == "on"
    house.go(10, "18:40", 1)
    async_fire_time_changed(house.hass)
    await house.settle()
    assert house.lamp.is_on
    await house.restart_brain()
    assert await house.proposals() == []
    (settled,) = (await house.ws("diagnostics"))["answers"]
    assert (settled["automation_ids"], settled["entity_ids"]) == (
        [offered["config"]["id"]],
        [entity_id],
    )

    assert (await house.service("undo"))["edit_id"] == edit["edit_id"]
    assert house.automations.read_bytes() == BEFORE
    assert house.hass.states.get(entity_id) is None
    assert [p["id"] for p in await house.proposals()] == [offered["id"]]
    assert (await house.ws("diagnostics"))["answers"] == []
    assert [e["undone"] for e in (await house.service("list_edits"))["edits"]] == [True]
    with pytest.raises(ServiceValidationError, match="no edit left"):
        await house.service("undo")

    await answer(house, "accept", offered)
    assert await house.proposals() == []


async def test_two_presses_at_once_apply_it_once(house, offered):
    results = await asyncio.gather(
        answer(house, "accept", offered), answer(house, "accept", offered), return_exceptions=True
    )
    assert sorted(getattr(result, "code", "ok") for result in results) == ["not_found", "ok"]
    assert house.automations.read_bytes() == BEFORE + offered["yaml"].encode()


async def test_a_refused_accept_leaves_the_proposal_as_it_was(house, offered):
    trial = await answer(house, "trial", offered)
    full = OSError(errno.ENOSPC, "No space left on device")
    with patch("os.fsync", side_effect=full), pytest.raises(CommandError) as refusal:
        await answer(house, "accept", offered)
    assert refusal.value.code == "refused"
    assert await house.proposals() == [trial]
    assert (await house.ws("diagnostics"))["answers"] == []
    assert house.automations.read_bytes() == BEFORE
    await answer(house, "accept", offered)


@pytest.mark.parametrize("undone", [False, True])
async def test_a_crash_before_the_list_was_saved_is_mended_from_the_journal(house, offered, undone):
    if undone:
        await answer(house, "accept", offered)
    stale = house.stored("proposals").read_bytes()
    await (house.service("undo") if undone else answer(house, "accept", offered))
    await house.stop_brain()
    house.stored("proposals").write_bytes(stale)
    await house.start_brain()
    assert [p["id"] for p in await house.proposals()] == [offered["id"]] * undone
    assert len((await house.ws("diagnostics"))["answers"]) == (not undone)


async def test_a_trial_grades_each_firing_and_then_waits_for_an_answer(house, offered):
    calls = async_capture_events(house.hass, "call_service")
    trial = (await answer(house, "trial", offered))["trial"]
    assert (trial["agreed"], trial["reason"], calls) == (0, None, [])
    house.wait(3600)
    await house.run_checks()
    assert "would have changed nothing yet" in (await house.proposals())[0]["trial"]["reason"]

    await house.keep_habit(house.lamp, days=[10, 11])
    house.go(14, "12:00")
    house.lamp.report(True)
    house.go(14, "18:30")
    await house.press("light.turn_off", LAMP)
    house.go(15, "18:42")
    await house.restart_brain()
    report = (await house.proposals())[0]["trial"]
    assert [report[key] for key in ("agreed", "nothing", "opposite", "pending")] == [2, 0, 1, 1]
    assert (await answer(house, "trial", offered))["trial"]["started"] == trial["started"]

    house.go(40, "12:00")
    await house.call("recorder.purge", keep_days=1)
    await house.run_checks()
    (proposal,) = await house.proposals()
    assert (proposal["status"], proposal["config"]) == ("trialling", offered["config"])
    assert proposal["trial"]["finished"]
    assert proposal["trial"]["summary"] == (
        "It would have saved you 2 presses, and been wrong 3 times. You did the opposite once."
    )
    assert house.automations.read_bytes() == BEFORE


async def test_an_undone_trial_comes_back_as_a_proposal(house, offered):
    await answer(house, "trial", offered)
    await house.ws("undo", edit_id=(await answer(house, "accept", offered))["edit_id"])
    assert [(p["status"], p["trial"]) for p in await house.proposals()] == [("proposed", None)]


async def test_a_declined_habit_stays_declined_when_it_drifts(house, offered):
    note = "Night shifts {{ 1 + 1 }} <b>"
    await answer(house, "decline", offered, note=f" {note} ")
    await house.keep_habit(house.lamp, days=weekdays(10, 32), clock="18:55")
    await house.restart_brain()
    listing = await house.service("list_proposals")
    assert listing["proposals"] == []
    assert listing["status"]["near_misses"][0]["reason"] == "You declined this."
    assert (await house.ws("diagnostics"))["answers"][0]["note"] == note


async def test_a_note_that_is_too_long_is_refused_whole(house, offered):
    with pytest.raises(CommandError, match="501 characters"):
        await answer(house, "decline", offered, note="x" * 501)
    assert await house.proposals() == [offered]


async def test_lapsed_evidence_withdraws_a_waiting_card(house, offered):
    house.go(21, "12:00")
    assert (await house.run_checks())["proposals"] == 0
    with pytest.raises(CommandError) as error:
        await answer(house, "accept", offered)
    assert error.value.code == "not_found"


async def test_an_accepted_evening_leaves_the_morning_free(house, offered):
    await answer(house, "accept", offered)
    await house.keep_habit(house.lamp, days=weekdays(10, 21), clock="07:10")
    await house.run_checks()
    assert [p["title"][:26] for p in await house.proposals()] == ["Turn Hall lamp on at 07:06"]


async def test_three_wait_at_once_and_answers_make_room(house):
    await house.load("automation")
    lamps = [await house.device(f"light.lamp_{i}") for i in range(7)]
    await house.keep_habit(*lamps, days=weekdays(0, 9))
    await house.add_brain(protected_entities=["light.lamp_0"])
    first, second, third = await house.proposals()
    await answer(house, "trial", first)
    await answer(house, "decline", second)
    edit = await answer(house, "accept", third)
    await house.run_checks()
    listed = await house.proposals()
    assert [p["entity_ids"][0][-1] for p in listed] == ["1", "4", "5", "6"]
    await house.ws("undo", edit_id=edit["edit_id"])
    assert [p["entity_ids"][0][-1] for p in await house.proposals()] == ["3", "1", "4", "5"]
    assert (await house.ws("proposals/list"))["status"]["queued"] == [listed[3]["title"]]

    await answer(house, "stop_trial", first)
    after = await house.ws("proposals/list")
    assert [p["entity_ids"][0][-1] for p in after["proposals"]] == ["3", "1", "4"]
    assert after["status"]["queued"] == [card["title"] for card in listed[2:]]


async def test_a_stopped_trial_is_no_answer_and_can_begin_again(house, offered):
    first = await answer(house, "trial", offered)
    assert await answer(house, "stop_trial", offered) == offered
    house.wait(3600)
    await house.restart_brain()
    assert [(p["id"], p["trial"]) for p in await house.proposals()] == [(offered["id"], None)]
    assert (await house.ws("diagnostics"))["answers"] == []
    again = await answer(house, "trial", offered)
    assert again["trial"]["started"] > first["trial"]["started"]


async def test_the_revision_outlasts_new_evidence_a_restart_and_a_trial(house, offered):
    house.go(12, "12:00")
    await house.restart_brain()
    (measured,) = await house.proposals()
    assert measured["config"]["description"] != offered["config"]["description"]
    await answer(house, "trial", offered)
    await house.restart_brain()
    await answer(house, "accept", offered, revision=offered["revision"])
    assert house.automations.read_bytes() == BEFORE + measured["yaml"].encode()


async def test_a_card_whose_time_has_moved_is_refused_at_its_old_revision(house, offered):
    await house.keep_habit(house.lamp, days=weekdays(10, 24), clock="18:32")
    await house.run_checks()
    (moved,) = await house.proposals()
    assert moved["config"]["triggers"] != offered["config"]["triggers"]
    with pytest.raises(CommandError, match="changed since you read it"):
        await answer(house, "accept", offered, revision=offered["revision"])
    assert house.automations.read_bytes() == BEFORE
    await answer(house, "accept", offered, revision=moved["revision"])
    assert house.automations.read_bytes() == BEFORE + moved["yaml"].encode()


async def test_protection_added_later_ends_a_trial(house, offered):
    await answer(house, "trial", offered)
    house.hass.config_entries.async_update_entry(
        house.entry, options={"protected_entities": ["light.hall_*"]}
    )
    await house.restart_brain()
    listed = await house.ws("proposals/list")
    assert listed["proposals"] == []
    assert "which you have protected" in str(listed)
    with pytest.raises(CommandError):
        await answer(house, "accept", offered)
    assert house.automations.read_bytes() == BEFORE


async def test_nine_declines_in_ten_pause_the_producer_until_it_is_resumed(house):
    await house.load("automation")
    lamps = [await house.device(f"light.lamp_{i}") for i in range(11)]
    await house.keep_habit(*lamps, days=weekdays(0, 7))
    await house.add_brain()
    for verb in ["accept", *["decline"] * 8]:
        await answer(house, verb, (await house.proposals())[0])
        await house.run_checks()
    assert not (await house.ws("diagnostics"))["scorecard"][0]["paused"]
    await answer(house, "decline", (await house.proposals())[0])
    await answer(house, "decline", (await house.proposals())[0])
    await house.keep_habit(await house.device("light.new"), days=weekdays(8, 18))
    await house.restart_brain()
    listing = await house.service("list_proposals")
    assert listing["proposals"] == []
    assert "stopped proposing" in listing["status"]["explanation"][0]
    score = (await house.ws("diagnostics"))["scorecard"][0]
    assert (score["accepted"], score["declined"], score["paused"]) == (1, 10, True)

    await house.ws("scorecard/resume", producer="routine")
    await house.restart_brain()
    assert [p["entity_ids"] for p in await house.proposals()] == [["light.new"]]


async def test_a_sunset_rule_lighting_the_porch_is_no_habit(house):
    house.automations.write_text(
        "- {alias: Dusk, triggers: {trigger: sun, event: sunset},"
        " actions: {action: light.turn_on, entity_id: light.porch}}\n"
    )
    porch = await house.device("light.porch")
    await house.load("automation")
    for day in range(10):
        house.go(day, "20:30")
        async_fire_time_changed(house.hass)
        await house.settle()
        house.wait(3600)
        porch.report(False)
    await house.add_brain()
    assert await house.proposals() == []
    causes = (await house.ws("diagnostics"))["ledger"]["causes"]
    assert {row["cause"]: row["count"] for row in causes}["automation"] == 10


async def test_a_habit_that_a_rule_already_serves_is_offered_once_the_rule_is_off(house):
    house.automations.write_text(
        "- {alias: Door, triggers: {trigger: event, event_type: door},"
        f" actions: {{action: light.turn_on, entity_id: {LAMP}}}}}\n"
    )
    await house.load("automation")
    await house.keep_habit(await house.device(LAMP), days=weekdays(0, 9))
    await house.add_brain()
    (miss,) = (await house.service("list_proposals"))["status"]["near_misses"]
    assert miss["reason"] == "The automation “Door” already does this."
    await house.call("automation.turn_off", entity_id="automation.door")
    assert (await house.run_checks())["proposals"] == 1


async def test_an_empty_list_says_what_was_seen_and_what_would_help(house):
    lamp, wall = await house.device(LAMP), await house.device("light.stairs")
    for day in range(4):
        for step in range(8):
            house.go(day, "08:00", 1000 * step)
            wall.report(step % 2 == 0)
        await house.keep_habit(lamp, days=[day])
    await house.add_brain()
    status = (await house.service("list_proposals"))["status"]
    assert "saw 40 changes, 4 of them made by hand" in status["explanation"][0]
    assert "36 changes came with no cause" in status["explanation"][1]
    assert "4 of 6 days" in status["near_misses"][0]["reason"]


async def test_a_pass_runs_on_the_interval(house):
    lamp = await house.device(LAMP)
    await house.add_brain(checks_interval_hours=2)
    await house.keep_habit(lamp, days=weekdays(0, 9))
    async_fire_time_changed(house.hass, dt_util.utcnow() + timedelta(hours=2))
    await house.settle()
    assert len(await house.proposals()) == 1


async def test_a_name_with_template_markers_stays_text(house):
    await house.load("automation")
    name = "Lamp {{ 1 }}: 'a' #b {x}"
    await house.keep_habit(await house.device(LAMP, name=name), days=weekdays(0, 9))
    await house.add_brain()
    edit = await answer(house, "accept", (await house.proposals())[0])
    assert house.hass.states.get(edit["entity_ids"][0]).name.startswith(f"Turn {name} on")


async def test_the_queue_is_cut_short_and_an_emptied_list_says_that_there_is_one(
    house, monkeypatch
):
    monkeypatch.setattr(workflow, "_MOST_FREE", 4)
    lamps = [await house.device(f"light.lamp_{i}") for i in range(6)]
    await house.keep_habit(*lamps, days=weekdays(0, 9))
    await house.add_brain()
    for card in await house.proposals():
        await answer(house, "decline", card)
    listed = await house.ws("proposals/list")
    assert (listed["proposals"], len(listed["status"]["queued"])) == ([], 1)
    assert "More routines are ready. Look again to see them." in str(listed["status"])
