"""What random days seldom bring: errors, removals and changes within one second."""

import pytest

from custom_components.brain.replay.workflow import Replays
from tests.conformance.configs import at, numeric, state, template
from tests.support.living import Life

DOOR, HEAT, DUE = "binary_sensor.door", "sensor.heat", "sensor.due"
OPENED = state(DOOR, to="on")
LIT = "states.light | selectattr('state', 'eq', 'on') | list | count"
NO_PERIOD = "{{ 'soon' }}"


def opened_if(condition, **more):
    return {"triggers": OPENED, "conditions": condition, **more}


# Each config, and how often it fires.
EDGES = {
    "a bad for on a number": ({"triggers": numeric(HEAT, above=20, for_=NO_PERIOD)}, 0),
    "a bad for on a template": (
        {"triggers": template(f"is_state('{DOOR}', 'on')", for_=NO_PERIOD)},
        0,
    ),
    "a bad for in a condition": (
        opened_if(
            {"not": {"condition": "state", "entity_id": DOOR, "state": "on", "for": NO_PERIOD}}
        ),
        0,
    ),
    "a hold that a removal ends": ({"triggers": state(DOOR, to="on", for_=30)}, 1),
    "after a sensor with no time": (opened_if({"condition": "time", "after": HEAT}), 0),
    "after a time entity": (opened_if({"condition": "time", "after": "time.noon"}), 2),
    "before a time entity": (opened_if({"condition": "time", "before": "time.noon"}), 0),
    "at an entity that a template names": ({"triggers": at(f"{{{{ '{DUE}' }}}}")}, 1),
    "midnight": (opened_if("{{ today_at().hour == 0 and today_at().day == 1 }}"), 2),
    "the time in a variable": (opened_if("{{ h == 13 }}", variables={"h": "{{ now().hour }}"}), 2),
    "no time of day": (opened_if("{{ today_at('soon') is defined }}"), 0),
    "no entity id": (opened_if("{{ not is_state('no id', 'on') }}"), 2),
    "no attribute of a state": (opened_if("{{ trigger.to_state.colour is undefined }}"), 2),
    "no pattern": (opened_if("{{ trigger.id is not match('(') }}"), 0),
    "a block": (opened_if("{% block b %}{{ true }}{% endblock %}"), 2),
    "parts of this": (
        opened_if("{{ this and 'mode' in this.attributes and this.attributes.get('mode') > '' }}"),
        2,
    ),
    "a disabled delay": (opened_if([], actions={"delay": 999, "enabled": False}), 2),
    "a disabled delay in a block": (
        opened_if([], actions={"sequence": {"delay": 999, "enabled": False}}),
        2,
    ),
    "a domain, a second late": ({"triggers": template(f"{LIT} == 3")}, 1),
    "a domain, between two renders": ({"triggers": template(f"{LIT} == 2")}, 0),
}


@pytest.fixture
def clock(freezer):
    freezer.move_to("2026-06-01T13:00:00+00:00")
    return freezer


async def test_the_replay_agrees_with_core_on_each(clock, home):
    await home.hass.config.async_set_time_zone("UTC")
    life = Life(home.hass, clock)
    await life.set(DOOR, "off")
    await life.set(HEAT, "10")
    await life.set("time.noon", "12:00:00")
    await life.set(DUE, "2026-06-01T13:00:40+00:00", {"device_class": "timestamp"})
    for name in "abc":
        await life.set(f"light.{name}", "off")
    await life.wait(seconds=5)
    began = life.now
    await life.automate({name: config for name, (config, _) in EDGES.items()})
    for pause, entity_id, value in (
        (5, HEAT, "30"),
        (5, DOOR, "on"),
        (60, DOOR, "off"),
        (5, DOOR, "on"),
        (5, DOOR, None),
        (5, "light.a", "on"),
        (0.2, "light.b", "on"),
        (0.2, "light.c", "on"),
    ):
        await life.wait(seconds=pause)
        await life.set(entity_id, value)
    await life.wait(seconds=60)

    for name, (config, count) in EDGES.items():
        replay = await Replays(life.hass).async_replay_window(config, began, life.now)
        assert (name, replay.count, replay.upper_bound) == (name, count, False)
        assert replay.firings == pytest.approx(life.fired[name], abs=0.01, rel=0), name
    await life.stop()
