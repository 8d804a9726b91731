"""The whole learner on generated houses: each habit is found, and none where there is none."""

import pytest

from custom_components.brain.house.entity_info import EntityInfo
from tests.support.habit_houses import PLANTERS, House, is_found

each_shape = pytest.mark.parametrize("planter", PLANTERS, ids=lambda planter: planter.__name__)


@each_shape
def test_a_planted_habit_is_offered_in_its_shape(planter):
    assert is_found(planter, 0)


@pytest.mark.slow
@each_shape
def test_nine_in_ten_planted_habits_are_found(planter):
    missed = [seed for seed in range(1, 21) if not is_found(planter, seed)]
    assert len(missed) <= 2


@pytest.mark.slow
def test_a_hundred_houses_with_no_habit_get_at_most_one_proposal():
    offered = [routine for seed in range(100) for routine in House(seed).mine()]
    assert len(offered) <= 1


@pytest.mark.slow
def test_motion_sensors_that_know_nothing_of_their_lamps_bring_at_most_one_proposal():
    offered = []
    for seed in range(30):
        house, entities = House(seed, lights=6, sensors=0), {}
        for number in range(6):
            sensor, area = f"binary_sensor.motion_{number}", f"room_{number}"
            house.sessions(sensor, house.random_sessions(30, 90, in_rounds=0))
            entities[sensor] = EntityInfo(sensor, "motion", area_id=area)
            entities[f"light.lamp_{number}"] = EntityInfo("Lamp", area_id=area)
        offered += house.mine(entities=entities)
    assert len(offered) <= 1
