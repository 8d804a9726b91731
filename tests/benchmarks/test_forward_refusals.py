"""The benchmark's engine refuses a config that it could only run wrongly."""

import pytest

from benchmarks.forward.engine.values import UnsupportedError
from benchmarks.forward.looks import Offer, Taken
from benchmarks.forward.second_run import SecondRun
from tests.support.logs import LAMP, MOTION, START, log_of, turn, when

STIR = {"trigger": "state", "entity_id": MOTION}


@pytest.mark.parametrize(
    ("part", "value", "cause"),
    [
        ("variables", {}, "variables is not supported"),
        ("triggers", {"trigger": "event"}, "this trigger is not supported"),
        ("triggers", STIR | {"attribute": "battery"}, "attribute is not supported"),
        ("triggers", STIR | {"entity_id": "sun.sun"}, "the log has no sun.sun"),
        ("triggers", STIR | {"to": True}, "a state must be text"),
        ("triggers", STIR | {"to": "on", "not_to": "off"}, "exclude each other"),
        ("triggers", STIR | {"for": "{{ wait }}"}, "is not a period"),
        ("triggers", {"trigger": "time", "at": "sensor.alarm"}, "is not a time of day"),
        ("triggers", {"trigger": "time"}, "at is missing"),
        ("triggers", {"trigger": "sun", "event": "dusk"}, "neither sunrise nor sunset"),
        ("triggers", STIR | {"trigger": "numeric_state", "below": "sensor.a"}, "must be a number"),
        ("conditions", "{{ true }}", "this condition is not supported"),
        ("conditions", {"condition": "template", "value_template": "{{ 1 }}"}, "this template"),
        ("conditions", {"condition": "time", "weekday": "monday"}, "is not a weekday"),
        ("conditions", {"condition": "sun"}, "after or before is missing"),
        ("actions", {"delay": 5}, "this action is not supported"),
        ("actions", turn("on", MOTION), "light.turn_on does not switch"),
        ("actions", turn("on") | {"target": {"area_id": "hall"}}, "area_id is not supported"),
        ("actions", turn("on") | {"data": {"flash": "short"}}, "flash is not supported"),
    ],
)
def test_what_is_not_understood_is_named(part, value, cause):
    config = when(MOTION, "on", turn("on")) | {part: [value]}
    with pytest.raises(UnsupportedError, match=cause):
        SecondRun(log_of((5, MOTION, "off")), [LAMP]).live([Taken(START, Offer(config))])
