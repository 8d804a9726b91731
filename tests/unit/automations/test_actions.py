"""The walker, and what it reads from each step."""

from functools import reduce
from operator import getitem

import pytest

from custom_components.brain.automations.actions import Kind, steps_of
from custom_components.brain.automations.body import fingerprint
from custom_components.brain.automations.narrowing import narrowed
from custom_components.brain.automations.references import services_of, targets_of
from custom_components.brain.automations.targets import Target, calls_of, scene_states


def call(name, **more):
    return {"action": f"test.{name}", **more}


def state(entity_id, **more):
    return {"condition": "state", "entity_id": entity_id, **more}


NESTED = {
    "trigger": {"platform": "state", "entity_id": "sensor.trigger"},
    "condition": [{"or": [state("sensor.or"), state("sensor.off", enabled=False)]}, "{{ true }}"],
    "action": [
        {"choose": {"conditions": state("sensor.choose"), "sequence": call("a")}, "default": []},
        {"if": [state("sensor.if")], "then": [call("b")], "else": call("c"), "enabled": "false"},
        {"repeat": {"until": [state("sensor.until")], "sequence": [call("d", enabled="{{ x }}")]}},
        {"parallel": [[call("e")], {"sequence": [call("f", entity_id="light.f")]}]},
        {"wait_for_trigger": {"trigger": "light.turned_on", "target": {"entity_id": "light.w"}}},
    ],
}


def test_each_step_has_a_path_that_leads_to_it():
    steps = list(steps_of(NESTED))
    assert len(steps) == 12
    assert all(reduce(getitem, step.path, NESTED) is step.config for step in steps)


def test_a_disabled_parent_disables_its_children():
    assert [c.service for c in calls_of(NESTED) if not c.step.enabled] == ["test.b", "test.c"]
    assert services_of(NESTED) == ["test.a", "test.d", "test.e", "test.f"]


def test_references_come_from_every_enabled_part():
    assert {entity for target in targets_of(NESTED) for entity in target.entities} == {
        *("sensor.trigger", "sensor.or", "sensor.choose", "sensor.until", "light.f", "light.w")
    }


def test_a_device_condition_is_not_a_device_action():
    steps = steps_of({"sequence": [{"condition": "device", "device_id": "d"}, "junk", {"x": 1}]})
    assert [step.kind for step in steps] == [Kind.CONDITION, Kind.UNKNOWN]


@pytest.mark.parametrize(
    ("step", "service", "target"),
    [
        ({"service": "a.b", "entity_id": "A.x, a.y"}, "a.b", Target(("a.x", "a.y"))),
        ({"action": "a.b", "data_template": {"area_id": "hall"}}, "a.b", Target(areas=("hall",))),
        ({"action": "a.b", "target": {"entity_id": "none"}}, "a.b", Target()),
        ({"action": "a.b", "target": {"entity_id": "ALL"}}, "a.b", Target(everything=True)),
        ({"action": "a.b", "data": "{{ d }}"}, "a.b", Target(templated=True)),
        ({"action": "a.b", "data": {"message": "{{ m }}"}}, "a.b", Target()),
        ({"service_template": "{{ s }}"}, None, Target()),
        ({"scene": "scene.x"}, "scene.turn_on", Target(("scene.x",))),
        (
            {"device_id": "d", "domain": "cover", "type": "open", "entity_id": "ab12"},
            "cover.open_cover",
            Target(("ab12",)),
        ),
    ],
)
def test_what_a_step_calls(step, service, target):
    (found,) = calls_of({"actions": step})
    assert (found.service, found.target) == (service, target)


def test_a_condition_among_the_steps_names_its_entity():
    step = {"condition": "state", "entity_id": "light.a", "state": "on"}
    assert list(targets_of({"actions": step})) == [Target(entities=("light.a",))]


def test_a_scene_reads_yaml_booleans_as_states():
    states = scene_states({"light.a": True, "light.b": {"state": False}})
    assert states == {"light.a": "on", "light.b": "off"}


def test_a_template_that_enables_a_step_is_part_of_what_it_does():
    prints = [fingerprint({"actions": {"stop": "", "enabled": e}}) for e in ("{{a}}", "{{b}}")]
    assert prints[0] != prints[1]


def test_a_barred_step_is_taken_out_at_any_depth():
    def nested(*steps):
        loop = {"repeat": {"count": 2, "sequence": list(steps)}}
        choice = {"choose": [{"conditions": [], "sequence": [loop]}]}
        return {"actions": [choice, {"parallel": [list(steps)]}]}

    stays, goes = {"scene": "scene.a"}, {"scene": "scene.barred"}
    assert narrowed(nested(stays, goes), lambda step: "barred" in str(step)) == nested(stays)
