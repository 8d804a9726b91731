"""`brain/activity/list`: a day's changes, their causes, and what could not be seen."""

from homeassistant.core import CoreState
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.base.span import Span
from custom_components.brain.history.change import Cause, Change
from tests.support.household import CommandError

RULE = """\
- alias: Doorbell glow
  triggers: [{trigger: event, event_type: ring}]
  actions: [{action: light.turn_on, target: {entity_id: light.porch}}]
"""


def counts(day):
    return {cause["cause"]: cause["count"] for cause in day["causes"] if cause["count"]}


def told(day):
    return [(row["name"], row["state_label"], row["who"]) for row in day["rows"]]


async def test_each_change_names_its_cause_and_can_be_filtered(house):
    house.automations.write_text(RULE)
    await house.load("automation")
    porch, desk = await house.device("light.porch"), await house.device("light.desk")
    await house.device("cover.blind")
    await house.add_brain(hand_operated_entities=["light.desk"])
    house.go(1, "08:00")
    await house.press("light.turn_on", "light.desk", brightness_pct=40)
    house.wait(600)
    await house.press("cover.open_cover", "cover.blind")
    house.wait(600)
    house.hass.bus.async_fire("ring")
    await house.settle()
    for lamp in (porch, desk):
        house.wait(600)
        lamp.report(False)

    day = await house.ws("activity/list")
    assert told(day) == [
        ("Desk", "Off", "By hand, at the device"),
        ("Porch", "Off", "No recorded cause"),
        ("Porch", "On", "Automation: Doorbell glow"),
        ("Blind", "Open", "By Owner"),
        ("Desk", "On, 40%", "By Owner"),
    ]
    assert day["rows"][-1]["at"] == "2026-06-02T08:00:00-07:00"
    assert (day["date"], day["seen"], day["gaps"], day["notes"]) == ("2026-06-02", True, [], [])
    assert counts(day) == {"person": 3, "automation": 1, "unattributed": 1}
    found = await house.ws("activity/list", search=" PORCH ", cause="automation")
    assert (found["total"], counts(found)) == (1, {"automation": 1, "unattributed": 1})
    assert told(await house.ws("activity/list", search="owner open")) == told(day)[3:4]


async def test_a_press_of_a_group_counts_once(house):
    members = [(await house.device(f"light.spot_{n}")).entity_id for n in range(3)]
    group = {"group": {"spots": {"name": "Spots", "entities": members}}}
    assert await async_setup_component(house.hass, "group", group)
    await house.add_brain()
    house.go(0, "08:00")
    await house.press("homeassistant.turn_on", "group.spots")
    assert counts(await house.ws("activity/list")) == {"person": 1, "echo": 3}
    assert told(await house.ws("activity/list", cause="person")) == [("Spots", "On", "By Owner")]


async def test_time_that_was_not_seen_is_not_quiet(house):
    house.go(2, "10:00")
    await house.device("light.lamp")
    await house.add_brain()
    house.go(3, "12:00")
    before, first, quiet = [
        await house.ws("activity/list", date=f"2026-06-0{n}") for n in (2, 3, 4)
    ]
    assert (before["seen"], before["total"]) == (False, 0)
    assert first["gaps"] == [
        {"start": "2026-06-03T00:00:00-07:00", "end": "2026-06-03T10:00:00-07:00"}
    ]
    assert (quiet["seen"], quiet["gaps"], quiet["total"]) == (True, [], 0)
    assert not (await house.ws("activity/list", date=quiet["first_date"]))["seen"]
    for date in ("2026-06-05", "2026-04-05"):
        with pytest.raises(CommandError, match="2026-04-06 to 2026-06-04"):
            await house.ws("activity/list", date=date)


@pytest.mark.parametrize("recorder_config", [{"exclude": {"entities": ["light.private"]}}])
async def test_an_entity_that_the_recorder_leaves_out_is_named(house):
    await house.device("light.private")
    await house.keep_habit(await house.device("light.lamp"), days=[0, 1])
    await house.add_brain()
    (note,) = (await house.ws("activity/list", date="2026-06-01"))["notes"]
    assert "Private" in note
    house.go(2, "12:00")
    assert (await house.ws("activity/list"))["notes"] == [note]


async def test_the_pages_of_a_long_day_hold_still_and_end_at_midnight(house):
    await house.device("light.lamp")
    await house.add_brain()
    # The clocks go back on this day, which has 25 hours.
    house.go(153, "00:00")
    start = dt_util.utcnow().timestamp()
    house.go(153, "23:59")
    rows = [Change(start + n * 4.49, "switch.relay", "on", Cause.PROGRAM) for n in range(20_000)]
    house.brain.presses._store.add(rows, Span(start, rows[-1].ts))
    first = await house.ws("activity/list")
    assert (first["total"], len(first["rows"])) == (20_000, 50)

    house.wait(30)
    await house.press("light.turn_on", "light.lamp")
    house.wait(30)
    await house.press("light.turn_off", "light.lamp")
    later = {"date": first["date"], "until": first["end"]}
    assert (await house.ws("activity/list", offset=49, **later))["rows"][0] == first["rows"][-1]
    last = await house.ws("activity/list", offset=19_999, **later)
    assert [row["at"] for row in last["rows"]] == ["2026-11-01T00:00:00-07:00"]
    assert (await house.ws("activity/list", date=first["date"]))["total"] == 20_001
    assert told(await house.ws("activity/list")) == [("Lamp", "Off", "By Owner")]


async def test_a_button_a_program_and_a_scene_are_named_while_history_is_being_read(house):
    house.hass.states.async_set("automation.remote", "on", {"friendly_name": "Remote"})
    house.hass.set_state(CoreState.starting)
    house.go(1, "08:00")
    await house.add_brain()
    now = dt_util.utcnow().timestamp()
    causes = (Cause.PERSON, "automation.remote"), (Cause.PROGRAM, house.owner.id), (Cause.SCENE, "")
    rows = [Change(now - 9 + n, "light.lamp", "on", *cause) for n, cause in enumerate(causes)]
    house.brain.presses._store.add(rows, Span(now - 10, now))
    day = await house.ws("activity/list")
    who = ["A scene", f"Program: {house.owner.name}", "By a button, through Remote"]
    assert [row["who"] for row in day["rows"]] == who
    assert day["notes"][0].startswith("brAIn has not finished reading")
