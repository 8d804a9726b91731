"""A room's card: on when someone comes in and off when it is still, and its life afterwards."""

import json
from random import Random

from homeassistant.helpers import entity_registry as er
import pytest

from tests.support.household import JITTER
from tests.support.routine_cards import (
    answer,
    assert_at_peace,
    let_timers_run,
    listing,
    look,
    only_card,
    reasons,
    scores,
)


async def test_it_is_tried_accepted_and_then_left_in_peace(house, study, room_card):
    assert "saved 60 of your 60 presses, and never been wrong" in room_card["evidence"]
    await answer(house, "trial", room_card)
    await study.live([10])
    assert scores((await only_card(house))["trial"]) == (6, 0, 0)

    await answer(house, "accept", room_card)
    await study.sense("on")
    assert study.lamp.is_on
    await study.sense("off")
    minutes = int(room_card["config"]["triggers"][1]["for"][3:5])
    for seconds, is_on in ((60 * minutes - 2, True), (3, False)):
        house.wait(seconds)
        await let_timers_run(house)
        assert study.lamp.is_on is is_on
    await study.live(range(11, 19), by=None)
    await assert_at_peace(house)


async def test_turning_the_lamp_off_on_the_way_out_is_no_quarrel_with_it(house, study, room_card):
    await answer(house, "accept", room_card)
    await study.live(range(10, 20))
    await assert_at_peace(house)


async def test_switched_off_while_the_presses_go_on_it_brings_no_second_card(
    house, study, room_card
):
    edit = await answer(house, "accept", room_card)
    await house.call("automation.turn_off", entity_id=edit["entity_ids"])
    await study.live(range(10, 20))
    await house.restart_brain()
    await assert_at_peace(house)


async def test_declined_it_stays_declined_in_any_shape(house, study, room_card):
    await answer(house, "decline", room_card)
    listed = await look(house)
    assert (listed["proposals"], reasons(listed)) == ([], ["You declined this."])
    await house.keep_habit(study.lamp, days=range(70, 80))
    listed = await look(house)
    assert (listed["proposals"], reasons(listed)[0]) == ([], "You declined this.")
    assert " at 18:" in listed["status"]["near_misses"][0]["title"]


async def test_a_declined_time_does_not_come_back_inside_a_rooms_card(house, study):
    await house.keep_habit(study.lamp, days=range(10))
    await answer(house, "decline", await only_card(house))
    await study.live(range(70, 80))
    listed = await look(house)
    assert [card["shape"] for card in listed["proposals"]] == ["still"]
    assert "You declined this." in reasons(listed)


async def test_the_sensors_past_outlasts_a_purge_and_a_restart(house, study, room_card):
    await house.call("recorder.purge", keep_days=1)
    await house.recorded()
    await house.restart_brain()
    kept = await only_card(house)
    assert (kept["id"], kept["evidence"]) == (room_card["id"], room_card["evidence"])
    assert kept["replay"]["count"] < room_card["replay"]["count"] / 5


@pytest.mark.parametrize("verb", ["trial", "accept", "decline"])
async def test_its_terms_follow_a_rename(house, study, room_card, verb):
    await answer(house, verb, room_card)
    registry, old = er.async_get(house.hass), study.sensor
    study.sensor = "binary_sensor.office_motion"
    house.hass.states.async_remove(old)
    registry.async_update_entity(old, new_entity_id=study.sensor)
    await study.sense("off")
    registry.async_update_entity(study.lamp.entity_id, new_entity_id="light.office")
    await house.settle()
    await study.live([10])
    cards = (await look(house))["proposals"]
    assert [(c["id"], scores(c["trial"])) for c in cards] == [(room_card["id"], (6, 0, 0))] * (
        verb == "trial"
    )
    for card in cards:
        await answer(house, "accept", card)
        written = house.automations.read_text()
        assert (old in written, study.sensor in written) == (False, True)
        assert "light.study" not in json.dumps(card["config"])


async def evenings_only(house, study, days):
    """Come and go all day, and light the lamp only in the evening."""
    for day in days:
        dice = Random(day)
        for clock, by in (("06:00", ""), ("09:00", ""), ("12:00", ""), ("17:00", "app")):
            house.go(day, clock, dice.randrange(2 * 3600))
            await study.visit(dice, by)
        house.go(day, "20:30", 10 * JITTER[day % len(JITTER)])
        await study.visit(dice, "app")
    house.wait(3600)


@pytest.mark.parametrize("verb", [None, "trial", "accept", "decline"])
async def test_its_hours_follow_a_change_of_time_zone(house, study, verb):
    await house.hass.config.async_update(latitude=80, longitude=-122)
    await evenings_only(house, study, range(12))
    card = await only_card(house)
    if verb:
        await answer(house, verb, card)
    await house.hass.config.async_update(time_zone="America/New_York")
    await house.settle()

    def start(card):
        return int(card["title"].partition("between ")[2][:2])

    after = (await listing(house))["proposals"]
    moved = [(card["id"], start(card) + 3, "proposed")] * (verb in (None, "trial"))
    assert [(own["id"], start(own), own["status"]) for own in after] == moved
