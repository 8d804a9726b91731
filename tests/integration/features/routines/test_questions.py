"""A question about changes with no cause carries its routine, and stands while the habit does."""

from dataclasses import replace
import json
from unittest.mock import patch

from homeassistant.auth.const import GROUP_ID_ADMIN
from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.brain.features.routines.questions import Questions
from tests.support.habits import at_the_wall
from tests.support.household import JITTER, weekdays
from tests.support.routine_cards import answer, listing, look, only_card, only_question, say

LAMP = "light.hall_lamp"


@pytest.fixture
async def lamp(house):
    return await house.device(LAMP)


def counted(house):
    state = house.hass.states.get("sensor.brain_proposals")
    return int(state.state), state.attributes["questions"]


async def test_it_stands_unseen_goes_with_the_habit_and_comes_back(house, lamp):
    await at_the_wall(house, lamp)
    first = await only_question(house)
    assert counted(house) == (1, 1)
    await at_the_wall(house, lamp, days=weekdays(14, 32))
    await house.restart_brain()
    (kept,) = (await listing(house))["questions"]
    assert (kept["id"], counted(house)) == (first["id"], (1, 1))
    assert "25 of the last 25 weekdays" in kept["routine"]["evidence"]

    house.go(45, "12:00")
    assert ((await look(house))["questions"], counted(house)) == ([], (0, 0))
    await at_the_wall(house, lamp, days=weekdays(49, 60))
    await say(house, await only_question(house), yes=True)
    assert [card["entity_ids"] for card in await house.proposals()] == [[LAMP]]
    assert counted(house) == (1, 0)


async def test_one_that_lapsed_in_an_earlier_release_is_asked_again(house, lamp):
    await at_the_wall(house, lamp)
    await only_question(house)
    await house.stop_brain()
    stored = json.loads(house.stored("findings").read_text())
    (guess,) = stored["data"]["guesses"]
    del guess["renewed"]
    guess["asked"] -= 30 * 86400
    house.stored("findings").write_text(json.dumps(stored))
    await house.start_brain()
    assert (await only_question(house))["routine"]["entity_ids"] == [LAMP]


async def test_presses_through_a_bridge_are_asked_about_in_their_own_words(house, lamp):
    user = await house.hass.auth.async_create_system_user("Supervisor", group_ids=[GROUP_ID_ADMIN])

    async def through_the_bridge():
        await house.call("light.turn_on", Context(user_id=user.id), entity_id=LAMP)

    await at_the_wall(house, lamp, switch_on=through_the_bridge)
    question = await only_question(house)
    assert "Matter bridge" in question["ask"]
    assert question["question"].startswith(question["ask"])
    assert "only that an add-on made those changes" in question["question"]
    await say(house, question, yes=True)
    assert (await only_card(house))["title"] == question["routine"]["title"]


@pytest.mark.parametrize("yes", [True, False])
async def test_twins_get_one_question_and_one_answer_covers_them(house, lamp, yes):
    twins = [lamp, await house.device("light.hall_spot"), await house.device("light.hall_wall")]
    names = [twin.entity_id for twin in twins]
    await at_the_wall(house, *twins)
    question = await only_question(house)
    assert "Hall lamp, Hall spot and Hall wall" in question["ask"]
    await say(house, question, yes)
    listed = await look(house)
    assert listed["questions"] == []
    assert house.entry.options.get("hand_operated_entities", []) == names * yes
    assert [card["entity_ids"] for card in listed["proposals"]] == [names] * yes
    for card in listed["proposals"]:
        assert "saved 10 of your 10 presses" in card["evidence"]
        await answer(house, "decline", card)
        assert (await look(house))["proposals"] == []


async def test_it_follows_a_rename(house, lamp):
    await at_the_wall(house, lamp)
    first = await only_question(house)
    er.async_get(house.hass).async_update_entity(LAMP, new_entity_id="light.porch")
    await house.settle()
    assert (await only_question(house))["id"] == first["id"]
    await say(house, first, yes=True)
    assert (await only_card(house))["entity_ids"] == ["light.porch"]


async def test_a_rooms_question_shows_the_card_that_a_yes_brings(house, study):
    await study.live(range(10), by="wall")
    question = await only_question(house)
    await say(house, question, yes=True)
    (card,) = await house.proposals()
    assert card["shape"] == "room"
    assert question["routine"].items() <= card.items()


async def test_a_yes_brings_its_card_onto_a_full_list(house, lamp):
    others = [await house.device(f"light.other_{number}") for number in range(3)]
    for day in weekdays(0, 11):
        for place, other in enumerate(others):
            house.go(day, f"{7 + 3 * place}:10", JITTER[(day + place) % len(JITTER)])
            await house.press("light.turn_on", other.entity_id)
            house.wait(1800)
            await house.call("light.turn_off", entity_id=other.entity_id)
        await at_the_wall(house, lamp, days=[day])
    question = await only_question(house)
    assert len(await house.proposals()) == 3
    await say(house, question, yes=True)
    for listed in (await listing(house), await look(house)):
        assert [LAMP] in [card["entity_ids"] for card in listed["proposals"]]
        assert (len(listed["proposals"]), len(listed["status"]["queued"])) == (3, 1)


async def test_a_second_yes_adds_nothing_to_the_options(house, lamp):
    await at_the_wall(house, lamp)
    await only_question(house)
    questions = house.brain[Questions]
    yes = replace(*questions.waiting(), answer=True)
    assert [questions.take_answer(yes) for _ in range(2)] == [True, True]
    assert house.entry.options["hand_operated_entities"] == [LAMP]


async def test_it_stays_while_the_entities_cannot_be_read(house, lamp):
    await at_the_wall(house, lamp)
    first = await only_question(house)
    with patch.object(house.brain.snapshots, "_async_read", side_effect=ValueError("broken")):
        await house.run_checks()
    assert "step_wall_switches" in house.brain.status.failures
    assert [question["id"] for question in (await listing(house))["questions"]] == [first["id"]]
