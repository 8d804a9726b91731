"""Real homes' logs, whose lamps change with no cause, from the question to the running card."""

import pytest

from benchmarks.forward.homes import HOUSE, RULED_ROOM
from tests.support.homes import LivedHome, needs_homes, weeks_in, window
from tests.support.routine_cards import answer, listing, look, say

pytestmark = needs_homes

WINDOWS = ("2023-01-09", "2023-03-06", "2023-05-08", "2023-07-10", "2023-09-11", "2023-11-20")
ROOMS = ("room", "still")
HUB_LAMP = "light.kitchen_table"


def seconds(duration):
    hours, minutes, rest = map(int, duration.split(":"))
    return 3600 * hours + 60 * minutes + rest


async def one_yes_brings_a_rooms_card(house, freezer, since):
    """Tell whether a room is asked about. If one is, all that follows must hold."""
    await house.load("automation")
    lived = await LivedHome.begin(house, freezer, window(HOUSE, since, days=11), attributed=False)
    await lived.live(10)
    listed = await look(house)
    assert listed["proposals"] == []
    offers = [question["routine"] for question in listed["questions"]]
    assert all(offer["strip"]["saved"] and HUB_LAMP not in offer["entity_ids"] for offer in offers)
    question = next((q for q in listed["questions"] if q["routine"]["shape"] in ROOMS), None)
    if question is None:
        return False

    await say(house, question, yes=True)
    shown = question["routine"]
    (card,) = [c for c in (await listing(house))["proposals"] if c["title"] == shown["title"]]
    assert (card["shape"], card["entity_ids"]) == (shown["shape"], shown["entity_ids"])
    await answer(house, "accept", card)
    await assert_switches_as_it_said(house, lived, card)
    return True


async def assert_switches_as_it_said(house, lived, card):
    """Live a day in which nobody turns the lamp off, and see it go dark after each still spell."""
    *_, still = card["config"]["triggers"]
    sensors = still["entity_id"] if isinstance(still["entity_id"], list) else [still["entity_id"]]
    wait, lamp = seconds(still["for"]), lived.lamps[card["entity_ids"][0]]
    assert f"still for {'an hour' if wait == 3600 else f'{wait // 60} minutes'}" in card["title"]
    moves = []

    def note(active, report=lamp.report):
        if active != lamp.active:
            states = map(house.hass.states.get, sensors)
            stirred = max(
                lived.now if s.state == "on" else s.last_changed_timestamp for s in states
            )
            moves.append((active, lived.now - stirred))
        report(active)

    lamp._obey = note
    await lived.live(
        hands_off=card["entity_ids"], presses=() if card["shape"] == "room" else ["on"]
    )
    assert {active for active, _ in moves} == {False, card["shape"] == "room"}
    for active, lull in moves:
        assert lull == pytest.approx(0 if active else wait, abs=1)


@pytest.mark.slow
async def test_one_yes_brings_a_rooms_card_that_works(house, freezer):
    assert await one_yes_brings_a_rooms_card(house, freezer, "2023-09-11")


@pytest.fixture(scope="module")
def held():
    """Keep each window's result, for the last to count."""
    return {}


@pytest.mark.slow
@pytest.mark.xdist_group("windows")
@pytest.mark.parametrize("since", WINDOWS)
async def test_it_holds_in_four_of_six_windows_across_the_year(house, freezer, held, since):
    held[since] = False
    held[since] = await one_yes_brings_a_rooms_card(house, freezer, since)
    assert list(held.values()).count(False) <= len(WINDOWS) - 4, held
    if not held[since]:
        pytest.xfail("No room is asked about in this window")


@pytest.mark.parametrize(
    "week", [0, *(pytest.param(week, marks=pytest.mark.slow) for week in (2, 4, 6))]
)
async def test_a_hubs_motion_rule_is_not_taken_for_a_hand(house, freezer, week):
    log = weeks_in(RULED_ROOM, week, days=10)
    lived = await LivedHome.begin(house, freezer, log)
    await lived.live()
    listed = await look(house)
    assert (await house.ws("diagnostics"))["ledger"]["changes"] > 40
    assert (listed["questions"], listed["proposals"]) == ([], [])

    await house.stop_brain()
    options = {"hand_operated_entities": list(lived.lamps)}
    house.hass.config_entries.async_update_entry(house.entry, options=options)
    await house.start_brain()
    assert (await house.ws("diagnostics"))["ledger"]["presses"] > 40
    triggers = [card["config"]["triggers"] for card in (await look(house))["proposals"]]
    assert [own for own in triggers if "motion" in str(own) or "occupancy" in str(own)] == []
