"""Planted defects are all found, and what only looks like one is not."""

import re

from homeassistant.components.alarm_control_panel import AlarmControlPanelState
from homeassistant.components.climate import HVACAction, HVACMode
from homeassistant.components.cover import CoverState
from homeassistant.components.lawn_mower import LawnMowerActivity
from homeassistant.components.lock import LockState
from homeassistant.components.media_player import MediaPlayerState
from homeassistant.components.vacuum import VacuumActivity
from homeassistant.components.valve import ValveState
from homeassistant.helpers import issue_registry as ir
import yaml

from custom_components.brain.automations import vocabulary
from custom_components.brain.base.translation import render
from custom_components.brain.checks.automations.cannot_fire import CHECK
from tests.support.checks import hits_of
from tests.support.rules import NOTHING, load_rules, named

STATES = {
    "binary_sensor.door": ("off", {}),
    "binary_sensor.motion": ("off", {}),
    "light.lamp": ("off", {}),
    "cover.blind": ("open", {"current_position": 40}),
    "lock.front": ("locked", {}),
    "person.a": ("home", {}),
    "device_tracker.beacon": ("kitchen", {}),
    "zone.work": ("0", {"friendly_name": "Work"}),
    "input_select.mode": ("Day", {"options": ["Day", "Night"]}),
    "input_select.filled": ("None", {"options": ["None"]}),
    "input_number.level": ("3.0", {"min": 0, "max": 10}),
    "sensor.washer": ("idle", {"device_class": "enum", "options": ["idle", "Running"]}),
    "sensor.heat": ("20.5", {"unit_of_measurement": "°C"}),
    "sensor.away": ("unavailable", {}),
    "sensor.text": ("fine", {}),
    "sensor.bins": ("ok", {}),
    "climate.hall": ("heat", {"hvac_modes": ["off", "heat"], "current_temperature": 19}),
    "media_player.tv": ("off", {}),
    "event.remote": ("unknown", {"event_types": ["single", "double"]}),
    "sun.sun": ("above_horizon", {"elevation": 20}),
}


def trigger(entity_id, fields, kind="state"):
    return {"trigger": kind, "entity_id": entity_id, **yaml.safe_load(f"{{{fields}}}")}


def when(entity_id, fields, kind="state"):
    return {"triggers": [trigger(entity_id, fields, kind)]}


def crosses(entity_id, fields):
    return when(entity_id, fields, "numeric_state")


def at(clock, **more):
    return {"triggers": [{"trigger": "time", "at": clock, **more}]}


def state(entity_id, value, **more):
    return {"condition": "state", "entity_id": entity_id, "state": value, **more}


def heat(**limits):
    return {"condition": "numeric_state", "entity_id": "sensor.heat", **limits}


def time(**fields):
    return {"condition": "time", **fields}


def sun(**fields):
    return {"condition": "sun", **fields}


def by(name):
    return {"condition": "trigger", "id": name}


def only(*conditions):
    return {"conditions": list(conditions)}


def branch(*conditions, first=()):
    return {"actions": [*first, {"choose": [{**only(*conditions), "sequence": NOTHING}]}]}


DOOR = "binary_sensor.door"
OPEN, SHUT = state(DOOR, "on"), state(DOOR, "off")
OPENS = when(DOOR, "to: 'on', id: opens")
EITHER = {"triggers": [trigger(DOOR, "to: 'on', id: a"), trigger(DOOR, "to: 'off', id: b")]}
SUNSET = {"triggers": [{"trigger": "sun", "event": "sunset"}]}

# Each with some words of its detail.
DEFECTS = {
    "door_open": (when(DOOR, "to: open"), 'its values are on, off. You may mean "on"'),
    "capital": (when("light.lamp", "to: 'On'"), 'mean "on"'),
    "source": (when("cover.blind", "from: 'on'"), "open, closed"),
    "unquoted": (when(DOOR, "to: on"), "in quotes"),
    "away": (when("person.a", "to: away"), 'mean "not_home"'),
    "home": (when("person.a", "to: Home"), 'mean "home"'),
    "zone": (when("person.a", "to: work"), 'mean "Work"'),
    "option": (when("input_select.mode", "to: night"), 'mean "Night"'),
    "in_list": (when("input_select.mode", "to: [Day, night]"), 'mean "Night"'),
    "enum": (when("sensor.washer", "to: done"), "idle, Running"),
    "hvac": (when("climate.hall", "to: cool"), "off, heat"),
    "action": (when("climate.hall", "attribute: hvac_action, to: heat"), "heating"),
    "press": (when("event.remote", "attribute: event_type, to: triple"), "single, double"),
    "stamp": (when("event.remote", "to: single"), "time of its last use"),
    "decimal": (when("input_number.level", "to: '5'"), 'Use "5.0"'),
    "word": (when("sensor.heat", "to: hot"), "is a number"),
    "quoted": (when("cover.blind", "attribute: current_position, to: '50'"), "Remove the quotes"),
    "slip": (crosses("light.lamp", "attribute: brightnes, above: 9"), 'mean "brightness"'),
    "attribute": (when("sensor.heat", "attribute: humidity"), 'attribute "humidity"'),
    "not_number": (crosses("climate.hall", "above: 20"), "not a number"),
    "text": (crosses("sensor.text", "above: 20"), "not a number"),
    "too_high": (crosses("input_number.level", "above: 10"), "never goes above 10"),
    "equal": (crosses("sensor.heat", "above: 20, below: 20"), "above 20 and below 20"),
    "rejected": (crosses("sensor.heat", "above: 25, below: 20"), "above 25 and below 20"),
    "same": (when(DOOR, "from: 'on', to: 'on'"), "no change"),
    "condition": (only(state("lock.front", "closed")), "locked, unlocked"),
    "template": (only("{{ is_state('binary_sensor.door', 'open') }}"), 'never "open"'),
    "empty": (only(heat(above=25, below=20)), "above 25 and below 20"),
    "both": (only(OPEN, time(after="08:00"), SHUT), "conditions on binary_sensor.door can"),
    "negated": (only(OPEN, {"not": [OPEN]}), "all be true"),
    "nested": (only({"and": [heat(above=25), {"or": [heat(below=20), heat(below=25)]}]}), "heat"),
    "night": (only(time(after="22:00"), time(before="06:00")), "the time of day"),
    "days": (only(time(weekday=["mon"]), time(weekday="sat")), "day of the week"),
    "dark": (only(sun(after="sunset"), sun(before="sunrise")), "the sun"),
    "opposed": (OPENS | only(SHUT), "moment a trigger fires"),
    "held": (OPENS | only(state(DOOR, "on", **{"for": "00:05:00"})), "moment"),
    "left": (when(DOOR, "from: 'on'") | only(OPEN), "moment"),
    "range": (crosses("sensor.heat", "above: 25") | only(heat(below=20)), "moment"),
    "clock": (at("12:00:00") | only(time(after="22:00", before="06:00")), "time of day"),
    "edge": (at("12:00:00") | only(time(before="12:00")), "time of day"),
    "weekday": (at("12:00:00", weekday="mon") | only(time(weekday="sun")), "day of the week"),
    "dusk": (SUNSET | only(sun(before="sunrise")), "the sun"),
    "id": (OPENS | only(by("open")), "Use one of these: opens"),
    "branch_id": (EITHER | branch(by("c")), "Use one of these: a, b"),
    "branch_state": (EITHER | branch(by("a"), SHUT), "moment"),
    "two_ids": (EITHER | branch(by("a"), by("b")), "the trigger id"),
    "waiting": ({"actions": [{"wait_for_trigger": [trigger(DOOR, "to: shut")]}]}, '"shut"'),
}
LOOK_ALIKES = {
    "real_capitals": when("input_select.mode", "to: Night"),
    "real_enum": when("sensor.washer", "to: Running"),
    "zone_name": when("person.a", "from: Work, to: not_home"),
    "room": when("device_tracker.beacon", "to: bedroom"),
    "refilled": when("input_select.filled", "to: Jazz"),
    "refills": {
        "actions": [{"action": "input_select.set_options", "entity_id": "input_select.filled"}]
    },
    "gone": when(DOOR, "to: [unavailable, unknown]"),
    "spare": when(DOOR, "to: ['on', open]"),
    "any": when(DOOR, "from: '*', to: null"),
    "flips": when(DOOR, "from: ['on', 'off'], to: ['on', 'off']"),
    "free_text": when("sensor.text", "to: broken"),
    "missing": when("sensor.nowhere", "to: x"),
    "dimmed": crosses("light.lamp", "attribute: brightness, above: 9"),
    "title": when("media_player.tv", "attribute: media_title"),
    "asleep": when("media_player.tv", "attribute: queue_size"),
    "sometimes": when("sensor.bins", "attribute: overdue"),
    "offline": crosses("sensor.away", "attribute: level, above: 1"),
    "reading": crosses("climate.hall", "attribute: current_temperature, above: 20"),
    "computed": crosses("light.lamp", "value_template: '{{ 3 }}', above: 2"),
    "threshold": crosses("sensor.heat", "above: input_number.level") | only(heat(below=1)),
    "helper_state": only(state("sensor.washer", "input_select.mode")),
    "disabled": when(DOOR, "to: open, enabled: false") | only(OPEN, SHUT | {"enabled": False}),
    "switched_off": when(DOOR, "to: open") | {"initial_state": False},
    "either": only({"or": [OPEN, SHUT]}),
    "neither": only({"not": [OPEN, SHUT]}),
    "one_of": only(state([DOOR, "binary_sensor.motion"], "on", match="any"), SHUT),
    "recently": OPENS | only({"not": [state(DOOR, "on", **{"for": 60})]}),
    "as_long": when(DOOR, "to: 'on', for: 300") | only(state(DOOR, "on", **{"for": 300})),
    "other_trigger": EITHER | only(SHUT),
    "other_entity": when([DOOR, "binary_sensor.motion"], "to: 'on'") | only(SHUT),
    "overnight": at("23:00:00") | only(time(after="22:00", before="06:00")),
    "on_the_dot": at("22:00:00") | only(time(after="22:00")),
    "all_day": at("03:00:00") | only(time(after="00:00", before="00:00")),
    "two_times": at(["05:00:00", "12:00:00"]) | only(time(after="08:00")),
    "whole_night": SUNSET | only(sun(after="sunset", before="sunrise")),
    "band": crosses("sensor.heat", "above: 20") | only(heat(below=25)),
    "index_id": when(DOOR, "to: 'on'") | only(by(0)),
    "later": OPENS | branch(SHUT, first=[{"delay": 60}]),
    "parked": {"triggers": [*OPENS["triggers"], trigger(DOOR, "id: b, enabled: false")]}
    | branch(by("b")),
    "queued": OPENS | branch(SHUT) | {"mode": "queued"},
}
SCRIPTS = {
    "broken": {"sequence": [{"if": [state(DOOR, "open")], "then": NOTHING}]},
    "sound": {"sequence": [OPEN, {"delay": 5}, SHUT, by("anything")]},
}


async def test_each_defect_is_found_and_no_look_alike(house):
    hass = house.hass
    hass.states.async_set("sensor.bins", "late", {"overdue": 2})
    for entity_id, (value, attributes) in STATES.items():
        hass.states.async_set(entity_id, value, attributes)
    rules = {name: rule for name, (rule, _) in DEFECTS.items()}
    await load_rules(house, rules | LOOK_ALIKES, SCRIPTS)
    rejected = {
        s.object_id for s in hass.states.async_all("automation") if s.state == "unavailable"
    }
    assert rejected == {"unquoted", "rejected"}

    hits = named(await hits_of(house, CHECK))

    assert set(hits) == {*DEFECTS, "broken"}
    for name, (_, words) in DEFECTS.items():
        assert words in render(hass, hits[name].detail), name
    assert render(hass, hits["door_open"].detail).endswith("(automations.yaml line 4).")
    assert hits["door_open"].link == "/config/automation/edit/door_open"
    assert hits["rejected"].core_issue in ir.async_get(hass).issues


BLUEPRINT = """
blueprint: {name: Watch, domain: automation, input: {one: , other: }}
triggers:
  - {trigger: state, entity_id: !input one, to: "on"}
  - {trigger: state, entity_id: !input other, to: "on"}
actions: [{condition: trigger, id: spare}]
"""


async def test_a_blueprint_is_reported_only_when_it_cannot_fire_at_all(house):
    folder = house.folder / "blueprints" / "automation"
    folder.mkdir(parents=True)
    (folder / "watch.yaml").write_text(BLUEPRINT)
    house.hass.states.async_set("cover.blind", "open")
    house.hass.states.async_set(DOOR, "off")
    entries = [
        {
            "alias": name,
            "use_blueprint": {"path": "watch.yaml", "input": {"one": one, "other": "cover.blind"}},
        }
        for name, one in (("dead", "cover.blind"), ("alive", DOOR))
    ]
    house.automations.write_text(yaml.safe_dump(entries))
    await house.load("automation")
    assert set(named(await hits_of(house, CHECK))) == {"dead"}


def test_the_vocabulary_is_that_of_core():
    for domain, states in {
        "alarm_control_panel": AlarmControlPanelState,
        "climate": HVACMode,
        "cover": CoverState,
        "lawn_mower": LawnMowerActivity,
        "lock": LockState,
        # Core 2026.12 no longer lists standby, which 2026.10 does.
        "media_player": [*MediaPlayerState, "standby"],
        "vacuum": VacuumActivity,
        "valve": ValveState,
    }.items():
        assert set(vocabulary.STATES[domain]) == set(states)
    assert set(vocabulary.HVAC_ACTIONS) == set(HVACAction)


async def test_a_row_spells_out_three_flaws_and_counts_the_rest(house):
    states = house.hass.states
    states.async_set("sensor.cell", "50", {"device_class": "battery", "unit_of_measurement": "%"})
    states.async_set("sensor.text", "fine")
    triggers = [
        trigger("sensor.cell", "below: 0", "numeric_state"),
        trigger("sensor.cell", "above: 100", "numeric_state"),
        trigger("sensor.text", "to: Fine"),
        trigger("sensor.text", "from: a, to: a"),
        # What is missing is for another check.
        trigger("sensor.nowhere", "attribute: level, to: low"),
    ]
    await load_rules(house, {"flawed": {"triggers": triggers}})
    (hit,) = await hits_of(house, CHECK)
    assert re.sub(r" \(.*?\)", "", render(house.hass, hit.detail)) == (
        "sensor.cell never goes below 0. Raise the threshold. "
        "sensor.cell never goes above 100. Lower the threshold. "
        'sensor.text does not write its state as "Fine". Use "fine". '
        "There is one more like these."
    )
