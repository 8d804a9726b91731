"""Whether a condition can pass at the moment that a trigger fires."""

import pytest
import yaml

from custom_components.brain.automations.meaning import Meaning, can_hold, seconds

ARRIVES = "trigger: zone, entity_id: person.a, zone: zone.home, event: enter"
LEAVES = "trigger: zone, entity_id: person.a, zone: zone.home, event: leave"
AWAY = "condition: state, entity_id: person.a, state: not_home"
LIT = "trigger: light.turned_on, target: {entity_id: light.a}"
DEVICE = "domain: light, entity_id: light.a"
DARK = "condition: state, entity_id: light.a, state: 'off'"
HOT = "trigger: numeric_state, entity_id: sensor.a, above: 30"
COLD = "condition: numeric_state, entity_id: sensor.a, below: 10"
BY_DAY = "condition: sun, before: sunset"


@pytest.mark.parametrize(
    ("trigger", "condition", "can"),
    [
        (ARRIVES, AWAY, False),
        (LEAVES, AWAY, True),
        (ARRIVES.replace("zone.home", "zone.work"), AWAY, True),
        (LIT, DARK, False),
        (LIT, DARK + ", enabled: '{{ a }}'", True),
        (f"trigger: device, type: turned_on, {DEVICE}", DARK, False),
        (f"trigger: device, type: changed_states, {DEVICE}", DARK, True),
        (LIT, f"condition: device, type: is_off, {DEVICE}", False),
        (LIT, f"condition: device, type: is_on, {DEVICE}", True),
        (HOT, COLD, False),
        (HOT, COLD + ", value_template: '{{ 1 }}'", True),
        ("trigger: sun, event: sunset, offset: {minutes: 30}", BY_DAY, False),
        ("trigger: sun, event: sunset, offset: {minutes: 30}", BY_DAY + ", before_offset: x", True),
        ("trigger: sun, event: sunset, offset: {hours: 9}", BY_DAY, True),
        ("trigger: time_pattern, hours: 7", "condition: time, after: '08:00'", False),
        ("trigger: time_pattern, hours: 7", "condition: time, after: '07:30'", True),
        ("trigger: time_pattern, hours: /7", "condition: time, after: '08:00'", True),
    ],
)
def test_a_condition_after_a_trigger(trigger, condition, can):
    fired, asked = (yaml.safe_load(f"{{{fields}}}") for fields in (trigger, condition))
    meaning = Meaning(str)
    assert can_hold(meaning.of_trigger(fired), meaning.of_conditions([asked])) is can


def test_a_duration_in_parts_is_known_only_if_each_is():
    assert seconds({"hours": 1, "milliseconds": 500}) == 3600.5
    assert seconds({"hours": 1, "minutes": "{{ a }}"}) is None
