"""The forward benchmark's engine makes the calls that Core makes, at the same moments."""

from collections import defaultdict
from dataclasses import replace
from datetime import date, datetime, time
from functools import partial
import random

from astral import Observer
from homeassistant.core import callback
import pytest

from benchmarks.forward.engine.automation import Automation
from benchmarks.forward.engine.world import World
from benchmarks.forward.homes import FLAT
from benchmarks.forward.log import Log, Row
from custom_components.brain.const import DAY, MINUTE
from tests.support.homes import LivedHome, needs_homes, window

MOTION, DOOR = "binary_sensor.room_camera_motion", "binary_sensor.room_door"
LUX, RESIDENT, LAMP = "sensor.room_camera_illuminance", "person.resident", "light.room_ceiling"
LASTED = (
    "{{ (trigger.to_state.last_changed - trigger.from_state.last_changed).total_seconds() >= 600 }}"
)


def trigger(kind, entity_id=None, **fields):
    named = {"entity_id": entity_id} if entity_id else {}
    return {"trigger": kind, **named, **{key.rstrip("_"): value for key, value in fields.items()}}


def condition(kind, entity_id=None, **fields):
    config = trigger(kind, entity_id, **fields)
    return {"condition": config.pop("trigger"), **config}


STIR = trigger("state", MOTION, to="on")
DARK, OPEN = condition("numeric_state", LUX, below=15), condition("state", DOOR, state="on")
TRIGGERS = [
    trigger("time", at=["02:30:00", "18:40"]),
    trigger("sun", event="sunset", offset="-00:25:00"),
    trigger("sun", event="sunrise", offset="-09:00:00"),
    trigger("state", [DOOR, RESIDENT]),
    trigger("state", DOOR, from_="off", to="on"),
    trigger("state", RESIDENT, from_=["home"], not_to=["home", "unavailable"]),
    trigger("state", RESIDENT, not_from="unavailable", to=["home"]),
    trigger("state", [MOTION, DOOR], to="off", for_={"minutes": 10}),
    trigger("state", DOOR, from_="on", for_="00:20:00"),
    trigger("state", LAMP, to="on", for_=900),
    trigger("numeric_state", LUX, below=15),
    trigger("numeric_state", LUX, above=5, below=400, for_={"minutes": 5}),
]
CONDITIONS = [
    condition("time", after="22:00:00", before="09:00:00"),
    condition("time", after="12:00:00", weekday=["sat"]),
    condition("sun", after="sunset", before="sunrise", after_offset="-01:00:00"),
    condition("sun", after="sunrise", before="sunset", before_offset="-02:00:00"),
    condition("sun", after="sunset"),
    condition("sun", before="sunrise", before_offset="04:00:00"),
    condition("state", [DOOR, LAMP], state="on"),
    condition("state", [DOOR, RESIDENT], state=["on", "not_home"], match="any"),
    condition("state", DOOR, state="off", for_={"minutes": 30}),
    DARK,
    condition("and", conditions=[DARK, condition("state", DOOR, state="off")]),
    condition("or", conditions=[DARK, OPEN]),
    condition("not", conditions=[DARK, OPEN]),
    condition("template", value_template=LASTED),
]


def configs():
    """Yield automations that each switch a lamp of their own, with that lamp."""

    def turn(state):
        return [{"action": f"homeassistant.turn_{state}", "target": {"entity_id": [lamp]}}]

    cases = [([one], []) for one in TRIGGERS] + [([STIR], [one]) for one in CONDITIONS]
    for number, (triggers, conditions) in enumerate(cases):
        lamp = f"light.probe_{number}"
        yield lamp, {"triggers": triggers, "conditions": conditions, "actions": turn("on")}
    lamp, sensors = "light.probe_room", [MOTION, DOOR]
    still = condition("state", sensors, state="off", for_=300)
    options = [
        {"conditions": [condition("trigger", id="still"), still], "sequence": turn("off")},
        {"conditions": [condition("trigger", id=["still"])], "sequence": []},
    ]
    triggers = [STIR, trigger("state", sensors, to="off", for_=300, id="still")]
    yield lamp, {"triggers": triggers, "actions": [{"choose": options, "default": turn("on")}]}


def real_days():
    return window(FLAT, "2021-08-19", days=4)


def random_days(saturday):
    """Return three days with outages and junk."""
    rng, rows = random.Random(0), []
    start = datetime.combine(saturday, time.min, FLAT.zone).timestamp()
    for entity_id, states in {
        MOTION: ("on", "off", "on", "off", "unavailable"),
        DOOR: ("on", "off", "unknown"),
        LAMP: ("on", "off"),
        RESIDENT: ("home", "not_home", "Park", "unavailable"),
        LUX: ("0", "5", "14.5", "15", "90", "400", "unavailable", "junk"),
    }.items():
        ts = start
        while ts < start + 3 * DAY:
            rows.append(Row(round(ts, 3), entity_id, rng.choice(states)))
            ts += 1 + rng.expovariate(1 / (12 * MINUTE))
    return Log.of(rows, FLAT.zone, Observer(*FLAT.place))


def engines_calls(log, automations):
    world, calls = World(log.opening, log.start, log.zone, log.place), defaultdict(list)
    for config in automations.values():
        Automation(config, world, lambda lamp, state: calls[lamp, state].append(world.now))
    for ts, entity_id, state in log.rows:
        world.run_until(ts)
        world.set(entity_id, state)
        world.settle()
    world.run_until(log.end)
    return calls


@pytest.mark.parametrize(
    "days",
    [
        pytest.param(partial(random_days, date(2021, 3, 27)), id="clocks go forward"),
        pytest.param(partial(random_days, date(2021, 10, 30)), id="clocks go back"),
        pytest.param(real_days, marks=[needs_homes, pytest.mark.slow], id="flat"),
    ],
)
async def test_core_makes_the_same_calls(house, freezer, days):
    automations, log, calls = dict(configs()), days(), defaultdict(list)
    log = replace(log, opening={**log.opening, **dict.fromkeys(automations, "off")})
    home = await LivedHome.begin(house, freezer, log)

    @callback
    def note(event):
        if event.data["domain"] == "homeassistant":
            (lamp,) = event.data["service_data"]["entity_id"]
            calls[lamp, event.data["service"].removeprefix("turn_")].append(home.now)

    house.hass.bus.async_listen("call_service", note)
    await home.automate(automations)
    await home.live()

    expected = engines_calls(log, automations)
    assert {lamp for lamp, _ in expected} == automations.keys()
    # Core runs a time trigger a twentieth of a second late at the least.
    for key in expected.keys() | calls.keys():
        assert calls[key] == pytest.approx(expected[key], abs=0.06, rel=0), automations[key[0]]
