"""A fortnight in a house that gives each of brAIn's selects something to read."""

from datetime import timedelta
from math import sin

from homeassistant.components.recorder import get_instance
from homeassistant.components.recorder.db_schema import RecorderRuns
from homeassistant.helpers.recorder import session_scope
from homeassistant.util import dt as dt_util

from custom_components.brain.const import DAY
from tests.support.household import JITTER
from tests.support.power_logs import programme
from tests.support.registries import measuring
from tests.support.statistics import import_hourly

DAYS = 14
RULE = """\
- id: glow
  alias: Türklingel 🔔
  triggers: [{trigger: event, event_type: ring}]
  actions: [{action: light.turn_on, target: {entity_id: light.porch}}]
"""
# Some collations take these for one word, or two.
MOODS = ("cafe", "Cafe", "café", "cafe ", "☕", "🍵", "it's 100% \\ _")


async def live(house):
    """Live from day 0 to the morning of day 14, with no brAIn."""
    house.automations.write_text(RULE)
    await house.load("automation")
    lamp, porch = await house.device("light.lamp"), await house.device("light.porch")
    plug, show = await house.device("switch.plug"), house.hass.states.async_set
    show("sensor.cellar", 11.5, measuring("temperature", "°C"))
    show("sensor.remote_battery", 80, measuring("battery", "%"))
    stops = []
    for day in range(DAYS):
        await house.recorded()
        if day in (3, 9):
            stops.append(_clock(house, day, "01:00"))
        _wash(house, day)
        house.go(day, "12:00", 0.123456 * day)
        show("sensor.mood", MOODS[day % len(MOODS)], {"note": MOODS[-day % len(MOODS)]})
        # Three changes in one instant.
        for state in ("on", "off", "on" if day % 2 else "off"):
            show("binary_sensor.door", state)
        house.hass.bus.async_fire("ring", {"who": MOODS[day % len(MOODS)]})
        house.hass.bus.async_fire("Ring")
        await house.settle()
        house.wait(600)
        porch.report(False)
        if day == DAYS - 3:
            plug.report(None)
            show("sensor.remote_battery", 0, measuring("battery", "%"))
        house.go(day, "18:40", JITTER[day] + 0.654321)
        await house.press("light.turn_on", lamp.entity_id, brightness_pct=40)
        house.wait(3 * 3600)
        lamp.report(False)
    house.go(DAYS, "09:00")
    await _measure(house, "study", lambda day: 21 + 12 * (day > -0.2))
    await get_instance(house.hass).async_add_executor_job(_write_runs, house.hass, *stops)


def _clock(house, day, clock):
    house.go(day, clock, 0.5)
    return dt_util.utcnow()


def _wash(house, day):
    for at, watts in programme(day * DAY + 8 * 3600) if day % 4 == 2 else ():
        house.go(0, "00:00", at)
        house.hass.states.async_set("sensor.washer_power", watts, measuring("power", "W"))


async def _measure(house, name, curve):
    values = [curve(hour / 24) + 0.1 * sin(hour) for hour in range(-15 * 24, 0)]
    start = dt_util.utcnow() - timedelta(days=15)
    await import_hourly(house, f"sensor.{name}", "°C", start, values)
    house.hass.states.async_set(f"sensor.{name}", curve(0), measuring("temperature", "°C"))
    await house.recorded()


def _write_runs(hass, stopped, crashed):
    """Have Core stop once and crash once, each time for a night."""
    night = timedelta(hours=4)
    with session_scope(hass=hass) as session:
        began = session.query(RecorderRuns).one().start
        session.query(RecorderRuns).update({"start": crashed + night})
        session.add(RecorderRuns(start=began, end=stopped))
        session.add(RecorderRuns(start=stopped + night, end=crashed + night, closed_incorrect=True))
