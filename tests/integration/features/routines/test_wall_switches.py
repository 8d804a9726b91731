"""The wall-switch question, and buttons that an automation relays, in a real Core."""

from homeassistant.auth.const import GROUP_ID_USER
from homeassistant.core import CoreState, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.features.routines.kind import ROUTINE
from tests.support.habits import at_the_wall
from tests.support.household import CommandError, weekdays
from tests.support.options import protect

LAMP = "light.hall_lamp"
MOTION = "binary_sensor.hall"
TURN_ON = {"action": "light.turn_on", "target": {"entity_id": LAMP}}
REMOTE = {"trigger": "state", "entity_id": "event.remote"}
MOVED = {"trigger": "state", "entity_id": MOTION, "to": "on"}
ZHA = {"trigger": "event", "event_type": "zha_event", "event_data": {"command": "on"}}
RECEIVED = {
    "trigger": "event.received",
    "target": {"entity_id": "event.remote"},
    "options": {"event_type": ["press"]},
}


@pytest.fixture
async def lamp(house):
    return await house.device(LAMP)


async def questions(house):
    assert house.brain.status.failures == {}
    return (await house.service("list_findings"))["guesses"]


async def explanation(house):
    return " ".join((await house.service("list_proposals"))["status"]["explanation"])


async def automate(house, triggers, actions=TURN_ON):
    config = {"id": "rule", "alias": "Rule", "triggers": triggers, "actions": actions}
    assert await async_setup_component(house.hass, "automation", {"automation": config})
    await house.hass.async_block_till_done()


async def click(house, device_class="button"):
    """Press the remote, which both its hub's event and its entity report."""
    attributes = {"device_class": device_class, "event_type": "press", "event_types": ["press"]}
    house.hass.states.async_set("event.remote", dt_util.utcnow().isoformat(), attributes)
    house.hass.bus.async_fire("zha_event", {"command": "on"})
    await house.hass.async_block_till_done()


async def move(house):
    for state in ("off", "on"):
        house.hass.states.async_set(MOTION, state, {"device_class": "motion"})
    await house.hass.async_block_till_done()


async def test_a_yes_counts_the_past_and_brings_the_proposal_at_once(house, lamp):
    await at_the_wall(house, lamp)
    await house.add_brain(hand_operated_entities=["switch.kettle"], checks_interval_hours=12)
    (guess,) = await questions(house)
    assert "Hall lamp" in guess["question"]
    assert "“Turn Hall lamp on at 18:36 on weekdays”" in guess["question"]
    assert "saved 10 of your 10 presses" in guess["question"]
    assert await house.proposals() == []
    assert "a routine for Hall lamp. It needs your answer" in await explanation(house)

    guest = await house.hass.auth.async_create_user("Guest", group_ids=[GROUP_ID_USER])
    with pytest.raises(CommandError, match="Unauthorized"):
        await house.ws("guesses/answer", user=guest, guess_id=guess["id"], answer=True)
    assert house.entry.options["hand_operated_entities"] == ["switch.kettle"]

    await house.ws("guesses/answer", guess_id=guess["id"], answer=True)
    (proposal,) = await house.proposals()
    assert proposal["entity_ids"] == [LAMP]
    assert house.entry.options == {
        "hand_operated_entities": ["switch.kettle", LAMP],
        "checks_interval_hours": 12,
    }
    rows = (await house.ws("activity/list", date="2026-06-02"))["rows"]
    assert {row["who"] for row in rows} == {"By hand, at the device"}
    await house.restart_brain()
    assert ([p["id"] for p in await house.proposals()], await questions(house)) == (
        [proposal["id"]],
        [],
    )


async def test_a_switch_by_the_door_is_asked_about_with_its_cue(house, lamp):
    door = {"device_class": "door", "friendly_name": "Front door"}
    house.hass.states.async_set("binary_sensor.front", "off", door)
    for day in range(21):
        house.go(day, "16:00", day * 6007 % 18000)
        house.hass.states.async_set("binary_sensor.front", "on", door)
        house.wait(8 + day * 17 % 50)
        lamp.report(True)
        house.wait(20 + day * 31 % 90)
        house.hass.states.async_set("binary_sensor.front", "off", door)
        house.wait(1800 + day * 7919 % 21600)
        lamp.report(False)
    await house.add_brain()
    (guess,) = await questions(house)
    assert "“Turn Hall lamp on when Front door opens”" in guess["question"]
    assert "saved 21 of your 21 presses" in guess["question"]
    await house.ws("guesses/answer", guess_id=guess["id"], answer=True)
    assert [proposal["shape"] for proposal in await house.proposals()] == ["after"]


async def test_a_no_changes_nothing_and_is_not_asked_again(house, lamp):
    await at_the_wall(house, lamp)
    await house.add_brain()
    (guess,) = await questions(house)
    await house.ws("guesses/answer", guess_id=guess["id"], answer=False)
    assert "your answer" not in await explanation(house)
    await at_the_wall(house, lamp, days=weekdays(14, 29))
    await house.restart_brain()
    assert (await questions(house), await house.proposals(), house.entry.options) == ([], [], {})
    assert "your answer" not in await explanation(house)


@pytest.mark.parametrize("why", ["ignored", "protected", "automated", "motion"])
async def test_some_entities_are_not_asked_about(house, lamp, why):
    async def by_a_hub():
        await move(house)
        house.wait(0.4)
        lamp.report(True)

    if why == "ignored":
        label = lr.async_get(house.hass).async_create("brain_ignore")
        er.async_get(house.hass).async_update_entity(LAMP, labels={label.label_id})
    if why == "automated":
        await automate(house, {"trigger": "event", "event_type": "dark"})
    await at_the_wall(house, lamp, switch_on=by_a_hub if why == "motion" else None)
    await house.add_brain(protected_entities=["light.hall_*"] if why == "protected" else [])
    assert await questions(house) == []


async def test_a_question_goes_with_no_pass_when_its_lamp_is_protected(house, lamp):
    await at_the_wall(house, lamp)
    await house.add_brain()
    assert len(await questions(house)) == 1
    house.hass.set_state(CoreState.starting)
    await protect(house, LAMP)
    assert await questions(house) == []


@pytest.mark.parametrize("route", ["live", "backfill"])
@pytest.mark.parametrize("triggers", [[ZHA], [RECEIVED, MOVED]], ids=["hub", "entity"])
async def test_a_relayed_remote_earns_a_routine(house, lamp, route, triggers):
    await click(house)
    await automate(house, triggers)
    if route == "live":
        await house.add_brain()
    await at_the_wall(house, lamp, switch_on=lambda: click(house))
    await (house.run_checks() if house.entry else house.add_brain())
    (proposal,) = await house.proposals()
    assert (proposal["entity_ids"], await questions(house)) == ([LAMP], [])


@pytest.mark.parametrize("route", ["live", "backfill", "logbook"])
async def test_only_the_runs_that_a_button_began_are_presses(house, lamp, route, monkeypatch):
    if route == "logbook":
        assert await async_setup_component(house.hass, "logbook", {})
        monkeypatch.setattr("custom_components.brain.compat.tables.is_known", lambda _: False)
        # The logbook orders a context's rows by time alone, so the clock must move within a run.
        house.hass.bus.async_listen("automation_triggered", callback(lambda _: house.wait(0.01)))
        # It gives no state before an entity's first change, so that one is lost.
        house.wait(60)
        lamp.report(True)
        house.wait(60)
        lamp.report(False)
    await click(house)
    await automate(house, [REMOTE, MOVED])
    if route == "live":
        await house.add_brain()
    for begin in (click, move, lambda _: house.press("automation.trigger", "automation.rule")):
        house.wait(600)
        await begin(house)
        house.wait(600)
        lamp.report(False)
    house.wait(600)
    await (house.restart_brain() if house.entry else house.add_brain())
    assert [(c.cause, c.by) for c in house.brain.presses._store.changes() if c.state == "on"] == [
        (cause, "automation.rule") for cause in ("person", "automation", "automation")
    ]


@pytest.mark.parametrize("device_class", ["motion", "doorbell"])
async def test_a_sensors_event_entity_is_no_button(house, lamp, device_class):
    await click(house, device_class)
    await automate(house, REMOTE)
    await at_the_wall(house, lamp, switch_on=lambda: click(house, device_class))
    await house.add_brain()
    assert (await house.ws("diagnostics"))["ledger"]["presses"] == 0


async def test_a_rule_that_also_acts_on_motion_automates_the_lamp(house, lamp):
    await click(house)
    await automate(house, [REMOTE, MOVED])
    house.go(0, "09:00")
    await move(house)
    house.wait(600)
    lamp.report(False)
    await at_the_wall(house, lamp, switch_on=lambda: click(house))
    await house.add_brain()
    assert await house.proposals() == []
    assert "miss_automated" in [miss.reason.key for miss in house.brain.offers.near_misses[ROUTINE]]
