"""What a replay says about its window, and what it refuses to say."""

import asyncio
from copy import deepcopy
from datetime import UTC, datetime
import threading
from unittest.mock import Mock

from homeassistant.components.recorder import get_instance
from homeassistant.helpers import condition, template
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.recorder import session_scope
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import MockModule, mock_integration, mock_platform
from sqlalchemy import text
from sqlalchemy.exc import OperationalError

from custom_components.brain.base import codec
from custom_components.brain.base.errors import NotFoundError, RefusedError
from custom_components.brain.base.message import Message
from custom_components.brain.base.span import Span
from custom_components.brain.base.translation import render
from custom_components.brain.compat import tables
from custom_components.brain.const import DAY, HOUR
from custom_components.brain.history import timelines
from custom_components.brain.replay import engine, registries
from custom_components.brain.replay.result import Replay
from custom_components.brain.replay.views import replay_view
from custom_components.brain.replay.workflow import Replays
from tests.conformance.registry import add_blueprint
from tests.support.living import Life

MONDAY = datetime(2026, 6, 1, tzinfo=UTC).timestamp()
DOOR = "binary_sensor.door"
OPENED = {"trigger": "state", "entity_id": DOOR, "to": "on"}
WEEKDAY_EVENINGS = {
    "triggers": {"trigger": "time", "at": "18:40:00"},
    "conditions": {"condition": "time", "weekday": ["mon", "tue", "wed", "thu", "fri"]},
}


@pytest.fixture
def recorder_config():
    exclude = {"entities": ["sensor.out"], "event_types": ["noise"]}
    return {"commit_interval": 3600, "auto_purge": False, "exclude": exclude}


@pytest.fixture
def clock(freezer):
    freezer.move_to(dt_util.utc_from_timestamp(MONDAY))
    return freezer


@pytest.fixture
async def life(clock, home):
    """Return a house whose door is shut and whose lamp is on, on a Monday at midnight."""
    await home.hass.config.async_set_time_zone("UTC")
    life = Life(home.hass, clock)
    await life.set(DOOR, "off")
    await life.set("light.lamp", "on", {"brightness": 9}, unrecorded=["brightness"])
    await life.set("sensor.out", "1")
    await life.set("sensor.due", "1", {"at": dt_util.utcnow()})
    return life


@pytest.fixture
def replay(life):
    return Replays(life.hass).async_replay


async def open_the_door(life, clock, after):
    clock.tick(after)
    await life.set(DOOR, "on")
    opened = life.now
    clock.tick(60)
    await life.set(DOOR, "off")
    return opened


def on_event(event_type, **data):
    return {"triggers": {"trigger": "event", "event_type": event_type, "event_data": data}}


def when(template_text):
    return {"triggers": OPENED, "conditions": "{{ " + template_text + " }}"}


async def test_the_window_is_cut_to_what_the_recorder_holds(life, clock, replay):
    clock.tick(8 * DAY)
    config = deepcopy(WEEKDAY_EVENINGS)
    result = await replay(config)
    assert (result.start, result.end, result.gaps, result.notes) == (MONDAY, life.now, (), ())
    evening = MONDAY + 18 * HOUR + 40 * 60
    assert result.firings == tuple(evening + day * DAY for day in (0, 1, 2, 3, 4, 7))
    assert (await replay(config, days=2)).count == 1
    assert config == WEEKDAY_EVENINGS


async def test_known_uptime_replaces_the_recorder_only_without_history(life, clock):
    opened = await open_the_door(life, clock, HOUR)
    start = MONDAY - 14 * DAY
    covered = [Span(start - DAY, start + DAY), Span(start + 2 * DAY, life.now)]
    window = Replays(life.hass).async_replay_window
    timed = await window(WEEKDAY_EVENINGS, start, life.now, covered=covered)
    assert (timed.start, timed.count) == (start, 9)
    assert timed.gaps == (Span(start + DAY, start + 2 * DAY),)
    assert codec.decode(Replay, codec.encode(timed.shortened())) == timed
    watched = await window({"triggers": OPENED}, start, life.now, covered=covered)
    assert (watched.start, watched.firings) == (MONDAY, (opened,))


@pytest.mark.parametrize("event_recorded", [True, False])
async def test_nothing_fires_during_downtime_or_start_up(life, clock, replay, event_recorded):
    clock.tick(18 * HOUR)
    await life.stop()
    clock.tick(HOUR)
    await life.boot()
    clock.tick(20)
    await life.set(DOOR, "on")
    if event_recorded:
        await life.started()
    clock.tick(HOUR)
    result = await replay({"triggers": [OPENED, WEEKDAY_EVENINGS["triggers"]]})
    assert result.count == 0
    assert result.gaps == (Span(MONDAY + 18 * HOUR, MONDAY + 19 * HOUR + 20),)


async def test_an_entity_that_appears_early_on_is_no_start_up(life, clock, replay):
    opened = await open_the_door(life, clock, 30)
    await life.set("switch.new", "on")
    clock.tick(HOUR)
    result = await replay({"triggers": {**OPENED, "entity_id": [DOOR, "switch.new"]}})
    assert (result.start, result.firings) == (MONDAY, (opened, opened + 60))


@pytest.mark.parametrize(
    ("limits", "label"),
    [
        ({"weekday": ["mon", "tue", "wed", "thu", "fri"]}, "It is a weekday"),
        ({"weekday": ["sun", "sat"]}, "It is Saturday or Sunday"),
        ({"weekday": ["mon", "wed", "fri", "sat"]}, "It is Monday, Wednesday, Friday or Saturday"),
        ({"weekday": ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]}, "It is any day"),
        ({"weekday": "tue", "after": "18:00"}, "It is Tuesday, after 18:00"),
    ],
)
async def test_days_are_named_as_people_say_them(life, clock, replay, limits, label):
    clock.tick(HOUR)
    trigger = {"trigger": "time", "at": "07:00", "weekday": ["sat", "sun"]}
    result = await replay({"triggers": trigger, "conditions": {"condition": "time", **limits}})
    assert render(life.hass, result.conditions[0].label) == label
    assert render(life.hass, result.triggers[0].label) == "At 07:00 on Saturday or Sunday"


async def test_an_old_behaviour_in_an_action_raises_no_repair(life, clock, replay):
    await open_the_door(life, clock, HOUR)
    old = {"trigger": "door.opened", "target": {"entity_id": DOOR}, "options": {"behavior": "any"}}
    assert (await replay({"triggers": OPENED, "actions": {"wait_for_trigger": old}})).count == 1
    assert not ir.async_get(life.hass).issues


async def test_a_config_s_templates_are_compiled_off_the_loop(life, clock, replay, monkeypatch):
    threads, compile_ = set(), template.TemplateEnvironment.compile

    def noting(environment, source, *args, **kwargs):
        if "1234" in str(source):
            threads.add(threading.current_thread())
        return compile_(environment, source, *args, **kwargs)

    await open_the_door(life, clock, HOUR)
    monkeypatch.setattr(template.TemplateEnvironment, "compile", noting)
    assert (await replay(when("now().year > 1234"))).count == 1
    assert threads
    assert threading.current_thread() not in threads


async def test_changes_at_one_instant_are_replayed_as_written(life, clock, replay):
    clock.tick(HOUR)
    await life.set("light.lamp", "off")
    await life.set(DOOR, "on")
    await life.set("light.lamp", "on")
    assert (await replay(when("is_state('light.lamp', 'off')"))).firings == (life.now,)


async def test_a_late_entity_is_new_where_nothing_was_ever_purged(life, clock, replay):
    opened = await open_the_door(life, clock, HOUR)
    clock.tick(12 * DAY)
    await life.set("switch.new", "on")
    result = await replay(when("not is_state('switch.new', 'on')"))
    assert (result.start, result.firings, result.notes) == (MONDAY, (opened,), ())


async def test_a_hold_that_began_before_the_window_fires_inside_it(life, clock, replay):
    clock.tick(HOUR)
    await life.set(DOOR, "on")
    clock.tick(3 * DAY + HOUR)
    result = await replay({"triggers": {**OPENED, "for": {"days": 3}}}, days=1)
    assert result.firings == (MONDAY + HOUR + 3 * DAY,)


async def test_a_purged_state_is_not_guessed(life, clock, replay):
    await life.set("switch.guard", "on")
    clock.tick(12 * DAY)
    await life.set("sensor.other", "1")
    first = await open_the_door(life, clock, HOUR)
    clock.tick(HOUR)
    await life.set("switch.guard", "off")
    guard_known = life.now
    await open_the_door(life, clock, HOUR)
    await life.hass.services.async_call("recorder", "purge", {"keep_days": 10}, blocking=True)
    for _ in range(3):
        await get_instance(life.hass).async_block_till_done()

    # The lamp has no row left, but has not changed; the door's first row is itself a change.
    lit = await replay(when("is_state('light.lamp', 'on')"))
    assert (lit.count, lit.firings[0], lit.notes) == (2, first, ())
    guarded = await replay(when("not is_state('switch.guard', 'on')"))
    assert (guarded.count, guarded.start) == (1, guard_known)
    assert "switch.guard" in render(life.hass, guarded.notes[0])
    assert (await replay({"triggers": {**OPENED, "from": "off"}})).start == first


@pytest.mark.parametrize(
    ("config", "named"),
    [
        ({"triggers": [OPENED, {"trigger": "webhook", "webhook_id": "x"}]}, "Trigger 2"),
        ({"triggers": {"trigger": "homeassistant", "event": "shutdown"}}, "shutting down"),
        (on_event("state_changed"), "does not keep state_changed"),
        (on_event("noise"), "noise events are excluded"),
        (on_event("timer.finished"), "drops events about the entities that it excludes"),
        (on_event("timer.finished", entity_id="sensor.out"), "sensor.out is excluded"),
        ({"triggers": {"trigger": "door.opened", "target": {"entity_id": "cover.gone"}}}, "gone"),
        ({"triggers": {**OPENED, "entity_id": "sensor.out"}}, "sensor.out is excluded"),
        ({"triggers": {**OPENED, "entity_id": "sensor.typo"}}, "sensor.typo does not exist"),
        ({"triggers": {**OPENED, "entity_id": "light.lamp", "attribute": "brightness"}}, "bright"),
        (when("states('sensor.out') == '1'"), "sensor.out is excluded"),
        (when("state_attr('light.lamp', 'brightness')|int(0) > 5"), "brightness"),
        (when("states.light.lamp.attributes.brightness|default(0) > 5"), "brightness"),
        (when("states.light.lamp.attributes|list|count > 0"), "all the attributes"),
        (when("state_attr('sensor.due', 'at') < now()"), "attribute at"),
        (when("[true, false]|random"), "random"),
        (when("trigger.to_state.context.user_id is none"), "context"),
        (when("states.light.lamp.last_reported < now()"), "last_reported"),
        (when("this.attributes.current == 0"), "current of the variable this"),
        (when("state_translated('light.lamp') == 'On'"), "state_translated"),
        (when("states('sensor.due', rounded=true) == '1'"), "display precision"),
        (when("states|list|count > 0"), "every entity"),
        (when("range(99999)|list|count + range(99999)|list|count + range(9)|sum"), "loops"),
    ],
)
async def test_what_cannot_be_known_is_refused_by_name(life, clock, replay, config, named):
    await open_the_door(life, clock, HOUR)
    result = await replay(config)
    assert (result.replayable, result.count) == (False, None)
    assert named in render(life.hass, result.reason)
    assert codec.decode(Replay, codec.encode(result.shortened())) == result


async def test_a_trigger_that_did_not_fire_names_what_stopped_it(life, clock, replay):
    await life.set("switch.guard", "off", {"friendly_name": "Guard"})
    moments = [await open_the_door(life, clock, pause) for pause in (HOUR, 60)]
    await life.set("switch.guard", "on", {"friendly_name": "Guard"})
    moments.append(await open_the_door(life, clock, DAY))
    guard = {"condition": "state", "entity_id": "switch.guard", "state": "off"}
    config = {
        "triggers": [{"trigger": "time", "at": "18:40"}, OPENED],
        "conditions": [{"condition": "time", "before": "12:00", "alias": "Mornings"}, guard],
        "actions": {"delay": 600},
    }
    view = replay_view(life.hass, await replay(config))
    at = [dt_util.utc_from_timestamp(moment).isoformat() for moment in moments]
    assert (view["firings"], view["fired_by"]) == ([at[0]], [1])
    assert view["stopped"] == [
        {"at": at[1], "trigger": 1, "condition": None},
        {"at": "2026-06-01T18:40:00+00:00", "trigger": 0, "condition": 0},
        {"at": at[2], "trigger": 1, "condition": 1},
    ]
    assert (view["stopped_count"], view["dropped_count"]) == (3, 1)
    assert view["triggers"] == [
        {"index": 0, "label": "At 18:40", "fired": 0, "stopped": 1},
        {"index": 1, "label": "door changes to on", "fired": 1, "stopped": 2},
    ]
    assert view["conditions"] == [
        {"index": 0, "label": "Mornings", "stopped": 1},
        {"index": 1, "label": "Guard is off", "stopped": 1},
    ]
    assert view["days"] == [
        {"date": "2026-06-01", "fired": 1, "stopped": 2},
        {"date": "2026-06-02", "fired": 0, "stopped": 1},
    ]


async def test_a_disabled_part_is_no_obstacle(life, clock, replay):
    await open_the_door(life, clock, HOUR)
    event = {"trigger": "webhook", "webhook_id": "x", "enabled": "{{ false }}"}
    sun = {"condition": "sun", "after": "sunset", "enabled": False}
    assert (await replay({"triggers": [event, OPENED], "conditions": sun})).count == 1


@pytest.mark.parametrize(
    ("action", "bounded"),
    [
        ({"action": "light.turn_on"}, False),
        ({"action": "script.bedtime"}, True),
        ({"if": "{{ true }}", "then": {"wait_template": "{{ false }}"}}, True),
        ({"delay": "{{ 5 }}"}, True),
    ],
)
async def test_runs_of_unknown_length_give_an_upper_bound(life, clock, replay, action, bounded):
    for _ in range(2):
        await open_the_door(life, clock, HOUR)
    result = await replay({"triggers": OPENED, "actions": action})
    assert (result.count, result.upper_bound, len(result.notes)) == (2, bounded, bounded)


@pytest.mark.parametrize(
    ("config", "named"),
    [
        ({}, "triggers"),
        ({"triggers": {"trigger": "state"}}, "entity_id"),
        ({"triggers": {"trigger": "no_such"}}, "no_such"),
        ({"triggers": {"trigger": "template", "value_template": "{{ 1 + }}"}}, "invalid template"),
        ([OPENED], "mapping"),
    ],
)
async def test_an_invalid_config_gets_the_reason_of_core(life, replay, config, named):
    with pytest.raises(RefusedError) as caught:
        await replay(config)
    assert named in render(life.hass, caught.value.message)


async def test_an_automation_is_replayed_by_its_entity_id(life, clock):
    replays = Replays(life.hass)
    await life.automate({"door": {"triggers": OPENED}})
    await open_the_door(life, clock, HOUR)
    result = await replays.async_replay_entity("automation.door")
    assert list(result.firings) == life.fired["door"] != []
    with pytest.raises(NotFoundError):
        await replays.async_replay_entity("automation.other")


async def test_events_count_only_where_none_can_be_missing(life, clock, replay):
    clock.tick(HOUR)
    for entity_id in (DOOR, "sensor.out"):
        await life.fire("knock", {"entity_id": entity_id})
    await life.fire("essay", {"text": "x" * 40_000})
    clock.tick(HOUR)
    assert (await replay(on_event("knock", entity_id=DOOR))).firings == (MONDAY + HOUR,)
    assert (await replay(on_event("knock"))).reason.key == "replay_event_filtered"
    assert (await replay(on_event("essay"))).reason.key == "replay_event_data"


async def test_a_target_is_resolved_as_it_is_today_and_says_so(life, clock, replay):
    await open_the_door(life, clock, HOUR)
    result = await replay({"triggers": {"trigger": "door.opened", "target": {"area_id": "hall"}}})
    assert [n.key for n in result.notes] == ["replay_note_registries", "replay_note_empty_target"]
    asked = await replay(when("area_entities('hall') == []"))
    assert (asked.count, [note.key for note in asked.notes]) == (1, ["replay_note_registries"])


async def test_this_is_the_automation_and_its_last_run(life, clock):
    rested = when(
        "this.entity_id == 'automation.door' and"
        " as_timestamp(now()) - as_timestamp(this.attributes.last_triggered, 0) > 3 * 86400"
    )
    await life.automate({"door": rested})
    for pause in (HOUR, 2.5 * DAY, 12 * HOUR, HOUR):
        await open_the_door(life, clock, pause)
    replays = Replays(life.hass)
    whole = await replays.async_replay_entity("automation.door")
    assert list(whole.firings) == [m for m in life.fired["door"] if m > whole.start] != []
    # When it last ran before this window is not known until it runs again.
    late = await replays.async_replay_entity("automation.door", days=1)
    assert (late.start, late.stopped_count) == (life.fired["door"][-1], 1)
    assert (await replays.async_replay(rested)).reason.key == "replay_this"


async def test_a_blueprint_is_replayed_by_entity_and_pasted(life, clock):
    add_blueprint(life.hass)
    config = {"use_blueprint": {"path": "held.yaml", "input": {"sensor": DOOR, "seconds": 30}}}
    opened = await open_the_door(life, clock, 7 * HOUR)
    await life.automate({"held": config})
    replays = Replays(life.hass)
    assert (await replays.async_replay(config)).firings == (opened + 30,)
    assert (await replays.async_replay_entity("automation.held")).firings == (opened + 30,)
    with pytest.raises(RefusedError, match="replay_invalid"):
        await replays.async_replay({"use_blueprint": {"path": "absent.yaml", "input": {}}})


async def test_no_recorder_is_a_reason(hass):
    assert (await Replays(hass).async_replay(WEEKDAY_EVENINGS)).reason.key == "recorder_absent"


async def test_an_empty_recorder_is_a_reason(home):
    assert (
        await Replays(home.hass).async_replay(WEEKDAY_EVENINGS)
    ).reason.key == "replay_no_history"


async def test_a_database_error_is_a_reason(life, clock, replay, monkeypatch):
    def broken(*_, **__):
        raise OperationalError("SELECT", {}, Exception("disk I/O error"))

    await open_the_door(life, clock, HOUR)
    monkeypatch.setattr(tables, "timeline_rows", broken)
    assert "disk I/O error" in render(life.hass, (await replay({"triggers": OPENED})).reason)


async def test_a_changed_template_environment_stops_templates_only(
    life, clock, replay, monkeypatch
):
    await open_the_door(life, clock, HOUR)
    monkeypatch.delattr(template, "HassLoader")
    monkeypatch.setitem(life.hass.data, "template.hass_loader", None)
    life.hass.data["template.environment"] = template.TemplateEnvironment(None)
    assert (await replay(when("true"))).reason.key == "replay_templates_changed"
    assert (await replay({"triggers": OPENED})).count == 1


async def test_replays_run_off_the_loop_one_at_a_time(life, clock, replay, monkeypatch):
    await open_the_door(life, clock, HOUR)
    run, calls = engine.run, []

    def noted(job, past):
        calls.append((job.config["alias"], threading.current_thread()))
        return run(job, past)

    monkeypatch.setattr(engine, "run", noted)
    await asyncio.gather(*(replay({"alias": name, "triggers": OPENED}) for name in "ab"))
    assert [name for name, _ in calls] in (list("aabb"), list("bbaa"))
    assert threading.current_thread() not in [thread for _, thread in calls]


async def test_a_sensor_with_250_000_rows_fits_a_small_budget(life, clock, replay, monkeypatch):
    await life.set("sensor.power", "0")
    recorder = get_instance(life.hass)
    await recorder.async_block_till_done()

    def fill():
        with session_scope(hass=life.hass) as session:
            session.execute(
                text(
                    "INSERT INTO states (metadata_id, state, last_updated_ts)"
                    # MariaDB stops a recursion after 1,000 turns.
                    " WITH RECURSIVE k(j) AS"
                    " (SELECT 0 UNION ALL SELECT j + 1 FROM k WHERE j < 499),"
                    " n(i) AS (SELECT 500 * a.j + b.j + 1 FROM k a, k b)"
                    " SELECT metadata_id, i % 1000, :start + i FROM n, states_meta"
                    " WHERE entity_id = 'sensor.power'"
                ),
                {"start": MONDAY},
            )

    await recorder.async_add_executor_job(fill)
    clock.tick(3 * DAY)
    await life.set("sensor.power", "1")
    trigger = {"trigger": "numeric_state", "entity_id": "sensor.power", "above": 900, "for": 30}
    monkeypatch.setattr(timelines, "MAX_MEGABYTES", 10)
    assert (await replay({"triggers": trigger})).count == 250
    monkeypatch.setattr(timelines, "MAX_MEGABYTES", 1)
    assert "fewer days" in render(life.hass, (await replay({"triggers": trigger})).reason)


async def test_the_rarer_refusals_name_their_reason(life, clock, replay):
    for _ in range(3):
        await open_the_door(life, clock, HOUR)
    hook = {"trigger": "webhook", "webhook_id": "x", "enabled": "{{ true }}"}
    unsure = when("this.attributes.last_triggered != 0") | {"actions": {"action": "{{ x }}"}}
    for config, key in (
        ({"triggers": hook}, "replay_trigger_kind"),
        ({"triggers": {"trigger": "time", "at": "{{ 'soon' }}"}}, "replay_time_template"),
        ({"triggers": {"trigger": "time", "at": "{{ 1 / 0 }}"}}, "replay_time_template"),
        ({"triggers": OPENED, "trigger_variables": {"a": "{{ 1 / 0 }}"}}, "replay_set_up_failed"),
        (when("area_entities([trigger.id])"), "replay_template_function"),
        (when("this | length"), "replay_this"),
        (unsure, "replay_this"),
    ):
        result = await replay(config)
        assert (config, result.count, result.reason.key) == (config, None, key)


async def test_a_condition_of_a_custom_integration_is_refused(life, replay):
    class Custom(condition.Condition):
        @classmethod
        async def async_validate_config(cls, hass, config):
            return config

    async def async_get_conditions(hass):
        return {"holds": Custom}

    mock_integration(life.hass, MockModule("custom"), built_in=False)
    mock_platform(life.hass, "custom.condition", Mock(async_get_conditions=async_get_conditions))
    result = await replay({"triggers": OPENED, "conditions": {"condition": "custom.holds"}})
    assert result.reason == Message.of("replay_condition_kind", number=1, kind="custom.holds")


async def test_what_never_comes_fires_nothing(life, clock, replay):
    await life.set("input_datetime.alarm", "unavailable")
    await open_the_door(life, clock, HOUR)
    for trigger in (
        {"trigger": "time", "at": "input_datetime.alarm"},
        {"trigger": "sun.polar_night_started"},
        # It is there, and is no door.
        {"trigger": "door.opened", "target": {"entity_id": DOOR}},
    ):
        assert (await replay({"triggers": trigger})).count == 0
    future = await Replays(life.hass).async_replay_window({"triggers": OPENED}, 4e9, 5e9)
    assert future == Replay(start=life.now, end=life.now)


async def test_a_fault_is_a_refusal_and_is_logged(life, clock, replay, monkeypatch, caplog):
    await open_the_door(life, clock, HOUR)
    with monkeypatch.context() as patch:
        patch.setattr(registries, "run_callback_threadsafe", Mock(side_effect=RuntimeError))
        result = await replay(when("area_entities('hall')"))
    assert result.reason == Message.of("replay_template_function", function="area_entities")

    monkeypatch.setattr(condition, "async_template", Mock(side_effect=ZeroDivisionError))
    result = await replay(when("true"))
    assert result.reason == Message.of("replay_failed", error="ZeroDivisionError()")
    assert "A replay failed" in caplog.text
