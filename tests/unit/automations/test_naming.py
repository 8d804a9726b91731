"""What the extractor takes for a name, and what only looks like one."""

import pytest
import yaml

from custom_components.brain.automations.naming import naming_of
from custom_components.brain.checks.references.mentions import mentions_in
from custom_components.brain.house.inventory import EntityRecord


def names(config):
    return {ref.name for ref in naming_of(config, lambda _: (None, None)).references}


@pytest.mark.parametrize(
    "template",
    [
        "{{ states('sensor.a') | float(0) }}",
        "{{ states('sensor.a') | default('x') }}",
        "{{ states('sensor.a') != 'unavailable' }}",
        "{{ states.sensor.a.state }}",
        "{{ states.sensor['a'].attributes.b }}",
        "{{ states['sensor.a'].state }}",
        "{{ 'sensor.a' | states }}",
        "{{ 'sensor.a' is is_state('on') }}",
        "{{ is_state_attr('sensor.a', 'source', 'sensor.b') }}",
        "{{ ['sensor.a'] | select('is_state', 'on') | list }}",
        "{{ expand(['sensor.a']) }}",
        "{{ device_attr('sensor.a', 'name') }}",
        "{% set e = 'sensor.a' %}{{ states(e) }}",
        "{% for e in ['sensor.a'] %}{{ states(e) }}{% endfor %}",
        "{{ states('sensor.a') if has_value('sensor.b') }}",
        "{{ states({'x': 'sensor.a'}[key]) }}",
        "{% set a, b = 1, 2 %}{% for c, d in e %}{{ states('sensor.a') }}{% endfor %}",
        "{# states('sensor.b') #}{{ states('Sensor.A') }}",
    ],
)
def test_a_template_looks_up(template):
    assert names({"conditions": template}) == {"sensor.a"}


@pytest.mark.parametrize(
    "template",
    [
        "{{ states('sensor.' ~ room) }}",
        "{{ states('sensor.a' + suffix) }}",
        "{{ states('sensor.%s' % room) }}",
        "{% set e = 'sensor.a' %}{{ states(e ~ '_b') }}",
        "{{ states.sensor | selectattr('entity_id', 'match', 'sensor.a') | list }}",
        "{{ states.sensor[name].state }}",
        "{{ trigger.entity_id.startswith('sensor.a') }}",
        "{% raw %}{{ states('sensor.a') }}{% endraw %}",
        "{{ has_value('sensor.a') and states('sensor.a') > 1 }}",
        "{{ states('sensor.a') if 'sensor.a' is has_value }}",
        "{{ ['sensor.a'] | select('has_value') | map('states') | list }}",
        "{{ states('sensor.a') not in ['unknown', 'unavailable'] }}",
        "{% set t = states('sensor.a') %}{{ t if t != 'unknown' else 0 }}",
        "{{ states('sensor.a') | is_number }}",
        "{{ states.sensor.a is not none and states.sensor.a.state }}",
        "{% if states.sensor.a %}{{ states.sensor.a.state }}{% endif %}",
        "{{ states('sensor.a') is in ['unknown'] }}",
        "{{ states('sensor.a') | lower != 'unknown' }}",
        "{{ states.sensor.a != None }}",
        "{{ states.sensor.a.state is defined }}",
        "{% set e = 'sensor.a' %}{{ states(e.other) }}",
        "{{ area_id('Kitchen') }}",
        "{% set a = a %}{{ states(a) }}",
        "{{ states('sensor.a' }}",
    ],
)
def test_a_template_needs_nothing(template):
    assert names({"conditions": template}) == set()


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        ("{variables: {e: light.a, f: light.b}, conditions: '{{ states(e) }}'}", {"light.a"}),
        (
            "{variables: {t: {area_id: den}}, actions: {action: '{{ s }}', target: '{{ t }}'}}",
            {"den"},
        ),
        (
            (
                "actions: {repeat: {for_each: [{e: light.a, f: light.b}],"
                " sequence: {scene: '{{ repeat.item.e }}'}}}"
            ),
            {"light.a"},
        ),
        ("actions: {scene: '{% if x %}scene.a{% else %}scene.b{{ y }}{% endif %}'}", {"scene.a"}),
        (
            """actions: {if: "{{ has_value('scene.a') }}", then: {scene: scene.a}}""",
            set(),
        ),
        (
            """actions: [{if: "{{ has_value('scene.a') }}", then: []}, {scene: scene.a}]""",
            {"scene.a"},
        ),
        (
            """{triggers: {entity_id: light.a}, conditions: "{{ has_value('light.a') }}"}""",
            {"light.a"},
        ),
        (
            (
                "{variables: {l: [{e: light.a, f: light.b}]},"
                " conditions: '{% for i in l %}{{ states(i.e) }}{% endfor %}'}"
            ),
            {"light.a"},
        ),
        (
            (
                "{variables: {l: [scene.a]},"
                " actions: {repeat: {for_each: '{{ l }}', sequence: {scene: '{{ repeat.item }}'}}}}"
            ),
            {"scene.a"},
        ),
        ("triggers: {trigger: event, variables: {entity_id: light.a}}", set()),
        ("{triggers: [3, null], actions: [{repeat: 3}, {choose: x}, {action: null}]}", set()),
    ],
)
def test_variables_and_guards_are_followed(config, expected):
    assert names(yaml.safe_load(config)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("states.input_number.den_low.state", True),
        ("input_number.den_*", True),
        ("input_number.{{ room }}_low", True),
        ("states('input_number.' ~ room)", True),
        ("states.input_number | list", True),
        ("states.input_number.other.state", False),
        ("input_number.den", False),
        ("input_number.den_lower", False),
        ("input_number.set_value", False),
        ("It sets an input_number.", False),
    ],
)
def test_a_helper_is_mentioned(text, expected):
    helper = EntityRecord(entity_id="input_number.den_low", name="Den")
    assert mentions_in({"key": [text]}).cover(helper) is expected


def test_a_blueprint_names_the_entities_and_targets_among_its_inputs():
    config = {"variables": {"a": "light.a", "b": {"area_id": "den"}, "c": "{{ 'light.c' }}"}}
    found = naming_of(config, lambda _: (None, None), from_blueprint=True).references
    assert [(ref.name, ref.presumed) for ref in found] == [("light.a", True), ("den", False)]


def test_a_script_that_is_turned_on_is_passed_its_variables():
    step = {
        "action": "script.turn_on",
        "target": {"entity_id": ["script.a", "{{ other }}"]},
        "data": {"variables": {"lamp": "light.a"}},
    }
    found = naming_of({"actions": step}, lambda _: (None, None)).references
    passed = [(ref.name, ref.passed_to) for ref in found if ref.passed_to]
    assert passed == [("light.a", ("script.a", "lamp"))]
