"""Planted defects and their look-alikes, in configs that Core has loaded from files."""

from homeassistant.config_entries import ConfigEntryState
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_mock_service

from custom_components.brain.base.translation import render
from custom_components.brain.checks.check import START_GRACE_SECONDS, Status, run
from custom_components.brain.checks.references.missing_reference import CHECK
from custom_components.brain.checks.snapshots import STARTED
from custom_components.brain.findings.rows import arrange
from custom_components.brain.house.snapshot import Snapshot
from tests.support.checks import hits_of, result_of

GONE_ID = "0123456789abcdef0123456789abcdef"
ON = "action: light.turn_on"
HERE = "entity_id: sensor.here"
GONE = "{condition: state, entity_id: sensor.gone, state: 'on'}"
STEP = f"{{{ON}, entity_id: light.gone}}"

# The part of an automation, what it holds, and the name that is missing from the house.
DEFECTS = [
    ("triggers", "{trigger: state, entity_id: [sensor.here, sensor.gone]}", "sensor.gone"),
    ("triggers", "{platform: state, entity_id: 'sensor.here, sensor.gone'}", "sensor.gone"),
    ("triggers", f"{{trigger: state, entity_id: {GONE_ID}}}", GONE_ID),
    ("triggers", f"{{trigger: numeric_state, {HERE}, above: number.gone}}", "number.gone"),
    ("triggers", "{trigger: time, at: ['07:00', input_datetime.gone]}", "input_datetime.gone"),
    ("triggers", "{trigger: time, at: {entity_id: sensor.gone, offset: 60}}", "sensor.gone"),
    ("triggers", "{trigger: zone, entity_id: person.here, zone: zone.gone}", "zone.gone"),
    ("triggers", "{trigger: light.turned_on, target: {area_id: gone}}", "gone"),
    (
        "triggers",
        (
            "{trigger: temperature.crossed_threshold, target: {entity_id: sensor.here},"
            " options: {threshold: {type: above, value: {entity: sensor.gone}}}}"
        ),
        "sensor.gone",
    ),
    ("triggers", "{trigger: template, value_template: '{{ states.a.gone.state }}'}", "a.gone"),
    ("triggers", f"{{trigger: device, domain: light, device_id: {GONE_ID}, type: x}}", GONE_ID),
    (
        "triggers",
        f"{{trigger: event, event_type: a, event_data: {{device_id: {GONE_ID}}}}}",
        GONE_ID,
    ),
    ("conditions", f"{{or: [{{not: [{GONE}]}}]}}", "sensor.gone"),
    ("conditions", "{condition: time, after: input_datetime.gone}", "input_datetime.gone"),
    ("conditions", f"{{condition: state, {HERE}, state: input_text.gone}}", "input_text.gone"),
    ("conditions", "\"{{ states('sensor.gone') | float(0) > 1 }}\"", "sensor.gone"),
    ("conditions", "\"{{ label_entities('Gone') | count > 1 }}\"", "Gone"),
    ("actions", "{action: notify.gone, data: {message: Hello}}", "notify.gone"),
    ("actions", "{service: script.gone}", "script.gone"),
    ("actions", "{scene: scene.gone}", "scene.gone"),
    ("actions", f"{{{ON}, data: {{entity_id: light.gone}}}}", "light.gone"),
    ("actions", f"{{{ON}, target: {{device_id: {GONE_ID}}}}}", GONE_ID),
    ("actions", f"{{{ON}, target: {{area_id: [living_room, gone]}}}}", "gone"),
    ("actions", f"{{{ON}, target: {{floor_id: gone}}}}", "gone"),
    ("actions", f"{{{ON}, target: {{label_id: gone}}}}", "gone"),
    ("actions", f"{{choose: [{{conditions: [{GONE}], sequence: []}}]}}", "sensor.gone"),
    ("actions", f"{{if: '{{{{ 1 }}}}', then: [], else: [{{parallel: [{STEP}]}}]}}", "light.gone"),
    ("actions", f"{{repeat: {{until: [{GONE}], sequence: []}}}}", "sensor.gone"),
    ("actions", "{wait_for_trigger: {trigger: state, entity_id: sensor.gone}}", "sensor.gone"),
    ("actions", "{delay: \"{{ states('number.gone') }}\"}", "number.gone"),
    ("actions", "{action: tts.speak, data: {media_player_entity_id: a.gone}}", "a.gone"),
    ("actions", "{action: scene.apply, data: {entities: {light.gone: 'on'}}}", "light.gone"),
    ("actions", "{action: scene.create, data: {scene_id: a, snapshot_entities: a.b}}", "a.b"),
    ("actions", "{action: notify.me, data: {message: \"{{ states('a.gone') }}\"}}", "a.gone"),
    ("actions", "{action: script.flash, data: {lamp: light.gone}}", "light.gone"),
]
LOOK_ALIKES = [
    ("triggers", "{trigger: state, entity_id: sensor.gone, enabled: false}"),
    ("triggers", "{trigger: state, entity_id: 'sensor.here, light.here', to: sensor.gone}"),
    ("triggers", "{trigger: event, event_type: timer.finished, id: sensor.gone}"),
    ("triggers", "{trigger: event, event_type: a, event_data: {device_id: remote_1}}"),
    ("triggers", f"{{trigger: numeric_state, {HERE}, above: '20.5'}}"),
    ("conditions", "{condition: sun, after: sunset}"),
    ("conditions", "\"{{ has_value('sensor.gone') and states('sensor.gone') == 'a' }}\""),
    ("conditions", "\"{{ trigger.entity_id.startswith('sensor.gone') }}\""),
    ("conditions", "\"{{ states('sensor.gone_' ~ room) }}\""),
    ("conditions", "\"{# states('sensor.gone') #}{{ true }}\""),
    ("conditions", "\"{{ area_entities('Living room') + area_entities('lounge') }}\""),
    ("actions", f"{{sequence: [{STEP}], enabled: false}}"),
    ("actions", f"{{{ON}, entity_id: all}}"),
    ("actions", f"{{{ON}, target: {{entity_id: none, area_id: none}}}}"),
    ("actions", f"{{{ON}, target: {{entity_id: 'light.gone_{{{{ room }}}}'}}}}"),
    ("actions", f"{{{ON}, entity_id: light.away, alias: \"{{{{ states('a.gone') }}}}\"}}"),
    ("actions", "{action: \"{{ 'light.turn_on' if a else 'light.turn_off' }}\"}"),
    ("actions", "{action: notify.me, data: {message: light.gone, target: [sensor.gone]}}"),
    ("actions", "{action: notify.me, data: {data: {actions: [{action: light.gone}]}}}"),
    ("actions", "{event: light.gone, event_data: {entity_id: light.gone}}"),
    ("actions", "{action: scene.create, data: {scene_id: before, snapshot_entities: light.here}}"),
    ("actions", "{scene: scene.before}"),
    ("actions", "{action: script.flash, data: {note: light.gone}}"),
    ("actions", "{action: recorder.purge_entities, data: {entity_id: sensor.gone}}"),
    ("initial_state", f"false\n  conditions: {GONE}"),
    ("description", "Replaces light.gone  # and sensor.gone"),
]
FLASH = """
script:
  flash:
    fields:
      lamp: {example: light.gone}
    sequence: {action: light.turn_on, target: {entity_id: "{{ lamp }}"}}
"""


def rule(name, part, body):
    parts = {"triggers": "{trigger: event, event_type: never}", "actions": "[]", part: body}
    return f"- id: {name}\n  alias: {name}\n" + "".join(f"  {k}: {v}\n" for k, v in parts.items())


async def furnish(house, rules, more=FLASH):
    hass = house.hass
    for entity_id in ("sensor.here", "light.here", "person.here"):
        hass.states.async_set(entity_id, "on")
    hass.states.async_set("light.away", "unavailable")
    for action in ("light.turn_on", "notify.me", "tts.speak"):
        async_mock_service(hass, *action.split("."))
    ar.async_get(hass).async_create("Living Room", aliases={"Lounge"})
    house.automations.write_text("".join(rules) or "[]")
    (house.folder / "configuration.yaml").write_text(
        f"automation: !include automations.yaml\n{more}"
    )
    await house.load("scene", "script", "group", "automation")


def found(hits):
    return {(*hit.entity_ids, hit.subject.split(" ")[-1]) for hit in hits}


async def details(house):
    hits = await hits_of(house, CHECK)
    return {hit.subject.split(" ")[-1]: render(house.hass, hit.detail) for hit in hits}


async def test_each_defect_is_found_and_no_look_alike(house):
    await furnish(
        house,
        [rule(f"d{index}", *defect[:2]) for index, defect in enumerate(DEFECTS)]
        + [rule(f"a{index}", *alike) for index, alike in enumerate(LOOK_ALIKES)],
    )
    hits = await hits_of(house, CHECK)
    assert found(hits) == {(f"automation.d{i}", defect[2]) for i, defect in enumerate(DEFECTS)}

    # Core rejects the two whose ids it resolves while loading, and has a repair for each.
    states = house.hass.states.async_all("automation")
    rejected = {state.entity_id for state in states if state.state == "unavailable"}
    issues = ir.async_get(house.hass).issues
    assert {hit.entity_ids[0] for hit in hits if hit.core_issue in issues} == rejected
    assert len(rejected) == 2

    snapshot = await house.brain.snapshots.async_take(CHECK.sections)
    assert list(run(CHECK, Snapshot.decode(snapshot.encode(), CHECK.sections)).hits) == hits


async def test_a_row_says_where_and_what_to_use(house):
    steps = f"\n  - {ON}\n    target:\n      entity_id: light.heree\n      area_id: livingroom"
    await furnish(house, [rule("porch", "actions", f"{steps}\n  - action: notify.gone")])
    hits = await hits_of(house, CHECK)
    (row,) = arrange(CHECK, hits, [], 0)
    assert row.subjects == ("automation.porch",)
    assert row.link == "/config/automation/edit/porch"
    assert render(house.hass, row.detail).splitlines() == [
        (
            "In automations.yaml, line 7, it uses the entity light.heree, which does not exist."
            " Did you mean light.here?"
        ),
        (
            "In automations.yaml, line 8, it uses the area livingroom, which does not exist."
            " Did you mean living_room?"
        ),
        (
            "In automations.yaml, line 9, it uses the action notify.gone, which does not exist."
            " Choose another, or remove that part."
        ),
    ]


async def test_cores_repair_for_a_missing_action_is_named(house):
    await furnish(house, [rule("porch", "actions", "{action: notify.gone}")])
    await house.call("automation.trigger", entity_id="automation.porch")
    (hit,) = await hits_of(house, CHECK)
    assert hit.core_issue in ir.async_get(house.hass).issues


async def test_renamed_disabled_and_orphaned_entities(house):
    hass, registry = house.hass, er.async_get(house.hass)
    retrying = MockConfigEntry(domain="hub", state=ConfigEntryState.SETUP_RETRY)
    retrying.add_to_hass(hass)
    names = ("renamed", "disabled", "orphan", "by_id", "waiting")
    made = {
        name: registry.async_get_or_create(
            "light",
            "hub",
            name,
            suggested_object_id=name,
            config_entry=retrying if name == "waiting" else None,
        )
        for name in names
    }
    listed = f"light.renamed, light.disabled, light.orphan, light.waiting, {made['by_id'].id}"
    steps = f"[{{{ON}, target: {{entity_id: [{listed}]}}}}, {{action: hub.sync}}]"
    await furnish(house, [rule("porch", "actions", steps)])
    assert await details(house) == {}

    await house.restart_brain()
    registry.async_update_entity("light.renamed", new_entity_id="light.stairs")
    registry.async_update_entity("light.by_id", new_entity_id="light.attic")
    registry.async_update_entity("light.disabled", disabled_by=er.RegistryEntryDisabler.USER)
    for name in ("orphan", "waiting"):
        made[name].write_unavailable_state(hass)
    said = await details(house)
    assert said.keys() == {"light.renamed", "light.disabled", "light.orphan"}
    assert said["light.renamed"].endswith("It was renamed: use light.stairs.")
    assert "which is disabled" in said["light.disabled"]
    assert "no longer provides" in said["light.orphan"]


async def test_scripts_scenes_groups_and_blueprints(house):
    blueprint = house.folder / "blueprints/script/wait.yaml"
    blueprint.parent.mkdir(parents=True)
    blueprint.write_text("""
blueprint: {name: Wait, domain: script, input: {until: , lamp: , prefix: , spare: {default: []}}}
variables: {lamp: !input lamp, prefix: !input prefix, spare: !input spare}
sequence:
- wait_for_trigger: !input until
""")
    (house.folder / "scenes.yaml").write_text(
        "- id: dusk\n  name: Dusk\n  entities: {light.here: 'on', light.gone: 'on'}\n"
    )
    more = """scene: !include scenes.yaml
script:
  wait:
    use_blueprint:
      path: wait.yaml
      input:
        until: [{trigger: state, entity_id: sensor.gone}]
        lamp: light.gone
        prefix: light.hall
  rejected:
    sequence: {device_id: gone, domain: light, type: turn_on, entity_id: light.here}
group:
  old: {name: Old, entities: [light.here, light.gone]}
switch:
- {platform: group, name: Yaml, entities: [switch.gone]}
"""
    await furnish(house, [], more)
    await house.load("switch")
    house.hass.states.async_set("light.hall_1", "on")
    options = {"group_type": "light", "name": "Helper", "entities": ["light.gone"], "all": False}
    entry = MockConfigEntry(domain="group", title="Helper", options=options)
    entry.add_to_hass(house.hass)
    assert await house.hass.config_entries.async_setup(entry.entry_id)
    await house.call("group.set", object_id="made", entities=["light.gone"])

    hits = await hits_of(house, CHECK)
    assert found(hits) == {
        ("script.wait", "sensor.gone"),
        ("script.wait", "light.gone"),
        ("script.rejected", "gone"),
        ("scene.dusk", "light.gone"),
        ("group.old", "light.gone"),
        ("switch.yaml", "switch.gone"),
        ("light.helper", "light.gone"),
    }
    first = {hit.entity_ids[0]: hit for hit in reversed(hits)}
    assert first["script.rejected"].core_issue in ir.async_get(house.hass).issues
    assert first["scene.dusk"].link == "/config/scene/edit/dusk"
    for entity_id, place in {
        "script.wait": "configuration.yaml, line 8",
        "scene.dusk": "scenes.yaml, line 3",
        "group.old": "configuration.yaml, line 14",
        "switch.yaml": "configuration.yaml, line 16",
    }.items():
        assert place in render(house.hass, first[entity_id].detail)


async def test_late_arrivals_are_waited_for_and_a_fix_is_seen(house):
    await furnish(house, [rule("porch", "actions", f"[{STEP}, {{action: notify.family}}]")])
    house.hass.data[STARTED] = dt_util.utcnow().timestamp()
    house.wait(START_GRACE_SECONDS - 1)
    assert (await result_of(house, CHECK)).status is Status.SKIPPED
    async_mock_service(house.hass, "notify", "family")
    house.wait(1)
    assert found(await hits_of(house, CHECK)) == {("automation.porch", "light.gone")}
    await house.run_checks()
    listed = (await house.service("list_findings"))["findings"]
    assert [row["title"] for row in listed if row["check"] == CHECK.id] == [
        "“porch” uses the entity light.gone, which does not exist"
    ]

    house.automations.write_text(rule("porch", "actions", f"{{{ON}, entity_id: light.here}}"))
    await house.call("automation.reload")
    assert await hits_of(house, CHECK) == []
