"""The ledger gives each change the same cause, whether heard live or read from the recorder."""

import asyncio
from unittest.mock import patch

from homeassistant.components.recorder import get_instance
from homeassistant.core import Context, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
import pytest
from sqlalchemy.exc import OperationalError

from custom_components.brain.compat import tables
from custom_components.brain.history import presses
from tests.support.causes import ADMIN, LAMP, TURN_ON, causes, fire, ledger, pressed, rule, set_up
from tests.support.household import weekdays

__all__ = ["ledger"]


async def test_a_press_in_the_app_keeps_its_user_and_brightness(house, ledger):
    await house.press("light.turn_on", LAMP, brightness_pct=40)
    (change,) = await ledger()
    assert (change.cause, change.by, change.brightness) == ("person", house.owner.id, 102)


async def test_a_wall_switch_is_never_guessed_at(house, ledger):
    house.lamp.report(True)
    assert causes(await ledger()) == [(LAMP, "on", "unattributed")]


@pytest.mark.parametrize("action", ["light.turn_on", "light.toggle"])
async def test_off_at_the_wall_three_seconds_after_the_app_is_not_the_users(house, ledger, action):
    await house.press(action, LAMP)
    for active in (False, True):
        house.wait(1.5)
        house.lamp.report(active)
    assert [cause for *_, cause in causes(await ledger())] == ["person", *["unattributed"] * 2]


async def test_a_change_opposite_to_a_call_that_changed_nothing_is_not_the_calls(house, ledger):
    await house.press("light.turn_off", LAMP)
    house.wait(2)
    house.lamp.report(True)
    assert causes(await ledger()) == [(LAMP, "on", "unattributed")]


async def test_recovery_from_unavailable_is_nothing(house, ledger):
    house.lamp.report(None)
    house.wait(60)
    house.lamp.report(True)
    assert await ledger() == []


@pytest.mark.parametrize(("rule_id", "cause"), [("dusk", "automation"), ("brain_1a2b", "brain")])
async def test_an_automation_is_named(house, ledger, rule_id, cause):
    await rule(house, TURN_ON, rule_id)
    await fire(house)
    (change,) = await ledger()
    assert (change.cause, change.by) == (cause, "automation.rule")


async def test_a_change_keeps_how_long_its_run_had_waited(house, ledger):
    await rule(house, [{"wait_for_trigger": {"trigger": "event", "event_type": "on"}}, TURN_ON])
    house.hass.bus.async_fire("go")
    for _ in range(20):
        await asyncio.sleep(0)
    house.wait(600)
    await fire(house, "on")
    assert [change.lag for change in await ledger()] == [600]


async def test_an_automation_set_off_by_a_press_is_not_a_press(house, ledger):
    await house.device("switch.button")
    await rule(house, TURN_ON, trigger={"trigger": "state", "entity_id": "switch.button"})
    await house.press("switch.turn_on", "switch.button")
    assert sorted(causes(await ledger())) == [
        (LAMP, "on", "automation"),
        ("switch.button", "on", "person"),
    ]


async def test_a_script_is_not_its_starters_press_even_hours_later(house, ledger):
    wait = {"wait_for_trigger": {"trigger": "event", "event_type": "go"}}
    await set_up(house, "script", {"later": {"sequence": [wait, TURN_ON]}})
    context = Context(user_id=house.owner.id)
    await house.hass.services.async_call(
        "script", "turn_on", {"entity_id": "script.later"}, blocking=True, context=context
    )
    house.wait(3 * 3600)
    if house.entry:
        await house.brain.presses.async_flush()
    await fire(house)
    (change,) = await ledger()
    assert (change.cause, change.by) == ("script", "script.later")


async def test_a_scene_is_not_a_press_on_each_lamp(house, ledger):
    await set_up(house, "scene", [{"name": "Cosy", "entities": {LAMP: "on"}}])
    await house.press("scene.turn_on", "scene.cosy")
    (change,) = await ledger()
    assert (change.cause, change.by) == ("scene", "scene.cosy")


async def test_system_users_and_integrations_are_programs(house, ledger):
    system = await house.hass.auth.async_create_system_user("Supervisor", group_ids=ADMIN)
    await house.call("light.turn_on", Context(user_id=system.id), entity_id=LAMP)
    house.wait(60)
    await house.call("light.turn_off", entity_id=LAMP)
    assert causes(await ledger()) == [(LAMP, "on", "program"), (LAMP, "off", "program")]


@pytest.mark.parametrize(
    ("event_type", "name"),
    [("homekit_state_change", "HomeKit"), ("google_assistant_command", "Google")],
)
async def test_a_blind_lowered_by_voice_is_a_press(house, ledger, event_type, name):
    await house.device("cover.blind")
    context = Context()
    await fire(house, event_type, context)
    await house.call("cover.open_cover", context, entity_id="cover.blind")
    (change,) = await ledger()
    assert (change.state, change.cause, change.by, change.echo) == ("open", "voice", name, False)


async def test_alexa_is_a_voice_although_its_event_comes_last_from_a_system_user(house, ledger):
    cloud = await house.hass.auth.async_create_system_user("Home Assistant Cloud", group_ids=ADMIN)
    context = Context(user_id=cloud.id)
    await house.call("light.turn_on", context, entity_id=LAMP)
    house.wait(0.01)
    await fire(house, "alexa_smart_home", context)
    assert causes(await ledger()) == [(LAMP, "on", "voice")]


async def test_a_satellite_is_told_from_a_program_by_its_own_state(house, ledger):
    await house.device("light.other")
    house.hass.states.async_set("assist_satellite.kitchen", "idle")
    context = Context()
    house.hass.states.async_set("assist_satellite.kitchen", "listening", context=context)
    house.wait(3)
    for entity_id in (LAMP, "light.other"):
        await house.call("light.turn_on", context, entity_id=entity_id)
    changes = await ledger()
    assert {change.cause for change in changes} == {"voice"}
    assert sorted(pressed(changes)) == [(LAMP, "on"), ("light.other", "on")]


@pytest.mark.parametrize(("delay", "cause"), [(20, "automation"), (600, "unattributed")])
async def test_a_valve_that_confirms_late_belongs_to_the_rule(house, ledger, delay, cause):
    valve = await house.device("valve.garden", slow=True)
    await rule(house, {"action": "valve.open_valve", "target": {"entity_id": valve.entity_id}})
    await fire(house)
    house.wait(delay)
    valve.report(True)
    assert causes(await ledger()) == [("valve.garden", "open", cause)]


async def test_a_slow_lamp_pressed_through_its_area_is_a_press(house, ledger):
    area = ar.async_get(house.hass).async_create("Hall")
    er.async_get(house.hass).async_update_entity(LAMP, area_id=area.id)
    house.lamp.slow = True
    await house.press("light.turn_on", area_id=area.id)
    house.wait(8)
    house.lamp.report(True)
    assert pressed(await ledger()) == [(LAMP, "on")]


@pytest.mark.parametrize("target", ["light.both", LAMP])
async def test_a_group_press_is_one_press_on_what_was_pressed(house, target, ledger):
    await house.device("light.other")
    flow = await house.hass.config_entries.flow.async_init("group", context={"source": "user"})
    for answer in ({"next_step_id": "light"}, {"name": "Both", "entities": [LAMP, "light.other"]}):
        await house.hass.config_entries.flow.async_configure(flow["flow_id"], answer)
    await house.hass.async_block_till_done()
    await house.press("light.turn_on", target)
    changes = await ledger()
    assert len(changes) > 1
    assert pressed(changes) == [(target, "on")]
    await house.press("light.turn_off", "light.other")
    house.wait(600)
    house.lamp.report(False)
    await house.settle()
    assert [c.entity_id for c in await ledger() if c.cause == "unattributed" and not c.echo] == [
        LAMP
    ]


async def test_a_press_on_an_old_style_group_is_one_press(house, ledger):
    await set_up(house, "group", {"hall": {"entities": [LAMP]}})
    await house.press("homeassistant.turn_on", "group.hall")
    assert pressed(await ledger()) == [("group.hall", "on")]


async def test_one_sentence_in_the_app_presses_each_lamp_it_names(house, ledger):
    await house.device("light.other")
    context = Context(user_id=house.owner.id)
    for entity_id in (LAMP, "light.other"):
        await house.call("light.turn_on", context, entity_id=entity_id)
    assert sorted(pressed(await ledger())) == [(LAMP, "on"), ("light.other", "on")]


async def test_a_blind_that_stops_half_way_was_not_opened(house, ledger):
    blind = await house.device("cover.blind", slow=True, supported_features=15)
    blind.async_set_cover_position = blind.async_open_cover
    blind.report(True)
    for action, data in (("close_cover", {}), ("set_cover_position", {"position": 30})):
        house.wait(600)
        await house.press(f"cover.{action}", blind.entity_id, **data)
        for closing in (True, False):
            blind._attr_is_closing = closing
            blind.report(True)
            house.wait(9)
    assert [(c.state, c.cause) for c in await ledger()][1:] == [
        ("closed", "person"),
        ("partly_open", "person"),
    ]


async def test_a_call_with_nonsense_in_it_is_passed_over(house, ledger):
    for data in ({"entity_id": 7, "area_id": [{}], "brightness": "x"}, None, []):
        await fire(house, "call_service", domain="light", service="turn_on", service_data=data)
    await house.press("light.turn_on", LAMP)
    assert pressed(await ledger()) == [(LAMP, "on")]


@pytest.mark.parametrize("recorder_config", [{"exclude": {"event_types": ["call_service"]}}])
async def test_a_recorder_that_leaves_out_calls_still_gives_presses(house, ledger):
    await house.press("light.turn_on", LAMP)
    house.wait(3)
    house.lamp.report(False)
    assert causes(await ledger()) == [(LAMP, "on", "person"), (LAMP, "off", "unattributed")]
    assert (
        "leaves out automations or action calls" in (await house.ws("diagnostics"))["problems"][0]
    )


async def test_what_happened_while_brain_was_off_is_read_once(house):
    lamp = await house.device(LAMP)
    await house.keep_habit(lamp, days=[0])
    await house.add_brain()
    await house.keep_habit(lamp, days=[1])
    await house.stop_brain()
    await house.keep_habit(lamp, days=[2, 3])
    await house.start_brain()
    await house.restart_brain()
    await house.run_checks()
    counts = (await house.ws("diagnostics"))["ledger"]
    assert (counts["changes"], counts["presses"], counts["gaps"]) == (8, 4, [])


async def test_the_ledger_outlives_the_recorder_and_forgets_after_sixty_days(house):
    lamp = await house.device(LAMP)
    await house.keep_habit(lamp, days=[0, 1, 2])
    await house.add_brain()
    house.go(30, "12:00")
    await house.call("recorder.purge", keep_days=1)
    await house.restart_brain()
    assert (await house.ws("diagnostics"))["ledger"]["presses"] == 3
    house.go(61, "12:00")
    await house.restart_brain()
    assert (await house.ws("diagnostics"))["ledger"]["presses"] == 2


@pytest.mark.parametrize("recorder_config", [{"exclude": {"entities": [LAMP]}}])
async def test_a_lamp_once_excluded_is_not_marked_down_for_days_nobody_recorded(house):
    lamp = await house.device(LAMP)
    await house.device("light.other")
    house.go(14, "12:00")
    await house.add_brain()
    assert "leaves out one entity" in (await house.ws("diagnostics"))["problems"][0]
    await house.stop_brain()
    get_instance(house.hass).entity_filter = None
    await house.start_brain()
    await house.keep_habit(lamp, days=weekdays(14, 21))
    await house.run_checks()
    (proposal,) = await house.proposals()
    assert "6 of the last 6 weekdays" in proposal["evidence"]


async def test_a_recorder_that_fails_is_reported_and_read_again_later(house):
    await house.keep_habit(await house.device(LAMP), days=weekdays(0, 9))
    locked = OperationalError("SELECT", {}, Exception("database is locked"))
    with patch.object(tables, "change_rows", side_effect=locked):
        await house.add_brain()
    explanation = (await house.service("list_proposals"))["status"]["explanation"]
    assert "could not read the recorder's history" in explanation[0]
    assert "database is locked" in explanation[0]
    assert (await house.run_checks())["proposals"] == 1
    assert (await house.ws("diagnostics"))["problems"] == []


async def test_an_unknown_database_layout_is_read_through_the_logbook(house):
    await set_up(house, "logbook", {})
    lamp = await house.device(LAMP)
    lamp.report(True)
    house.wait(60)
    lamp.report(False)
    # The logbook orders a context's rows by time alone, so a call must come later than its run,
    # and a change later than its call.
    house.hass.bus.async_listen("call_service", callback(lambda _: house.wait(0.001)))
    await rule(house, [{"wait_for_trigger": {"trigger": "event", "event_type": "on"}}, TURN_ON])
    await house.keep_habit(lamp, days=weekdays(0, 9))
    house.wait(60)
    house.hass.bus.async_fire("go", context=Context(user_id=house.owner.id))
    for _ in range(20):
        await asyncio.sleep(0)
    house.wait(1)
    await fire(house, "on")
    await house.call("automation.turn_off", entity_id="automation.rule")
    with patch.object(tables, "is_known", return_value=False):
        await house.add_brain()
        diagnostics = await house.ws("diagnostics")
    counts = {row["cause"]: row["count"] for row in diagnostics["ledger"]["causes"]}
    assert (counts["person"], counts["automation"]) == (8, 1)
    assert "slower route" in diagnostics["problems"][0]
    assert len(await house.proposals()) == 1


async def test_a_sentence_that_is_typed_to_assist_is_a_voice(house, ledger):
    context = Context()
    await fire(
        house, "call_service", context, domain="conversation", service="process", service_data={}
    )
    await house.call("light.turn_on", context, entity_id=LAMP)
    assert [(c.cause, c.by) for c in await ledger()] == [("voice", "Assist")]


async def test_a_polled_lamp_has_minutes_to_answer_a_call_on_all_lights(house, ledger):
    lamp = await house.device("light.polled", slow=True, should_poll=True)
    await house.press("light.turn_on", "all")
    house.wait(300)
    lamp.report(True)
    assert pressed(await ledger()) == [(LAMP, "on"), ("light.polled", "on")]


async def test_a_later_call_on_its_group_does_not_make_a_slow_lamps_answer_an_echo(house, ledger):
    await set_up(house, "group", {"hall": {"entities": [LAMP]}})
    context, house.lamp.slow = Context(user_id=house.owner.id), True
    await house.call("light.turn_on", context, entity_id=LAMP)
    house.wait(1)
    call = {
        "domain": "homeassistant",
        "service": "turn_on",
        "service_data": {"entity_id": "group.hall"},
    }
    await fire(house, "call_service", context, **call)
    house.lamp.report(True)
    assert (LAMP, "on") in pressed(await ledger())


async def test_a_full_batch_goes_into_the_ledger_unasked(house, monkeypatch):
    lamp = await house.device(LAMP)
    await house.add_brain()
    monkeypatch.setattr(presses, "BATCH_SIZE", 3)
    sizes = []
    for active in (True, False, True):
        house.wait(600)
        lamp.report(active)
        await house.settle()
        sizes.append(house.brain.presses._store.size)
    assert sizes == [0, 0, 3]
