"""A timer is told from a person by the second at which it switches."""

import pytest

from custom_components.brain.const import DAY
from custom_components.brain.history.timers import is_timer


@pytest.mark.parametrize(
    ("seconds", "expected"),
    [
        ([100] * 6 + [900] * 6, True),
        ([100, 900] * 6, False),
        ([100] * 6 + [900] * 3 + [1500, 2100, 2700], False),
    ],
    ids=["reset once", "to and fro", "too many others"],
)
def test_two_sharp_times_are_a_timer_only_if_it_was_reset(seconds, expected):
    changes = [(day * DAY + second, second) for day, second in enumerate(seconds)]
    assert is_timer(changes) is expected
