"""The learned house: a winter evening, with a defect for each check that measures the house."""

from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from homeassistant.util import dt as dt_util

from custom_components.brain.checks.forecasts.section import FREE_SPACE
from custom_components.brain.checks.system.section import GIGABYTE
from custom_components.brain.const import DAY, HOUR, MINUTE
from tests.corpus.houses import look
from tests.support.heated_rooms import by_hour, schedule, simulate, winter
from tests.support.household import JITTER, weekdays
from tests.support.power_logs import programme
from tests.support.registries import measuring
from tests.support.statistics import import_hourly

# The house is seen on its third Monday, half an hour after it usually goes to bed.
TODAY, WAKING, BEDTIME, SEEN = 14, 6.5 * HOUR, 22 * HOUR, 22.5 * HOUR
DEGREES = measuring("temperature", "°C")
PERCENT = measuring("battery", "%")
HUMIDITY = measuring("humidity", "%")
WATTS = measuring("power", "W")

# In each table, the last column is the check that should report it. None marks a look-alike.

# Days of statistics, and the reading by the days before the house is seen.
GAUGES = {
    "sensor.hall_battery": (PERCENT, 14, lambda ago: 40 + 2 * ago, "forecasts.battery"),
    "sensor.shed_battery": (PERCENT, 14, lambda ago: 46 + 2 * ago, None),
    "sensor.freezer": (DEGREES, 22, lambda ago: -17 - 0.15 * ago, "forecasts.decline"),
    "sensor.fridge": (DEGREES, 22, lambda ago: 5 - 0.03 * ago, None),
    "sensor.pump_power": (WATTS, 14, lambda ago: 900 if ago < 0.2 else 100, "baselines.unusual"),
    "sensor.bathroom_humidity": (HUMIDITY, 14, lambda ago: 90 if ago < 0.2 else 50, None),
}
# The share of its lead that a room loses in an hour, its heater in °C an hour, and its setpoints.
COASTS = schedule(off=23, night=0)
ROOMS = {
    "sensor.extension": (0.18, 5, COASTS, "climate.heat_loss"),
    "sensor.landing": (0.15, 5, COASTS, None),
    "sensor.study": (0.03, 2, COASTS, "climate.window"),
    "sensor.lounge": (0.03, 2, COASTS, None),
    "sensor.cellar": (0.03, 2, schedule(day=9, night=9), "climate.freeze"),
    "sensor.pantry": (0.03, 2, schedule(day=9, night=9), None),
}
THERMOSTATS = {
    "climate.guest_room": (0.05, 0.65, schedule(off=23, night=16), "climate.underheated"),
    "climate.kitchen": (0.05, 3, schedule(off=23, night=16), "climate.preheat"),
    "climate.bedroom": (0.05, 3, schedule(on=3, off=23, night=16), None),
}
# By how many °C a room has fallen this evening, and in how many minutes.
FALLS = {
    "sensor.study": (2.4, 30),
    "sensor.lounge": (1, 30),
    "sensor.cellar": (1.8, 180),
    "sensor.pantry": (0.3, 180),
}
# How many minutes ago a programme of an hour began.
MACHINES = {"sensor.washer_power": (120, "chores.waiting"), "sensor.dishwasher_power": (40, None)}
# Both are open now. Whether it is open every night.
DOORS = {
    "binary_sensor.back_door": (False, "bedtime.left_open"),
    "binary_sensor.balcony_door": (True, None),
}


def labels():
    tables = GAUGES | ROOMS | THERMOSTATS | MACHINES | DOORS
    planted = [(check, entity_id) for entity_id, (*_, check) in tables.items() if check]
    return sorted([*planted, ("forecasts.storage", "disk")])


async def live(house):
    """Build the house, live in it, and return a snapshot for every check."""
    await house.hass.config.async_set_time_zone("UTC")
    lamp = await house.device("light.bedside")
    await house.load("automation")
    await house.add_brain(checks_interval_hours=0)
    house.go(0, "00:00")
    start = dt_util.utcnow().timestamp()
    now = start + TODAY * DAY + SEEN
    states = [*_thermostats(now), *_machines(start, now), *_doors(start)]
    for entity_id, attributes, rows in _sensors(now):
        hours = by_hour(row for row in rows if row[0] < now // HOUR * HOUR)
        first = dt_util.utc_from_timestamp(min(hours) * HOUR)
        unit = attributes["unit_of_measurement"]
        await import_hourly(house, entity_id, unit, first, hours.values())
        states += [
            (ts, entity_id, round(v, 2), attributes) for ts, v in rows if ts > now - 4 * HOUR
        ]
    states.sort(key=lambda state: state[0])

    def go(until):
        while states and states[0][0] <= until:
            ts, *state = states.pop(0)
            house.go(0, "00:00", ts - start)
            house.hass.states.async_set(*state)
        house.go(0, "00:00", until - start)

    disk = SimpleNamespace(total=64 * GIGABYTE)
    with patch("shutil.disk_usage", return_value=disk):
        for day in range(TODAY + 1):
            disk.free = (20 + TODAY - day) * GIGABYTE
            for clock, action in (WAKING, "light.turn_on"), (BEDTIME, "light.turn_off"):
                go(start + day * DAY + clock + JITTER[day % len(JITTER)])
                if day in weekdays(0, TODAY):
                    await house.press(action, lamp.entity_id)
            await house.brain.snapshots.async_take([FREE_SPACE])
        go(now)
        return await look(house)


def _sensors(now):
    """Yield each sensor that has statistics, with its attributes and its times and readings."""

    def times(days, step=30 * MINUTE):
        return range(int(now - days * DAY), int(now) + 1, step)

    yield "sensor.outdoor", DEGREES, [(ts, winter(ts)) for ts in times(10)]
    for entity_id, (attributes, days, reading, _) in GAUGES.items():
        random = Random(entity_id)
        rows = [(ts, reading((now - ts) / DAY) + random.uniform(-0.1, 0.1)) for ts in times(days)]
        yield entity_id, attributes, rows
    for entity_id, (loss, gain, target, _) in ROOMS.items():
        fall, minutes = FALLS.get(entity_id, (0, 1))
        # The first day only settles the room.
        rows = simulate(now + 5 * MINUTE - 9 * DAY, 9, loss, gain, target=target)[288:]
        rows = [(ts, v - fall * max(0, 1 - (now - ts) / MINUTE / minutes)) for ts, v, _ in rows]
        yield entity_id, DEGREES, rows


def _thermostats(now):
    for entity_id, (loss, gain, target, _) in THERMOSTATS.items():
        rows = simulate(now - 9 * DAY, 9, loss, gain, target=target)
        for ts, value, heats in rows[::12]:
            attributes = {
                "current_temperature": round(value, 1),
                "temperature": target(ts),
                "hvac_action": "heating" if heats else "idle",
            }
            yield ts - 30 * MINUTE, entity_id, "heat", attributes


def _machines(start, now):
    for entity_id, (minutes, _) in MACHINES.items():
        yield start, entity_id, 4, WATTS
        for began in (now - 8 * DAY, now - 4 * DAY, now - minutes * MINUTE):
            yield from ((ts, entity_id, watts, WATTS) for ts, watts in programme(began))


def _doors(start):
    door = {"device_class": "door"}
    for entity_id, (nightly, _) in DOORS.items():
        for day in range(TODAY + 1):
            yield start + day * DAY + 7 * HOUR, entity_id, "off", door
            if nightly or day == TODAY:
                yield start + day * DAY + 21 * HOUR, entity_id, "on", door
