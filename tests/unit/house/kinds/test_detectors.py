"""Detectors whose device class does not say what they detect."""

import pytest

from custom_components.brain.house.kinds.detectors import detection, is_alarm
from custom_components.brain.house.kinds.facts import Facts

ON_A_SMOKE_ALARM = frozenset({("binary_sensor", "smoke")})


@pytest.mark.parametrize(
    ("facts", "detects", "raises_alarm"),
    [
        ({"device_class": "heat", "siblings": ON_A_SMOKE_ALARM}, ("smoke", False), True),
        ({"device_class": "heat"}, None, True),
        ({"device_class": "safety", "name": "Rain"}, None, False),
        ({"device_class": "gas", "name": "Gas", "model": "CO alarm"}, ("smoke", True), True),
        ({"device_class": "gas", "name": "Gas", "model": "CO and LPG alarm"}, ("gas", True), True),
    ],
)
def test_the_device_says_what_a_sensor_detects(facts, detects, raises_alarm):
    facts = Facts(entity_id="binary_sensor.it", **facts)
    found = detection(facts)
    assert (found and (found.emergency, found.verdict.is_sure)) == detects
    assert is_alarm(facts) is raises_alarm
