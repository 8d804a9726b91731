"""A one-off's whole life, in a real Core."""

import asyncio
from datetime import timedelta
import json
from unittest.mock import patch

from homeassistant.core import CoreState, State, callback
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
import httpx
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.brain.base.errors import UnreadableError
from custom_components.brain.compat import restored_states
from custom_components.brain.const import DAY
from custom_components.brain.diagnostics import async_get_config_entry_diagnostics
from custom_components.brain.features.sentences.understanding import Understanding
from tests.integration.features.analyst.test_analysis import held
from tests.support import messages_api as api
from tests.support.household import CommandError, weekdays
from tests.support.writing import MINE

__all__ = ["held"]

SENTENCE = "Turn on the porch light when the garden gate opens"
BEYOND = "When the guests have gone, make the porch cosy"
GATE = "binary_sensor.garden_gate"
DRAFT = {
    "outcome": "one_off",
    "triggers": json.dumps([{"trigger": "state", "entity_id": GATE, "to": "on"}]),
    "conditions": "[]",
    "actions": json.dumps([{"action": "light.turn_on", "target": {"entity_id": "light.porch"}}]),
    "tell": False,
    "message": "",
    "looked_for": "",
}


def gate(house, state):
    attributes = {"device_class": "door", "friendly_name": "Garden gate"}
    house.hass.states.async_set(GATE, state, attributes)


async def garden(house, content=MINE, **options):
    house.automations.write_bytes(content)
    porch = await house.device("light.porch", name="Porch light")
    gate(house, "off")
    await house.load("automation")
    house.wait(3600)
    await house.add_brain(**options)
    return porch


async def lights_up(house, porch):
    """Open and shut the gate on a dark porch, and tell whether the light came on."""
    porch.report(False)
    for state in ("on", "off"):
        gate(house, state)
        await house.settle()
    return porch.active


async def rows(house):
    return (await house.service("list_proposals"))["one_offs"]


async def ask(house, sentence=SENTENCE):
    await house.recorded()
    queued = await house.service("intent", sentence=sentence)
    await house.settle()
    return queued


async def arm(house, sentence=SENTENCE):
    queued = await ask(house, sentence)
    return await house.ws("proposals/accept", proposal_id=queued["id"])


async def remove(house):
    return await house.ws("one_offs/remove", one_off_id=(await rows(house))[0]["id"])


def sensor(house, name):
    return house.hass.states.get(f"sensor.brain_{name}").state


def saved_state(house, entity_id):
    stored = json.loads((house.folder / ".storage" / "core.restore_state").read_text())["data"]
    return next(s["state"]["state"] for s in stored if s["state"]["entity_id"] == entity_id)


@pytest.mark.parametrize(
    "content", [MINE, b"[]\n", b"\xef\xbb\xbf" + MINE.replace(b"\n", b"\r\n").rstrip()]
)
async def test_it_is_proposed_armed_fired_once_removed_and_asked_again(house, content):
    porch = await garden(house, content)
    for _ in range(2):
        queued = await ask(house)
        assert (queued["status"], queued["sentence"]) == ("queued", SENTENCE)
        (card,) = await house.proposals()
        assert (card["id"], card["producer"]) == (queued["id"], "one_off")
        assert card["one_off"]["sentence"] == card["config"]["alias"] == SENTENCE
        assert "Garden gate" in card["one_off"]["understood"]
        assert card["replay"]["replayable"]
        assert (await rows(house), sensor(house, "proposals")) == ([], "0")
        assert not await lights_up(house, porch)
        assert house.automations.read_bytes() == content

        (entity_id,) = (await house.ws("proposals/accept", proposal_id=card["id"]))["entity_ids"]
        (row,) = await rows(house)
        assert (row["id"], row["status"], row["entity_id"]) == (card["id"], "armed", entity_id)
        assert (await house.proposals(), sensor(house, "one_offs")) == ([], "1")
        assert house.hass.states.get(entity_id).attributes["last_triggered"] is None

        house.wait(60)
        assert await lights_up(house, porch)
        (row,) = await rows(house)
        assert (row["status"], row["note"], sensor(house, "one_offs")) == ("fired", None, "0")
        assert dt_util.parse_datetime(row["fired_at"]) == dt_util.utcnow()
        assert not await lights_up(house, porch)

        await remove(house)
        assert (house.automations.read_bytes(), await rows(house)) == (content, [])
        assert house.hass.states.get(entity_id) is None
        assert er.async_get(house.hass).async_get(entity_id) is None


@pytest.mark.parametrize("fired", [False, True])
async def test_undoing_a_removal_brings_back_the_bytes_the_state_and_the_row(house, fired):
    porch = await garden(house, b"[]\n")
    await arm(house)
    if fired:
        assert await lights_up(house, porch)
    written, before = house.automations.read_bytes(), await rows(house)
    assert before[0]["status"] == ("fired" if fired else "armed")
    edit = await remove(house)
    await house.restart_brain()
    assert await rows(house) == []
    await house.ws("undo", edit_id=edit["edit_id"])
    assert (house.automations.read_bytes(), await rows(house)) == (written, before)
    assert await lights_up(house, porch) is not fired


async def test_an_accept_is_undone_only_after_its_removal_is(house):
    await garden(house)
    accept, removal = await arm(house), await remove(house)
    with pytest.raises(CommandError, match="removed since"):
        await house.ws("undo", edit_id=accept["edit_id"])
    assert (await house.proposals(), await rows(house)) == ([], [])
    for edit in (removal, accept):
        await house.ws("undo", edit_id=edit["edit_id"])
    assert (len(await house.proposals()), await rows(house)) == (1, [])
    assert house.automations.read_bytes() == MINE


async def test_a_fired_one_that_was_disabled_comes_back_off(house):
    porch = await garden(house)
    (entity_id,) = (await arm(house))["entity_ids"]
    assert await lights_up(house, porch)
    await house.call("automation.reload")
    assert not await lights_up(house, porch)
    er.async_get(house.hass).async_update_entity(
        entity_id, disabled_by=er.RegistryEntryDisabler.USER
    )
    await house.settle()
    await house.ws("undo", edit_id=(await remove(house))["edit_id"])
    await house.settle()
    assert not await lights_up(house, porch)


async def test_an_armed_one_holds_back_no_routine_and_waiting_is_no_finding(house):
    porch = await garden(house, b"[]\n")
    await arm(house)
    assert await lights_up(house, porch)
    await arm(house)
    await arm(house)
    porch.report(False)
    await house.keep_habit(porch, days=weekdays(28, 37))
    await house.run_checks()
    assert [row["status"] for row in await rows(house)] == ["armed", "armed", "fired"]
    assert "routine" in [card["producer"] for card in await house.proposals()]
    findings = (await house.service("list_findings"))["findings"]
    assert [row["check"] for row in findings if row["check"].startswith("automations.")] == []


async def test_one_that_is_undone_after_firing_is_armed_afresh_under_its_old_id(house):
    porch = await garden(house)
    edit = await arm(house)
    assert await lights_up(house, porch)
    await house.ws("undo", edit_id=edit["edit_id"])
    (card,) = await house.proposals()
    assert await rows(house) == []
    again = await house.ws("proposals/accept", proposal_id=card["id"])
    await house.run_checks()
    assert again["entity_ids"] == edit["entity_ids"]
    assert (await rows(house))[0]["status"] == "armed"
    assert [await lights_up(house, porch) for _ in range(2)] == [True, False]


async def test_the_same_sentence_works_beside_its_fired_self_and_after_a_decline(house):
    porch = await garden(house)
    await arm(house)
    assert await lights_up(house, porch)
    first, second = await ask(house), await ask(house)
    assert [card["id"] for card in await house.proposals()] == [second["id"]] != [first["id"]]
    with pytest.raises(CommandError, match="no trial"):
        await house.ws("proposals/trial", proposal_id=second["id"])
    await house.ws("proposals/decline", proposal_id=second["id"])
    await ask(house)
    assert (await house.run_checks())["proposals"] == 0
    assert (await arm(house))["title"] == f"{SENTENCE} (2)"
    assert [await lights_up(house, porch) for _ in range(2)] == [True, False]


async def test_a_failing_action_leaves_it_off_and_says_so(house):
    porch = await garden(house)
    await arm(house)

    async def jammed(**_):
        await house.hass.async_add_executor_job(int)
        raise HomeAssistantError("The bulb did not answer")

    with patch.object(porch, "async_turn_on", jammed):
        assert not await lights_up(house, porch)
    (row,) = await rows(house)
    assert row["status"] == "fired"
    assert "The bulb did not answer" in row["note"]
    assert not await lights_up(house, porch)


@pytest.mark.parametrize("brain_first", [False, True])
async def test_a_crash_cannot_arm_it_again(house, brain_first):
    hass, porch = house.hass, await garden(house)
    (entity_id,) = (await arm(house))["entity_ids"]
    house.wait(60)
    assert await lights_up(house, porch)
    assert saved_state(house, entity_id) == "off"

    # The power goes before Core has saved that, so it restores the automation as it was armed.
    await house.stop_brain()
    written = house.automations.read_bytes()
    house.automations.write_bytes(MINE)
    await house.call("automation.reload")
    kept = [stored for table in restored_states.tables(hass) for stored in table.values()]
    (stale,) = (stored for stored in kept if stored.state.entity_id == entity_id)
    stale.state = State(entity_id, "on")
    house.automations.write_bytes(written)
    if brain_first:
        await house.start_brain()
        await house.call("automation.reload")
    else:
        await house.call("automation.reload")
        assert hass.states.is_state(entity_id, "on")
        await house.start_brain()
    assert not await lights_up(house, porch)
    assert (await rows(house))[0]["status"] == "fired"


async def test_it_is_saved_as_off_before_it_acts_though_brain_is_not_running(house):
    porch, saved = await garden(house), []
    (entity_id,) = (await arm(house))["entity_ids"]
    await house.stop_brain()

    async def turn_on(**_):
        saved.append(saved_state(house, entity_id))

    with patch.object(porch, "async_turn_on", turn_on):
        await lights_up(house, porch)
    assert saved == ["off"]


async def test_what_happened_while_brain_was_stopped_is_caught_up(house):
    porch = await garden(house)
    await ask(house)
    unarmed = house.stored("one_offs").read_bytes()
    await arm(house)
    await house.stop_brain()
    house.stored("one_offs").write_bytes(unarmed)
    house.wait(60)
    assert await lights_up(house, porch)
    await house.start_brain()
    assert [row["status"] for row in await rows(house)] == ["fired"]


async def test_a_sentence_survives_a_restart_and_waits_for_core_to_start(house):
    await garden(house)
    house.hass.set_state(CoreState.starting)
    queued, dropped = await ask(house), await ask(house, "Tell me when the garden gate closes")
    assert await ask(house) == queued
    await house.ws("one_offs/dismiss", one_off_id=dropped["id"])
    await house.restart_brain()
    assert await rows(house) == [queued]
    house.hass.set_state(CoreState.running)
    await house.restart_brain()
    assert ([card["id"] for card in await house.proposals()], await rows(house)) == (
        [queued["id"]],
        [],
    )


async def test_a_sentence_that_is_being_read_at_a_stop_is_read_again(house):
    await garden(house)
    reading = asyncio.Event()

    async def slow(*_, may_ask):
        reading.set()
        await asyncio.Future()

    with patch.object(Understanding, "async_understand", slow):
        queued = await house.service("intent", sentence=SENTENCE)
        await reading.wait()
        await house.stop_brain()
    await house.start_brain()
    assert [card["id"] for card in await house.proposals()] == [queued["id"]]


async def test_off_by_hand_is_not_fired_and_a_fortnight_is_only_a_label(house):
    porch = await garden(house)
    (entity_id,) = (await arm(house))["entity_ids"]
    written = house.automations.read_bytes()
    await house.press("automation.turn_off", entity_id)
    (row,) = await rows(house)
    assert (row["status"], "switched off" in row["note"]) == ("armed", True)
    await house.press("automation.turn_on", entity_id)
    house.wait(14 * DAY - 1)
    assert not (await rows(house))[0]["overdue"]
    house.wait(1)
    await house.run_checks()
    (row,) = await rows(house)
    assert (row["status"], row["overdue"], "14 days" in row["note"]) == ("armed", True, True)
    assert (await house.ws("diagnostics"))["one_offs"]["overdue"] == 1
    assert house.automations.read_bytes() == written

    er.async_get(house.hass).async_update_entity(entity_id, new_entity_id="automation.gate")
    await house.settle()
    assert await lights_up(house, porch)
    (row,) = await rows(house)
    assert (row["status"], row["overdue"], row["entity_id"]) == ("fired", False, "automation.gate")

    await house.press("automation.turn_on", "automation.gate")
    await house.restart_brain()
    assert "switched on again" in (await rows(house))[0]["note"]
    house.wait(timedelta(minutes=1))
    assert [await lights_up(house, porch) for _ in range(2)] == [True, False]


async def test_an_edited_one_is_kept_and_a_deleted_one_leaves_only_its_card(house):
    await garden(house)
    await arm(house)
    edited = house.automations.read_bytes().replace(b"mode: single", b"mode: queued")
    house.automations.write_bytes(edited)
    with pytest.raises(CommandError, match="has been edited"):
        await remove(house)
    with pytest.raises(CommandError, match="Remove it instead"):
        await house.ws("one_offs/dismiss", one_off_id=(await rows(house))[0]["id"])
    assert house.automations.read_bytes() == edited

    house.automations.write_bytes(MINE)
    with pytest.raises(CommandError, match="has no entry"):
        await remove(house)
    await house.call("automation.reload")
    (row,) = await rows(house)
    assert (row["status"], "not running" in row["note"]) == ("armed", True)
    assert (await remove(house))["edit_id"] is None
    await house.restart_brain()
    assert (await rows(house), house.automations.read_bytes()) == ([], MINE)


async def test_six_are_armed_at_most_and_refusals_push_out_only_refusals(house):
    await garden(house)
    for minutes in range(2, 9):
        await ask(house, f"Tell me when the garden gate has been open for {minutes} minutes")
    accepts = [house.ws("proposals/accept", proposal_id=c["id"]) for c in await house.proposals()]
    results = await asyncio.gather(*accepts, return_exceptions=True)
    (refused,) = (result for result in results if isinstance(result, CommandError))
    assert (refused.code, "6 one-offs" in str(refused)) == ("refused", True)
    for number in range(7):
        await ask(house, f"{SENTENCE} {number}")
    listed = await rows(house)
    assert [row["status"] for row in listed] == ["refused"] * 5 + ["armed"] * 6
    assert [row["sentence"][-1] for row in listed[:5]] == list("65432")
    assert "6 one-offs" in listed[0]["reason"]

    with pytest.raises(CommandError, match="Dismiss it instead"):
        await remove(house)
    await house.ws("one_offs/dismiss", one_off_id=listed[0]["id"])
    with pytest.raises(CommandError) as gone:
        await house.ws("one_offs/dismiss", one_off_id=listed[0]["id"])
    assert gone.value.code == "not_found"
    assert (await house.ws("diagnostics"))["one_offs"] == {
        "queued": 0,
        "proposed": 1,
        "armed": 6,
        "fired": 0,
        "refused": 4,
        "overdue": 0,
        "max_armed": 6,
        "overdue_days": 14,
    }
    await house.ws("one_offs/remove", one_off_id=listed[-1]["id"])
    await house.ws("proposals/accept", proposal_id=(await house.proposals())[0]["id"])
    assert sensor(house, "one_offs") == "6"


async def test_whatever_is_not_proposed_is_a_card_with_its_reason(house):
    await garden(house, protected_entities=["light.porch"])
    with pytest.raises(ServiceValidationError, match="Say what should happen"):
        await ask(house, " \n")
    for sentence, reason in (
        (SENTENCE, "protected"),
        ("Tell me every time the garden gate opens", "once"),
        (BEYOND, "model"),
        ("x" * 300, "model"),
    ):
        await ask(house, sentence)
        row = (await rows(house))[0]
        assert (row["status"], row["sentence"]) == ("refused", sentence)
        assert reason in row["reason"]
    with pytest.raises(ServiceValidationError, match="301 characters"):
        await ask(house, "x" * 301)
    with patch.object(Understanding, "async_understand", side_effect=KeyError("slip")):
        await ask(house)
    assert "slip" in (await rows(house))[0]["reason"]
    unread = UnreadableError("section_failed", section="past", error="locked")
    with patch.object(Understanding, "async_understand", side_effect=unread):
        await ask(house)
    assert (await rows(house))[0]["reason"] == "brAIn could not read the house's past: locked"
    assert (await house.proposals(), house.automations.read_bytes()) == ([], MINE)


async def test_each_failure_of_the_model_ends_as_a_card(house, claude):
    await garden(house, api_key=claude.key)
    reasons = set()
    failures = (
        api.error(429),
        api.error(529),
        api.TIMEOUT,
        api.UNREACHABLE,
        api.cut_off(),
        api.raw("<html>"),
        api.answer({"outcome": 7}),
        api.answer(DRAFT | {"triggers": "[{"}),
        api.look("list_areas"),
        api.error(401),
    )
    for failure in failures:
        claude.script(failure)
        queued = await ask(house, BEYOND)
        row = (await rows(house))[0]
        assert (row["id"], row["status"]) == (queued["id"], "refused")
        reasons.add(row["reason"])
    assert len(reasons) >= len(failures) - 2
    assert "key" in row["reason"]
    assert (await house.proposals(), claude.rejected) == ([], [])


async def test_a_models_one_off_is_counted_and_the_download_names_nothing(house, claude):
    porch = await garden(house, api_key=claude.key)
    claude.script(api.look("search_entities", query="gate"), api.answer(DRAFT))
    sentence = BEYOND + " {{ 1 / 0 }} {% no: #"
    assert (await arm(house, sentence))["title"] == sentence
    assert await lights_up(house, porch)
    assert sensor(house, "tokens_today") == str(2 * api.TOKENS)

    claude.script(api.error(400, f"The porch is no place for {claude.key}"))
    await ask(house, BEYOND)
    download = await async_get_config_entry_diagnostics(house.hass, house.entry)
    assert (download["one_offs"]["fired"], download["one_offs"]["refused"]) == (1, 1)
    assert [run["tokens"] for run in download["model"]["runs"]] == [2 * api.TOKENS, 0]
    assert download["model"]["has_api_key"]
    for private in (claude.key, "porch", "guests"):
        assert private not in json.dumps(download)


async def test_a_lamp_that_cannot_be_reached_is_owned_up_to(house):
    porch = await garden(house)
    await arm(house)
    porch.report(None)
    house.wait(60)
    gate(house, "on")
    await house.settle()
    porch.report(False)
    await house.restart_brain()
    (row,) = await rows(house)
    assert (row["status"], row["failed"]) == ("fired", True)
    assert "Porch light could not be reached" in row["note"]


async def test_a_message_goes_to_every_phone_and_a_failure_is_owned_up_to(house):
    porch, sent = await garden(house), []

    async def broken(_):
        raise HomeAssistantError("The push was refused")

    house.hass.services.async_register("notify", "mobile_app_old", broken)
    house.hass.services.async_register("notify", "mobile_app_pixel", sent.append)
    await arm(house, "When the garden gate opens, turn on the porch light and tell me")
    assert await lights_up(house, porch)
    (row,) = await rows(house)
    assert (len(sent), row["failed"], "push was refused" in row["note"]) == (1, True, True)


@pytest.mark.parametrize("moment", ["today at 22:25", "at 22:25", "at sunset tonight"])
async def test_a_card_shows_its_date_and_is_refused_once_its_time_has_passed(house, moment):
    await garden(house)
    house.hass.states.async_set("sun.sun", "on", {"next_setting": "2026-06-01T19:53:00-07:00"})
    house.go(0, "14:00")
    await ask(house, f"Turn on the porch light {moment}")
    (card,) = await house.proposals()
    assert "Monday, 2026-06-01" in card["one_off"]["understood"]
    house.go(0, "22:30")
    with pytest.raises(CommandError, match="2026-06-01, which has passed"):
        await house.ws("proposals/accept", proposal_id=card["id"])
    assert house.automations.read_bytes() == MINE


@pytest.mark.parametrize("day", [0, 1])
async def test_one_for_today_runs_on_no_other_day(house, day):
    porch = await garden(house)
    await arm(house, "Turn on the porch light today at 22:25")
    house.go(day, "22:25", 1)
    async_fire_time_changed(house.hass)
    await house.settle()
    (row,) = await rows(house)
    assert (porch.active, "did not run" in (row["note"] or "")) == (day == 0, day == 1)


async def test_a_hung_model_holds_up_neither_a_plain_sentence_nor_a_pass(house, claude):
    await garden(house, api_key=claude.key)
    asked, proposed = asyncio.Event(), asyncio.Event()
    house.hass.bus.async_listen_once("brain_proposal", callback(lambda _: proposed.set()))

    async def hang(*_):
        asked.set()
        await asyncio.Future()

    with patch.object(httpx.AsyncHTTPTransport, "handle_async_request", hang):
        await house.service("intent", sentence=BEYOND)
        await asked.wait()
        queued = await house.service("intent", sentence=SENTENCE)
        await proposed.wait()
        await house.service("run_checks")
        assert [card["id"] for card in await house.proposals()] == [queued["id"]]
        assert [(row["sentence"], row["status"]) for row in await rows(house)] == [
            (BEYOND, "queued")
        ]
        await house.stop_brain()


async def test_a_sentence_that_is_dismissed_or_overtaken_while_it_waits_gets_no_card(
    house, claude, held
):
    await garden(house, api_key=claude.key)
    house.go(0, "14:00")
    monday = json.dumps([{"trigger": "time", "at": "14:01", "weekday": "mon"}])
    claude.script(api.answer(DRAFT), api.answer(DRAFT | {"triggers": monday}))
    asked = [await house.service("intent", sentence=f"{BEYOND} {n}") for n in range(3)]
    await held.wait()
    await house.service("run_checks")
    for row in asked[:2]:
        await house.ws("one_offs/dismiss", one_off_id=row["id"])
    house.wait(90)
    held.go.set()
    await house.settle()
    (row,) = await rows(house)
    assert (row["id"], len(claude.requests), await house.proposals()) == (asked[2]["id"], 2, [])
    assert "14:01 on Monday, 2026-06-01, which has passed" in row["reason"]


async def test_a_sentence_whose_card_was_saved_before_a_stop_is_not_read_again(house):
    await garden(house)
    queued = await house.service("intent", sentence=SENTENCE)
    still_queued = house.stored("one_offs").read_bytes()
    assert b'"queued"' in still_queued
    await house.settle()
    await house.ws("proposals/decline", proposal_id=queued["id"])
    await house.stop_brain()
    house.stored("one_offs").write_bytes(still_queued)
    await house.start_brain()
    assert (await rows(house), await house.proposals()) == ([], [])


async def test_one_that_is_stuck_in_the_file_is_not_listed_as_armed(house):
    await garden(house)
    queued = await ask(house)

    async def reload(_):
        house.automations.chmod(0o444)
        raise HomeAssistantError("The reload failed")

    house.hass.services.async_register("automation", "reload", reload)
    with pytest.raises(CommandError):
        await house.ws("proposals/accept", proposal_id=queued["id"])
    await house.run_checks()
    assert ([edit.failed for edit in house.brain.proposals.edits], await rows(house)) == (
        [True],
        [],
    )
