"""The whole miner on generated houses: each shape is found, and a house with none gets nothing."""

import pytest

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
    offered = [candidate.habit for seed in range(100) for candidate in House(seed).mine()]
    assert len(offered) <= 1
