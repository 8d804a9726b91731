"""Rooms with a motion sensor: on when someone comes in, off when they have gone."""

import pytest

from custom_components.brain.base.options import Options
from custom_components.brain.const import HOUR, MINUTE
from custom_components.brain.features.routines.past import SUNRISE, SUNSET
from custom_components.brain.features.routines.views import shape_of
from custom_components.brain.history.change import Cause
from custom_components.brain.house.entity_info import EntityInfo
from tests.support.habit_houses import LAMP, bare
from tests.support.ledgers import number_of

MOTION, LUX, FAR = "binary_sensor.motion", "sensor.lux", "binary_sensor.far"
ROOM = {
    LAMP: EntityInfo("Lamp", area_id="study"),
    MOTION: EntityInfo("Motion", "motion", area_id="study"),
    LUX: EntityInfo("Light", "illuminance", area_id="study"),
    FAR: EntityInfo("Far", "motion", area_id="hall"),
}


def visited(*, pause=2, lag=(3, 15), cause=Cause.PERSON, lux=True, sensors=(MOTION,)):
    """Visits at any hour, with the lamp lit in the dark. People sit still for `pause` minutes."""
    house = bare(21)
    uniform = house.rng.uniform
    for day in range(house.days):
        rises, sets = (house.sun(event, day) for event in (SUNRISE, SUNSET))
        for ts, reading in ((rises, "250"), (sets, "4")) if lux else ():
            house.cue(ts, LUX, reading)
        for slot in range(12):
            ts = came = house.clock(day, 5 + 1.6 * slot + uniform(0, 0.5))
            left = came + uniform(2, 45) * MINUTE
            while ts < left:
                for sensor in sensors:
                    house.sessions(sensor, [(ts, 30)])
                went, ts = ts + uniform(2, 25), ts + 35 + uniform(0, pause * MINUTE)
            if not rises < came < sets:
                house.press(came + uniform(*lag), LAMP, "on", cause=cause)
                house.press(max(went, came + 20), LAMP, "off", cause=cause)
    return house


@pytest.mark.parametrize(("lux", "dark"), [(True, "dark_by_"), (False, "dark_by_sun")])
def test_on_in_the_dark_and_off_when_still_is_one_card(lux, dark):
    (found,) = visited(lux=lux).look(entities=ROOM).found
    on, off = found.routine.steps
    assert shape_of(found.routine) == "room"
    assert [term.kind[: len(dark)] for term in on.conditions] == [dark]
    assert (on.trigger.entity_ids, off.trigger.entity_ids, off.conditions) == (
        (MOTION,),
        (MOTION,),
        (),
    )
    assert found.score.saved > 200
    assert found.score.wanted > 0.95


def test_the_wait_outlasts_the_time_for_which_people_sit_still():
    brisk, calm = (visited(pause=pause).look(entities=ROOM).only for pause in (2, 13))
    assert number_of(brisk, 1) <= 10 * MINUTE < number_of(calm, 1) <= 20 * MINUTE


def test_a_room_with_a_sensor_goes_by_no_other_rooms():
    routine = visited(sensors=(MOTION, FAR)).look(entities=ROOM).only
    assert {step.trigger.entity_ids for step in routine.steps} == {(MOTION,)}


def test_a_house_with_no_areas_still_gets_its_card():
    entities = {name: info._replace(area_id=None) for name, info in ROOM.items()}
    assert shape_of(visited().look(entities=entities).only) == "room"


def test_an_on_that_an_automation_does_leaves_the_off_to_be_offered():
    looked = visited().look(entities=ROOM, automated={(LAMP, "on"): ["Motion"]})
    assert shape_of(looked.only) == "still"


@pytest.mark.parametrize(
    ("lag", "offered"), [((0.1, 0.9), False), ((-4, -1.5), True)], ids=["a hub", "at the door"]
)
def test_a_hubs_motion_rule_is_no_hand_even_on_the_owners_word(lag, offered):
    house = visited(lag=lag, cause=Cause.UNATTRIBUTED)
    options = Options(hand_operated_entities=(LAMP,))
    assert bool(house.mine(entities=ROOM, options=options)) is offered


def test_a_dead_sensor_does_not_keep_a_room_from_being_still():
    house, dead = visited(), "binary_sensor.dead"
    house.cue(house.start + HOUR, dead, "on")
    house.cue(house.start + 2 * HOUR, dead, "")
    routine = house.look(entities=ROOM | {dead: ROOM[MOTION]}).only
    assert routine.steps[1].trigger.entity_ids == (MOTION,)


def test_a_room_with_two_ways_in_is_lit_by_either_sensor():
    house, desk = bare(21), "binary_sensor.desk"
    uniform = house.rng.uniform
    for day in range(house.days):
        for slot in range(6):
            came = house.clock(day, 6 + 3 * slot + uniform(0, 2))
            house.sessions(house.rng.choice((MOTION, desk)), [(came, 30)])
            house.sessions(LAMP, [(came + uniform(3, 15), uniform(60, 3000))])
    first, *_ = house.mine(entities=ROOM | {desk: ROOM[MOTION]})
    assert first.steps[0].trigger.entity_ids == (desk, MOTION)
