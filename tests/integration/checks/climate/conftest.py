"""A house in winter, whose rooms have a past in the real recorder."""

from homeassistant.util import dt as dt_util
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.brain.checks.catalogue import CATALOGUE
from tests.support.checks import catalogue_of
from tests.support.heated_rooms import DAY, HOUR, by_hour, simulate, winter
from tests.support.registries import measuring
from tests.support.statistics import import_hourly


class Winter:
    """Takes °C, and shows the house its own unit."""

    def __init__(self, house):
        self.house, self.unit = house, "°C"

    @property
    def now(self):
        return dt_util.utcnow().timestamp()

    def use(self, unit):
        self.unit = unit
        if unit == "°F":
            self.house.hass.config.units = US_CUSTOMARY_SYSTEM

    def shown(self, value):
        return round(value * 1.8 + 32 if self.unit == "°F" else value, 3)

    def set(self, name, value):
        state = value if isinstance(value, str) else self.shown(value)
        attributes = measuring("temperature", self.unit) | {"friendly_name": name.capitalize()}
        self.house.hass.states.async_set(f"sensor.{name}", state, attributes)

    def thermostat(self, name, value, target, action="heating"):
        attributes = {
            "friendly_name": name.capitalize(),
            "current_temperature": self.shown(value),
            "temperature": self.shown(target),
            "hvac_action": action,
        }
        self.house.hass.states.async_set(f"climate.{name}", "heat", attributes)

    async def past(self, name, rows):
        hours = by_hour(rows)
        start = dt_util.utc_from_timestamp(min(hours) * HOUR)
        values = [self.shown(value) for value in hours.values()]
        await import_hourly(self.house, f"sensor.{name}", self.unit, start, values)
        self.set(name, rows[-1][1])

    async def room(self, name, loss=0.03, gain=2, **details):
        # The first day only settles the room.
        await self.past(name, simulate(self.now - 11 * DAY, 11, loss, gain, **details)[288:])

    async def outdoors(self, name="outdoor"):
        times = range(int(self.now - 10 * DAY), int(self.now), HOUR)
        await self.past(name, [(ts, winter(ts + HOUR / 2)) for ts in times])

    async def after(self, minutes, **readings):
        """Let time pass with its timers, and then have some sensors report."""
        self.house.wait(minutes * 60)
        for name, value in readings.items():
            self.set(name, value)
        async_fire_time_changed(self.house.hass)
        await self.house.settle()

    async def rows(self):
        findings = (await self.house.service("list_findings"))["findings"]
        return {row["title"]: row["detail"] for row in findings}


@pytest.fixture
async def cold(house):
    """Return a `Winter` at 15:00 UTC on a Monday, with only the climate checks."""
    await house.hass.config.async_set_time_zone("UTC")
    house.go(7, "15:00")
    with catalogue_of(*(check for check in CATALOGUE if check.id.startswith("climate."))):
        yield Winter(house)
