"""An accepted routine stops fitting and is changed, in a real Core."""

from dataclasses import replace
from datetime import timedelta
from unittest.mock import patch

from homeassistant.helpers.sun import get_astral_event_date
from homeassistant.util import dt as dt_util
from homeassistant.util import yaml
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.brain.features.routines import reader
from custom_components.brain.proposals.key import Key
from tests.support.household import FIRST_DAY, JITTER, CommandError, weekdays
from tests.support.routine_cards import answer, assert_at_peace, let_timers_run, look, only_card

LAMP = "light.lamp"
RULE = "automation.turn_lamp_on_at_18_36_on_weekdays"
MINE = "# Mine\n- id: mine\n  alias: Mine  # keep\n  triggers: []\n  actions: []\n"


async def accept_routine(house):
    house.automations.write_text(MINE)
    house.lamp = await house.device(LAMP)
    await house.load("automation")
    await house.keep_habit(house.lamp, days=weekdays(0, 11))
    await house.add_brain()
    (card,) = await house.proposals()
    assert card["config"]["triggers"] == [{"trigger": "time", "at": "18:36:00"}]
    return await house.ws("proposals/accept", proposal_id=card["id"])


async def tick(house, day, clock):
    house.go(day, clock, 0.6)
    async_fire_time_changed(house.hass)
    await house.settle()


async def evenings(house, days, *, first=None, undo=False, then=None, runs="18:36"):
    """Live with the rule: get there `first`, or `undo` it and perhaps do it again `then`."""
    for day in days:
        if first:
            house.go(day, first, JITTER[day % len(JITTER)])
            await house.press("light.turn_on", LAMP)
        await tick(house, day, runs)
        if undo:
            house.wait(40 + day)
            await house.press("light.turn_off", LAMP)
        if then:
            house.go(day, then, JITTER[day % len(JITTER)])
            await house.press("light.turn_on", LAMP)
        house.go(day, "23:30")
        house.lamp.report(False)
    await house.run_checks()
    return await house.proposals()


def changed_lines(card):
    return [line for line in card["diff"].splitlines() if line[0] in "+-"]


async def test_a_later_time_is_offered_tried_written_and_undone(house):
    await accept_routine(house)
    before = house.automations.read_bytes()
    late = {"undo": True, "then": "20:00"}
    assert await evenings(house, weekdays(14, 17), **late) == []
    (refused,) = (await house.ws("diagnostics"))["refused_conditions"]
    assert "a routine that you accepted" in refused["reason"]

    # Neither a condition nor a second routine at 20:00 stands beside it.
    (card,) = await evenings(house, weekdays(18, 25), **late)
    assert card["title"] == "Run “Turn Lamp on at 18:36 on weekdays” 80 minutes later"
    assert card["evidence"].startswith("On 10 of the last 10 occasions you undid it.")
    assert (card["producer"], card["edits"]["entity_id"]) == ("routine", RULE)
    assert changed_lines(card) == [
        "-  alias: Turn Lamp on at 18:36 on weekdays",
        "+  alias: Turn Lamp on at 19:56 on weekdays",
        "-    at: '18:36:00'",
        "+    at: '19:56:00'",
    ]
    assert {firing[11:16] for firing in card["replay"]["firings"]} == {"19:56"}
    assert house.automations.read_bytes() == before

    await house.ws("proposals/trial", proposal_id=card["id"])
    await house.restart_brain()
    await evenings(house, [28, 29], **late)
    (card,) = await evenings(house, [30])
    assert (card["trial"]["agreed"], card["trial"]["nothing"]) == (2, 1)

    edit = await house.ws("proposals/accept", proposal_id=card["id"])
    assert house.automations.read_bytes() == before.replace(b"18:36 on w", b"19:56 on w").replace(
        b"18:36:00", b"19:56:00"
    )
    assert yaml.load_yaml(house.automations)[1] == card["config"]
    await tick(house, 31, "18:36")
    assert not house.lamp.is_on
    assert await evenings(house, [31], runs="19:56") == []

    await house.ws("undo", edit_id=edit["edit_id"])
    assert house.automations.read_bytes() == before
    assert [p["id"] for p in await house.proposals()] == [card["id"]]
    await tick(house, 32, "18:36")
    assert house.lamp.is_on


async def test_an_earlier_time_keeps_the_owners_name_and_stays_declined(house):
    await accept_routine(house)
    named = house.automations.read_text().replace("Turn Lamp on at 18:36 on weekdays", "Cosy")
    house.automations.write_text(named)
    await house.call("automation.reload")
    assert await evenings(house, weekdays(14, 18), first="18:31") == []
    (card,) = await evenings(house, weekdays(21, 25), first="18:05")
    assert [line[:14] for line in changed_lines(card)] == ["-    at: '18:3", "+    at: '18:0"]
    await house.ws("proposals/decline", proposal_id=card["id"])
    await house.restart_brain()
    assert await evenings(house, weekdays(28, 39), first="17:55") == []
    assert house.automations.read_text() == named


async def test_a_rule_that_is_only_undone_is_removed_and_comes_back(house):
    await accept_routine(house)
    before = house.automations.read_bytes()
    (card,) = await evenings(house, weekdays(14, 18), undo=True)
    assert card["edits"]["removes"]
    assert "".join(f"{line[1:]}\n" for line in changed_lines(card)) == before.decode()[len(MINE) :]
    await house.ws("proposals/trial", proposal_id=card["id"])
    await evenings(house, [21], undo=True)
    (card,) = await evenings(house, [22])
    assert card["trial"]["summary"] == "It would have stopped 2 runs. You undid 1 of those by hand."

    edit = await house.ws("proposals/accept", proposal_id=card["id"])
    assert (house.automations.read_text(), house.hass.states.get(RULE)) == (MINE, None)
    assert await evenings(house, [23]) == []
    await house.ws("undo", edit_id=edit["edit_id"])
    assert house.automations.read_bytes() == before
    assert house.hass.states.get(RULE).state == "on"


async def test_fridays_go_and_the_changed_rule_is_followed_in_turn(house):
    await accept_routine(house)
    for monday in (14, 21, 28, 35):
        await evenings(house, range(monday, monday + 4))
        cards = await evenings(house, [monday + 4], undo=True)
    (card,) = cards
    assert card["evidence"] == (
        "You undid it on 4 of the last 4 occasions on Fridays, and on 0 of 12 on the other days."
    )
    assert changed_lines(card)[1:] == [
        "+  alias: Turn Lamp on at 18:36 on weekdays, but not on Fridays",
        "-    - fri",
    ]
    await house.ws("proposals/accept", proposal_id=card["id"])
    (card,) = await evenings(house, weekdays(42, 50), first="18:10")
    assert card["config"]["conditions"][0]["weekday"] == ["mon", "tue", "wed", "thu"]
    assert card["config"]["triggers"][0]["at"] < "18:15"


async def test_a_rule_that_is_switched_off_edited_or_undone_is_left_alone(house):
    accepted = await accept_routine(house)
    text = house.automations.read_text()
    assert len(await evenings(house, weekdays(14, 18), first="18:00")) == 1
    await house.press("automation.turn_off", RULE)
    assert await evenings(house, []) == []
    await house.press("automation.turn_on", RULE)
    (card,) = await evenings(house, [])
    await house.ws("proposals/trial", proposal_id=card["id"])

    house.automations.write_text(edited := text.replace("mode: single", "mode: restart"))
    with pytest.raises(CommandError):
        await house.ws("proposals/accept", proposal_id=card["id"])
    await house.call("automation.reload")
    assert await evenings(house, []) == []
    assert house.automations.read_text() == edited

    house.automations.write_text(text)
    await house.call("automation.reload")
    assert len(await evenings(house, [])) == 1
    await house.ws("undo", edit_id=accepted["edit_id"])
    assert [card["edits"] for card in await house.proposals()] == [None]


async def test_an_interval_is_lengthened(house):
    house.automations.write_text(MINE)
    await house.device(LAMP)
    await house.load("automation")

    async def use(day, minutes, *, ruled=0):
        house.go(day, f"{7 + day * 5 % 14}:{day * 17 % 60}")
        await house.press("light.turn_on", LAMP)
        if ruled:
            house.wait(ruled + 1)
            async_fire_time_changed(house.hass)
            await house.settle()
            assert house.hass.states.is_state(LAMP, "off")
            await house.press("light.turn_on", LAMP)
        house.wait(minutes * 60 - ruled + JITTER[day % len(JITTER)] / 4)
        await house.press("light.turn_off", LAMP)

    for day in range(21):
        await use(day, 20)
    await house.add_brain()
    (card,) = await house.proposals()
    assert card["config"]["triggers"][0]["for"] == "00:20:00"
    await house.ws("proposals/accept", proposal_id=card["id"])
    for day in range(21, 28):
        await use(day, 32, ruled=1200)
    await house.run_checks()
    (card,) = await house.proposals()
    assert card["title"].endswith("by 12 minutes")
    assert card["config"]["triggers"][0]["for"] == "00:32:00"


async def test_a_sun_offset_is_moved(house):
    await house.hass.config.async_update(latitude=55, longitude=-120)
    house.automations.write_text(MINE)
    lamp = await house.device(LAMP)
    await house.load("automation")

    def at_sunset(day, seconds):
        date = (FIRST_DAY + timedelta(days=day)).date()
        sunset = dt_util.as_local(get_astral_event_date(house.hass, "sunset", date))
        house.go(day, f"{sunset:%H:%M}", sunset.second + seconds)

    for day in range(80, 108):
        at_sunset(day, JITTER[day % len(JITTER)])
        await house.press("light.turn_on", LAMP)
        house.go(day, "23:30")
        lamp.report(False)
    await house.add_brain()
    (card,) = await house.proposals()
    assert card["config"]["triggers"] == [
        {"trigger": "sun", "event": "sunset", "offset": "-00:04:00"}
    ]
    await house.ws("proposals/accept", proposal_id=card["id"])
    for day in range(108, 115):
        at_sunset(day, -170)
        async_fire_time_changed(house.hass)
        await house.settle()
        assert lamp.is_on
        await house.press("light.turn_off", LAMP)
        at_sunset(day, 1800 + JITTER[day % len(JITTER)] / 10)
        await house.press("light.turn_on", LAMP)
        house.go(day, "23:30")
        lamp.report(False)
    await house.run_checks()
    (card,) = await house.proposals()
    assert card["edits"]
    assert card["config"]["triggers"] == [
        {"trigger": "sun", "event": "sunset", "offset": "00:30:00"}
    ]


async def accept_room(house, card):
    """Return the entry of a room's card, and its wait in seconds."""
    await answer(house, "accept", card)
    return card["config"], 60 * int(card["config"]["triggers"][1]["for"][3:5])


async def stay_still(house, study, seconds):
    await study.sense("off")
    house.wait(seconds + 1)
    await let_timers_run(house)


async def test_a_room_that_goes_dark_on_someone_gets_a_longer_wait(house, study, room_card):
    before, wait = await accept_room(house, room_card)

    async def read(days):
        for day in days:
            house.go(day, "20:00", 9 * JITTER[day % len(JITTER)])
            await study.sense("on")
            for _ in range(2):
                await stay_still(house, study, wait)
                assert not study.lamp.is_on
                house.wait(8)
                await study.sense("on")
            await stay_still(house, study, wait)
            house.wait(3600)

    await read(range(10, 15))
    card = await only_card(house)
    longer = wait + max(wait, 300)
    assert card["title"].startswith("Lengthen the wait of “Turn Study on when")
    assert card["evidence"].startswith("On 10 of the last 15 occasions that it switched off")
    on, off = before["triggers"]
    triggers = [on, off | {"for": f"00:{longer // 60:02}:00"}]
    assert card["config"] == before | {"alias": card["config"]["alias"], "triggers": triggers}
    assert card["config"]["alias"].endswith(f"{longer // 60} minutes")

    await answer(house, "trial", card)
    await read([15])
    card = await only_card(house)
    assert card["trial"]["summary"] == "It would have stopped 2 runs. You undid 2 of those by hand."
    await answer(house, "accept", card)
    await study.sense("on")
    await stay_still(house, study, wait)
    assert study.lamp.is_on
    house.wait(longer - wait)
    await let_timers_run(house)
    assert not study.lamp.is_on
    await assert_at_peace(house)


async def test_an_on_that_is_no_longer_wanted_goes_and_leaves_the_off(house, study, room_card):
    _, wait = await accept_room(house, room_card)
    text = house.automations.read_text()
    for day in range(10, 18):
        house.go(day, "12:00", 9 * JITTER[day % len(JITTER)])
        await study.sense("on")
        house.wait(10)
        await house.press("light.turn_off", study.lamp.entity_id)
        house.wait(1200)
        await stay_still(house, study, wait)
    card = await only_card(house)
    assert card["title"].endswith("” from switching on")
    assert not card["edits"]["removes"]
    assert card["config"]["alias"].startswith("Turn Study off when")

    edit = await answer(house, "accept", card)
    await study.sense("on")
    assert not study.lamp.is_on
    await house.press("light.turn_on", study.lamp.entity_id)
    await stay_still(house, study, wait)
    assert not study.lamp.is_on
    assert (await look(house))["proposals"] == []
    await house.ws("undo", edit_id=edit["edit_id"])
    assert house.automations.read_text() == text


async def test_coming_and_going_is_no_quarrel_with_a_rooms_card(house, study, room_card):
    _, wait = await accept_room(house, room_card)
    lamp = study.lamp.entity_id
    for day in range(10, 20):
        # In and out with the lamp put out on the way, and then in again after it went off itself.
        house.go(day, "12:00", 9 * JITTER[day % len(JITTER)])
        await study.sense("on")
        house.wait(20)
        await house.press("light.turn_off", lamp)
        await stay_still(house, study, 3600)
        await study.sense("on")
        await stay_still(house, study, wait)
        house.wait(400)
        await house.press("light.turn_on", lamp)
        await study.sense("on")
        await stay_still(house, study, wait)
    await assert_at_peace(house)
    assert (await house.ws("diagnostics"))["refused_conditions"] == []


async def test_a_revision_that_loses_its_place_is_in_line_only_until_the_next_pass(house):
    await accept_routine(house)
    (card,) = await evenings(house, weekdays(14, 25), undo=True, then="20:00")
    await house.ws("proposals/trial", proposal_id=card["id"])
    store = house.brain.offers.store
    for name in "abc":
        store.open[name] = replace(store.open[card["id"]], id=name, key=Key(name), trial=None)
    await house.ws("proposals/stop_trial", proposal_id=card["id"])
    assert (await house.ws("proposals/list"))["status"]["queued"] == [card["title"]]
    await house.run_checks()
    assert (await house.ws("proposals/list"))["status"]["queued"] == []


async def test_an_edit_that_is_not_yet_loaded_holds_a_card_back_but_not_its_trial(house):
    await accept_routine(house)
    text = house.automations.read_text()
    edited = text.replace("mode: single", "mode: restart")
    house.automations.write_text(edited)
    assert await evenings(house, weekdays(14, 18), undo=True) == []
    (refused,) = (await house.ws("diagnostics"))["refused_conditions"]
    assert "Reload automations" in refused["reason"]

    preview = house.brain.writer.async_preview_replace

    async def loaded_meanwhile(*entry):
        await house.hass.services.async_call("automation", "reload", blocking=True)
        return await preview(*entry)

    with patch.object(house.brain.writer, "async_preview_replace", loaded_meanwhile):
        assert await evenings(house, []) == []
    (refused,) = (await house.ws("diagnostics"))["refused_conditions"]
    assert "has been edited since you accepted it" in refused["reason"]

    house.automations.write_text(text)
    await house.call("automation.reload")
    await answer(house, "trial", await only_card(house))
    house.automations.write_text(edited)
    (card,) = await evenings(house, [21], undo=True)
    assert (card["status"], card["trial"]["agreed"]) == ("trialling", 1)


async def test_a_card_outlasts_an_unreadable_past_and_not_a_decline_in_mid_pass(house):
    await accept_routine(house)
    (card,) = await evenings(house, weekdays(14, 18), undo=True)
    with patch.object(reader, "Switches", side_effect=ValueError("broken")):
        assert [own["id"] for own in await evenings(house, [])] == [card["id"]]
    assert list(house.brain.status.failures) == ["step_ledger"]

    await answer(house, "trial", card)
    replay = house.brain.offers.async_replay

    async def declined_meanwhile(*configs):
        await answer(house, "decline", card)
        return await replay(*configs)

    with patch.object(house.brain.offers, "async_replay", declined_meanwhile):
        assert (await look(house))["proposals"] == []
