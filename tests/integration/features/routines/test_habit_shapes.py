"""Each shape of habit, from presses in a real Core to a card, a trial, a yes and a real firing."""

from datetime import timedelta
from random import Random

from homeassistant.helpers.sun import get_astral_event_date
from homeassistant.util import dt as dt_util
import pytest

from tests.support.household import FIRST_DAY, JITTER, weekdays
from tests.support.routine_cards import answer, assert_at_peace, let_timers_run, only_card, scores

DOOR, RESIDENT = "binary_sensor.front_door", "person.resident"
# Mid-September, when the sun sets some minutes earlier each day.
AUTUMN = 98


@pytest.fixture
async def lamp(house):
    await house.load("automation")
    return await house.device("light.lamp")


def door(house, state):
    house.hass.states.async_set(DOOR, state, {"device_class": "door", "friendly_name": "Door"})


async def come_in(house, lamp, day, *, press=True):
    """Open the door at no set time. The lamp goes off by hand a while later."""
    dice = Random(day)
    house.go(day, "08:00", dice.randrange(13 * 3600))
    door(house, "on")
    await house.settle()
    house.wait(dice.randrange(10, 40))
    door(house, "off")
    if press:
        await house.press("light.turn_on", lamp.entity_id)
    house.wait(dice.choice([130, 320, 800]) if day > 20 else dice.randrange(200, 7000))
    await house.press("light.turn_off", lamp.entity_id)


def to_sunset(house, day, seconds):
    sunset = get_astral_event_date(house.hass, "sunset", (FIRST_DAY + timedelta(days=day)).date())
    house.go(day, dt_util.as_local(sunset).strftime("%H:%M"), sunset.second + seconds)


async def at_dusk(house, lamp, days):
    for day in days:
        to_sunset(house, day, -20 * 60 + JITTER[day % len(JITTER)] // 2)
        await house.press("light.turn_on", lamp.entity_id)
        house.wait(3600)
        lamp.report(False)


@pytest.fixture
async def dusk_card(house, lamp):
    await house.hass.config.async_update(latitude=58, longitude=-122)
    await at_dusk(house, lamp, range(AUTUMN, AUTUMN + 28))
    return await only_card(house)


async def test_a_habit_that_follows_the_sunset(house, lamp, dusk_card):
    card, day = dusk_card, AUTUMN + 28
    assert (card["shape"], card["title"]) == (
        "sunset",
        "Turn Lamp on 22 minutes before sunset every day",
    )
    assert card["config"]["triggers"] == [
        {"trigger": "sun", "event": "sunset", "offset": "-00:22:00"}
    ]
    assert card["strip"]["label"] == "22 minutes before sunset"
    marks = [mark for row in card["strip"]["days"] for mark in row["presses"]]
    assert len(marks) >= 14
    assert all(0 <= mark["offset"] < 5 for mark in marks)
    fired = [mark for row in card["strip"]["days"] if row["presses"] for mark in row["firings"]]
    assert {(mark["offset"], mark["verdict"]) for mark in fired} == {(0, "agreed")}

    await answer(house, "trial", card)
    await at_dusk(house, lamp, [day, day + 2])
    assert scores((await only_card(house))["trial"]) == (2, 1, 0)

    await answer(house, "accept", card)
    to_sunset(house, day + 3, -23 * 60)
    await let_timers_run(house)
    assert not lamp.is_on
    house.wait(62)
    await let_timers_run(house)
    assert lamp.is_on
    await assert_at_peace(house)


async def test_a_declined_sunset_stays_declined_as_the_evenings_draw_in(house, lamp, dusk_card):
    await answer(house, "decline", dusk_card)
    await at_dusk(house, lamp, range(AUTUMN + 28, AUTUMN + 63))
    await house.run_checks()
    listed = await house.ws("proposals/list")
    assert listed["proposals"] == []
    assert listed["status"]["near_misses"][0]["reason"] == "You declined this."


async def test_a_lamp_that_follows_the_door(house, lamp):
    door(house, "off")
    for day in range(21):
        await come_in(house, lamp, day)
    card = await only_card(house)
    assert card["shape"] == "after"
    assert card["title"].startswith("Turn Lamp on when Door opens")
    assert card["replay"]["count"] == 21
    assert (card["strip"]["label"], card["strip"]["band"]) == ("when Door opens", [0.5, 15])
    assert sum(row["matched"] for row in card["strip"]["days"]) == 21

    await answer(house, "trial", card)
    for day in (21, 22, 23):
        await come_in(house, lamp, day, press=day != 22)
    house.wait(900)
    assert scores((await only_card(house))["trial"]) == (2, 1, 0)

    await answer(house, "accept", card)
    house.go(24, "12:00")
    for state in ("unavailable", "on", "off"):
        door(house, state)
    await house.settle()
    assert not lamp.is_on
    door(house, "on")
    await house.settle()
    assert lamp.is_on
    door(house, "off")
    house.wait(900)
    await house.press("light.turn_off", lamp.entity_id)
    for day in range(25, 32):
        await come_in(house, lamp, day, press=False)
    await assert_at_peace(house)


async def test_cues_outlast_the_recorder_and_a_restart(house, lamp):
    door(house, "off")
    for day in range(21):
        await come_in(house, lamp, day)
    card = await only_card(house)
    await house.call("recorder.purge", keep_days=2)
    await house.recorded()
    await house.restart_brain()
    kept = await only_card(house)
    assert (kept["id"], kept["evidence"]) == (card["id"], card["evidence"])
    assert kept["replay"]["count"] < 4


async def test_a_better_shape_replaces_the_waiting_card(house, lamp):
    await house.hass.config.async_update(latitude=58, longitude=-122)
    await house.keep_habit(lamp, days=weekdays(AUTUMN - 14, AUTUMN - 1), clock="19:25")
    waiting = await only_card(house)
    await at_dusk(house, lamp, range(AUTUMN, AUTUMN + 21))
    card = await only_card(house)
    assert (waiting["shape"], card["shape"], card["id"]) == ("clock", "sunset", waiting["id"])


async def test_a_fan_that_is_turned_off_after_ten_minutes(house):
    await house.load("automation")
    fan = await house.device("switch.extractor")

    async def air(day, seconds):
        house.go(day, "07:00", Random(day).randrange(14 * 3600))
        await house.press("switch.turn_on", fan.entity_id)
        house.wait(seconds)
        await house.press("switch.turn_off", fan.entity_id)

    for day in range(21):
        await air(day, 620 + JITTER[day % len(JITTER)] // 12)
    card = await only_card(house)
    assert card["shape"] == "interval"
    assert card["title"].startswith("Turn Extractor off again after 10 minutes")
    assert card["config"]["triggers"][0]["for"] == "00:10:00"
    assert sum(row["matched"] for row in card["strip"]["days"]) >= 19

    await answer(house, "trial", card)
    await air(21, 630)
    await air(22, 3000)
    assert scores((await only_card(house))["trial"]) == (1, 1, 0)

    await answer(house, "accept", card)
    for day in range(23, 30):
        house.go(day, "08:00", Random(day).randrange(12 * 3600))
        await house.press("switch.turn_on", fan.entity_id)
        house.wait(590)
        await let_timers_run(house)
        assert fan.is_on
        house.wait(11)
        await let_timers_run(house)
        assert not fan.is_on
    await assert_at_peace(house)


async def test_a_habit_that_holds_only_when_someone_is_home(house, lamp):
    # A user with no phone to follow does not make the house's presence unknown.
    house.hass.states.async_set("person.guest", "unknown")

    async def live(day, home, *, press=True):
        house.go(day, "12:00", Random(day).randrange(3 * 3600))
        house.hass.states.async_set(RESIDENT, "home" if home else "Work")
        await house.keep_habit(lamp, days=[day] if home and press else [])

    for day in weekdays(0, 34):
        await live(day, home=day % 2 == 0)
    house.go(34, "23:00")
    card = await only_card(house)
    assert card["title"].endswith("on weekdays, if someone is home")
    assert card["config"]["conditions"][-1]["entity_id"] == [RESIDENT]
    kinds = {row["date"]: row["kind"] for row in card["strip"]["days"]}
    assert (kinds["2026-07-01"], kinds["2026-07-02"]) == ("counted", "off_day")

    await answer(house, "trial", card)
    await live(35, home=False)
    await live(36, home=True)
    house.go(36, "23:00")
    assert scores((await only_card(house))["trial"]) == (1, 0, 0)

    await answer(house, "accept", card)
    for day, home in ((37, False), (38, True)):
        await live(day, home, press=False)
        house.go(day, card["config"]["triggers"][0]["at"][:5], 1)
        await let_timers_run(house)
        assert lamp.is_on is home
    await assert_at_peace(house)


async def settle_in(house, things, days, apart=15):
    """Dim the lamp, and see to the other things in the same minute."""
    for day in days:
        house.go(day, "18:40", JITTER[day % len(JITTER)])
        for thing in things:
            level = {"brightness_pct": 39 + day % 3} if thing.entity_id == "light.lamp" else {}
            await house.press(f"{thing.platform.domain}.turn_on", thing.entity_id, **level)
            house.wait(apart)
        house.wait(3 * 3600)
        for thing in things:
            thing.report(False)


async def test_several_things_in_one_go_at_the_usual_brightness(house, lamp):
    radio = await house.device("switch.radio")
    await settle_in(house, [lamp, radio], weekdays(0, 11))
    card = await only_card(house)
    assert card["title"] == "Turn Lamp on to 40% and turn Radio on at 18:36 on weekdays"
    assert card["config"]["actions"] == [
        {
            "action": "light.turn_on",
            "target": {"entity_id": "light.lamp"},
            "data": {"brightness": 102},
        },
        {"action": "switch.turn_on", "target": {"entity_id": "switch.radio"}},
    ]
    assert "In the same go: Radio 10 times out of 10." in card["evidence"]

    await answer(house, "trial", card)
    await settle_in(house, [lamp, radio], [14])
    await settle_in(house, [lamp], [15])
    trial = (await only_card(house))["trial"]
    assert scores(trial) == (3, 1, 0)
    assert [(row["name"], *scores(row)) for row in trial["entities"]] == [
        ("Lamp", 2, 0, 0),
        ("Radio", 1, 1, 0),
    ]
    await house.restart_brain()
    assert (await only_card(house))["trial"] == trial

    await answer(house, "accept", card)
    house.go(16, "18:36", 1)
    await let_timers_run(house)
    assert (lamp.is_on, radio.is_on) == (True, True)
    await assert_at_peace(house)


@pytest.mark.parametrize("apart", [1, 4, 15], ids=["as one", "nearly", "one by one"])
@pytest.mark.parametrize("protected", ["switch.a", "switch.c"])
async def test_each_thing_in_one_go_is_vetted_by_itself(house, apart, protected):
    house.automations.write_text(
        "- {id: a, alias: Mine, triggers: {trigger: event, event_type: x},\n"
        "   actions: {action: switch.turn_on, entity_id: switch.automated}}\n"
    )
    await house.load("automation")
    names = ("a", "automated", "b", "c")
    things = [await house.device(f"switch.{name}") for name in names]
    await settle_in(house, things, weekdays(0, 11), apart)
    await house.add_brain(protected_entities=[protected])
    (card,) = await house.proposals()
    assert {*card["entity_ids"]} == {"switch.a", "switch.b", "switch.c"} - {protected}
    await answer(house, "decline", card)
    await settle_in(house, things[2:3], weekdays(14, 25))
    await house.run_checks()
    assert await house.proposals() == []
