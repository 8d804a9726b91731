"""What brAIn could not see is never told as a house in which nothing happened."""

from unittest.mock import patch

from homeassistant.components.recorder import get_instance
from homeassistant.helpers.recorder import DATA_INSTANCE

from tests.support.routine_cards import answer, listing, look, only_card


def excluding(house, entity_id):
    return patch.object(get_instance(house.hass), "entity_filter", lambda name: name != entity_id)


async def test_an_empty_list_says_that_a_sensor_is_excluded(house, study):
    with excluding(house, study.sensor):
        await study.live(range(10))
        listed = await look(house)
    assert listed["proposals"] == []
    assert "leaves out one sensor" in " ".join(listed["status"]["explanation"])


async def test_a_trial_whose_sensor_is_excluded_has_no_score(house, study, room_card):
    await answer(house, "trial", room_card)
    with excluding(house, study.sensor):
        await study.live(range(10, 18))
        trial = (await only_card(house))["trial"]
    assert f"could not see {study.sensor}" in trial["reason"]
    assert not trial["finished"]


async def test_nor_has_one_whose_sensor_was_unavailable(house, study, room_card):
    await answer(house, "trial", room_card)
    house.wait(3600)
    assert "changed nothing yet" in (await only_card(house))["trial"]["reason"]
    await study.sense("unavailable")
    house.go(18, "12:00")
    assert "could not see Study motion" in (await only_card(house))["trial"]["reason"]


async def test_a_score_for_part_of_the_week_says_so(house, study, room_card):
    await answer(house, "trial", room_card)
    await study.live([10])
    await study.sense("unavailable")
    house.go(18, "12:00")
    summary = (await only_card(house))["trial"]["summary"]
    assert summary.startswith("It would have saved you 6 presses")
    assert "could not see Study motion" in summary


async def test_with_no_recorder_the_list_and_a_trial_say_so(house, study, room_card):
    await answer(house, "trial", room_card)
    with patch.dict(house.hass.data):
        del house.hass.data[DATA_INSTANCE]
        await study.live([10])
        await house.service("run_checks")
        (card,) = (await listing(house))["proposals"]
        assert "could not see Study and Study motion" in card["trial"]["reason"]
        await answer(house, "decline", card)
        said = (await listing(house))["status"]["explanation"]
    assert said
    assert all(line.startswith("brAIn could not") for line in said)
