"""The checks that read what automations did: traces, the ledger and time."""

from homeassistant.components.trace.const import DATA_TRACE, DATA_TRACE_STORE, DATA_TRACES_RESTORED
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir

from custom_components.brain.base.translation import render
from custom_components.brain.checks.automations import (
    cannot_fire,
    conflict,
    dead_trigger,
    duplicate,
    failing,
    forgotten_off,
    never_fired,
    overridden,
)
from tests.support.checks import hits_of
from tests.support.rules import NOTHING, fire, load_rules, named, on_event


async def found(house, module):
    return named(await hits_of(house, module.CHECK))


def turn(state, entity_id="light.lamp"):
    return {"actions": [{"action": f"light.turn_{state}", "target": {"entity_id": entity_id}}]}


def on_state(*entity_ids, **fields):
    fields = fields or {"to": "on"}
    return {"triggers": [{"trigger": "state", "entity_id": e, **fields} for e in entity_ids]}


def add_pump(house):
    """Register an action that fails while `pump.broken` is on."""

    def run(_call):
        if house.hass.states.is_state("pump.broken", "on"):
            raise HomeAssistantError("No answer from http://me:secret@pump.local/run?key=secret")

    house.hass.states.async_set("pump.broken", "on")
    house.hass.services.async_register("pump", "run", run)


PUMP = {"actions": [{"action": "pump.run"}]}
ALLOWED = {"condition": "state", "entity_id": "pump.allowed", "state": "on"}


async def test_failing_is_the_latest_run_that_was_good_or_bad(house):
    hass = house.hass
    add_pump(house)
    hass.states.async_set("pump.allowed", "on")
    rules = {
        "fails": PUMP,
        "recovers": PUMP,
        "paused": PUMP,
        "edited": PUMP,
        "gated": PUMP | {"conditions": [ALLOWED]},
        "halted": {"actions": [ALLOWED, *PUMP["actions"]]},
        "forgives": {"actions": [{"action": "pump.run", "continue_on_error": True}]},
        "gives_up": {"actions": [{"stop": "No water", "error": True}]},
        "stops": {"actions": [{"stop": "Done"}]},
        "no_action": {"actions": [{"action": "pump.gone"}]},
        "starts": {"actions": [{"action": "script.pump"}]},
    }
    await load_rules(house, rules, {"pump": {"sequence": PUMP["actions"]}})
    await fire(house, *rules)
    hits = await found(house, failing)
    assert set(hits) == {*rules, "pump"} - {"forgives", "stops"}
    assert "No answer from http://pump.local. Open" in render(hass, hits["fails"].detail)
    assert hits["no_action"].core_issue in ir.async_get(hass).issues

    hass.states.async_set("pump.broken", "off")
    hass.states.async_set("pump.allowed", "off")
    await fire(house, "recovers", "starts", *["gated", "halted"] * 6)
    await house.call("automation.turn_off", entity_id="automation.paused")
    await load_rules(house, rules | {"edited": {"actions": NOTHING}})
    await house.restart_brain()
    # Runs of `halted` began since, and their traces are gone: one may have been good.
    assert set(await found(house, failing)) - {"halted"} == {
        "fails",
        "gated",
        "gives_up",
        "no_action",
    }


async def test_failing_reads_the_traces_from_before_a_restart(house):
    add_pump(house)
    await load_rules(house, {"fails": PUMP, "fine": {}})
    await fire(house, "fails", "fine")

    traces = house.hass.data[DATA_TRACE]
    await house.hass.data[DATA_TRACE_STORE].async_save(
        {key: list(bucket.all_traces()) for key, bucket in traces.items()}
    )
    traces.clear()
    house.hass.data.pop(DATA_TRACES_RESTORED, None)
    assert set(await found(house, failing)) == {"fails"}


async def test_conflicts_and_duplicates_as_written(house):
    dark = {"conditions": [{"condition": "sun", "after": "sunset"}]}
    rules = {
        "lights": on_state("binary_sensor.a") | turn("on"),
        "darkens": on_state("binary_sensor.a") | turn("off"),
        "other_lamp": on_state("binary_sensor.a") | turn("off", "light.other"),
        "at_night": on_state("binary_sensor.a") | turn("off") | dark,
        "idle": on_state("binary_sensor.a", to="off") | turn("off"),
        "timer": on_state("binary_sensor.a")
        | {"actions": [{"delay": 60}, *turn("off")["actions"]]},
        "retired": on_state("binary_sensor.a") | turn("off") | {"initial_state": False},
        "one": on_state("binary_sensor.b") | turn("on"),
        "respelt": {
            "description": "The same",
            "mode": "single",
            "triggers": {"platform": "state", "entity_id": ["binary_sensor.b"], "to": "on"},
            "actions": [{"service": "light.turn_on", "entity_id": "light.lamp", "data": {}}],
        },
        "brain_own": on_state("binary_sensor.b") | turn("on"),
        "guarded": on_state("binary_sensor.b") | turn("on") | dark,
    }
    await load_rules(house, rules)
    assert set(await found(house, conflict)) == {"darkens lights"}
    assert set(await found(house, duplicate)) == {"one respelt"}


async def test_conflicts_as_seen(house):
    hass = house.hass
    # The events that set off each pair's two rules, and the seconds before each of their runs.
    pairs = {
        "quick": ("a", "b", [3600, 5, 3600, 5]),
        "both_ways": ("a", "b", [3600, 60, 60]),
        "once": ("a", "b", [3600, 2]),
        "one_way": ("a", "b", [3600, 6, 3600, 6]),
        "slow": ("a", "b", [3600, 1000, 1000, 1000]),
        "remote": ("button_a", "button_b", [3600, 2, 2, 2]),
    }
    rules = {}
    for name, (one, other, _) in pairs.items():
        await house.device(f"light.{name}")
        rules[f"{name}_on"] = turn("on", f"light.{name}") | {"triggers": on_event(name + one)}
        rules[f"{name}_off"] = turn("off", f"light.{name}") | {"triggers": on_event(name + other)}
    for name in ("hall", "stairs"):
        await house.device(f"light.{name}")
        rules[f"{name}_on"] = on_state("binary_sensor.motion") | turn("on", f"light.{name}")
    rules["hall_off"] = on_state("binary_sensor.motion", to="off") | turn("off", "light.hall")
    done = {"triggers": on_event("timer.finished")}
    rules["stairs_off"] = done | turn("off", "light.stairs")
    await load_rules(house, rules)
    await house.add_brain()

    for name, (one, other, gaps) in pairs.items():
        for index, gap in enumerate(gaps):
            await fire(house, name + (other if index % 2 else one), after=gap)
    for state in ("on", "off") * 3:
        house.wait(2)
        hass.states.async_set("binary_sensor.motion", state, {"device_class": "motion"})
        await hass.async_block_till_done()
        await fire(house, "timer.finished")

    assert set(await found(house, conflict)) == {"quick_off quick_on", "both_ways_off both_ways_on"}
    house.go(2, "00:00")
    assert not await found(house, conflict)


async def test_overridden_takes_four_times_on_three_days_and_clears_with_an_edit(house):
    await house.device("light.lamp")
    await load_rules(house, {"evening": turn("on")})
    await house.add_brain()
    for day, clock in ((0, "18:00"), (1, "18:00"), (2, "18:00"), (2, "20:00")):
        assert not await found(house, overridden)
        house.go(day, clock)
        await fire(house, "evening")
        house.wait(60)
        await house.press("light.turn_off", "light.lamp")
    hits = await found(house, overridden)
    assert "light.lamp 4 times, on 3 days" in render(house.hass, hits["evening"].detail)

    await load_rules(house, {"evening": turn("on") | {"conditions": [ALLOWED]}})
    assert not await found(house, overridden)


async def test_a_month_on_without_a_run_or_a_month_off(house):
    hass = house.hass
    hass.states.async_set("binary_sensor.cellar", "off", {"device_class": "moisture"})
    hass.states.async_set("light.pool", "unavailable")
    door, off = on_state("binary_sensor.door"), {"initial_state": False}
    rules = {
        "idle": door,
        "ran": door,
        "late": door | off,
        "wet": on_state("binary_sensor.cellar"),
        "lost": on_state("sensor.a", to="unavailable"),
        "called": {},
        "brain_idle": door,
        "forgotten": off,
        "used_between": off,
        "brain_done": off,
        "winter": off | turn("on", "light.pool"),
        "managed": off,
        "manager": {
            "actions": [{"action": "automation.turn_on", "entity_id": "automation.managed"}]
        },
    }
    await load_rules(house, rules)
    await house.call("automation.trigger", entity_id="automation.ran")
    assert not await found(house, never_fired)

    house.go(10, "00:00")
    await house.call("automation.turn_on", entity_id=["automation.late", "automation.used_between"])
    house.wait(60)
    await house.call("automation.turn_off", entity_id="automation.used_between")
    # Unloading them all moves `last_changed`, as a restart does.
    house.go(20, "00:00")
    await load_rules(house, {})
    await load_rules(house, rules | {"late": door})
    await house.restart_brain()

    house.go(29, "23:59")
    assert not await found(house, never_fired)
    assert not await found(house, forgotten_off)
    house.go(30, "00:00")
    assert set(await found(house, never_fired)) == {"idle"}
    assert set(await found(house, forgotten_off)) == {"forgotten"}


async def test_the_first_pass_learns_from_the_recorder_how_long_a_rule_has_been_off(house):
    rules = {"forgotten": {"initial_state": False}}
    await load_rules(house, rules)
    house.go(31, "00:00")
    await load_rules(house, {})
    await load_rules(house, rules)
    hits = await found(house, forgotten_off)
    assert "at least 31 days" in render(house.hass, hits["forgotten"].detail)


async def test_dead_trigger_needs_every_trigger_away_for_two_days(house):
    house.hass.states.async_set("binary_sensor.dead", "unavailable")
    house.hass.states.async_set("binary_sensor.live", "off")
    dead = on_state("binary_sensor.dead")
    rules = {
        "deaf": dead,
        "half": on_state("binary_sensor.dead", "binary_sensor.live"),
        "timed": {"triggers": [*dead["triggers"], {"trigger": "time", "at": "07:00:00"}]},
        "watchdog": on_state("binary_sensor.dead", to="unavailable"),
        "winter": dead | {"initial_state": False},
        "missing": on_state("binary_sensor.nowhere"),
    }
    await load_rules(house, rules)
    house.go(1, "23:59")
    assert not await found(house, dead_trigger)
    house.go(2, "00:00")
    assert set(await found(house, dead_trigger)) == {"deaf"}


async def test_a_template_trigger_is_dead_when_all_that_it_reads_is(house):
    house.hass.states.async_set("sensor.dead", "unavailable")
    house.hass.states.async_set("sensor.live", "1")
    hot = "states('sensor.dead') | float(0) > 5"
    templates = {
        "deaf": hot,
        "half": f"{hot} or is_state('sensor.live', '2')",
        "dotted": f"{hot} or states.sensor.live.state == '2'",
        "built": f"{hot} or is_state('sensor.' ~ 'live', '2')",
        "wider": f"{hot} or expand('group.all') | count > 1",
        "watchdog": "states('sensor.dead') in ['unavailable', 'unknown']",
    }
    rules = {
        name: {"triggers": [{"trigger": "template", "value_template": f"{{{{ {text} }}}}"}]}
        for name, text in templates.items()
    }
    await load_rules(house, rules)
    house.go(2, "00:00")
    assert set(await found(house, dead_trigger)) == {"deaf"}


async def test_an_action_that_selects_an_option_which_is_not_there(house):
    house.hass.states.async_set("input_select.mode", "Home", {"options": ["Home", "Away"]})
    step = {"action": "input_select.select_option", "target": {"entity_id": "input_select.mode"}}
    options = {"slip": "away", "right": "Away", "worked_out": "{{ trigger.id }}"}
    rules = {name: {"actions": [step | {"data": {"option": o}}]} for name, o in options.items()}
    rules["parked"] = {"actions": [step | {"data": {"option": "Gone"}, "enabled": False}]}
    await load_rules(house, rules)
    hits = await found(house, cannot_fire)
    assert set(hits) == {"slip"}
    assert "Away" in render(house.hass, hits["slip"].detail)


async def test_two_sensors_of_presence_may_hand_a_light_back_and_forth(house):
    await house.device("light.lamp")
    rules = {s: on_state(f"binary_sensor.{s}") | turn(s) for s in ("on", "off")}
    await load_rules(house, rules)
    await house.add_brain()

    async def pulse(kind):
        for name in (*rules, *rules):
            house.wait(2)
            for state in ("off", "on"):
                house.hass.states.async_set(f"binary_sensor.{name}", state, {"device_class": kind})
                await house.hass.async_block_till_done()

    await pulse("motion")
    assert not await found(house, conflict)
    await pulse("door")
    assert set(await found(house, conflict)) == {"off on"}
    await house.call("automation.turn_off", entity_id="automation.off")
    assert not await found(house, conflict)


async def test_a_good_run_before_a_failure_does_not_clear_it_once_its_trace_is_gone(house):
    add_pump(house)
    await load_rules(house, {"fails": PUMP})
    for state in ("off", "on"):
        house.hass.states.async_set("pump.broken", state)
        await fire(house, "fails", after=60)
    assert set(await found(house, failing)) == {"fails"}
    runs = house.hass.data[DATA_TRACE]["automation.fails"].runs
    runs.popitem()
    house.hass.states.async_set("automation.fails", "on")
    assert set(await found(house, failing)) == {"fails"}


async def test_an_automation_that_has_no_state_is_passed_over(house):
    await load_rules(house, {name: on_state("binary_sensor.a") | turn("on") for name in "abc"})
    house.hass.states.async_remove("automation.b")
    assert set(await found(house, duplicate)) == {"a c"}
