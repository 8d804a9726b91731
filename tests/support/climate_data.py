"""Two real homes' temperatures, and how to put a stretch of them into the real recorder."""

import csv
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from statistics import fmean

from homeassistant.util.dt import utc_from_timestamp
import pytest

from tests.support.shared_data import DATA
from tests.support.statistics import import_hourly

HOMES = ("open_smart_home_flat", "uci_appliances_house")
STEP = 600
_HOUR, _DAY = 3600, 86_400


@dataclass(frozen=True)
class Sensor:
    """One column. Its kind is `room`, `outdoor` or `setpoint`; a value of None is a gap."""

    key: str
    kind: str
    values: tuple
    unit: str = "°C"

    @property
    def entity_id(self):
        return f"sensor.{self.key}" + ("" if self.kind == "setpoint" else "_temperature")

    @property
    def name(self):
        return self.entity_id.partition(".")[2].replace("_", " ").capitalize()


@dataclass(frozen=True)
class ClimateData:
    """A home's sensors by column, each with a value every ten minutes from `start`.

    Times are Unix seconds, with the file's clock read as UTC. `start` is a midnight.
    """

    name: str
    start: float
    sensors: dict

    @property
    def end(self):
        return self.start + STEP * len(self.outdoor.values)

    @property
    def rooms(self):
        return [sensor for sensor in self.sensors.values() if sensor.kind == "room"]

    @property
    def outdoor(self):
        """Return the home's own outdoor sensor, which comes before a weather station's."""
        return next(sensor for sensor in self.sensors.values() if sensor.kind == "outdoor")

    def day(self, days):
        return self.start + days * _DAY

    def value(self, sensor, ts, alter=None):
        """Return °C at a time, after `alter(sensor, ts, value)`, which may return None."""
        index = int((ts - self.start) // STEP)
        value = sensor.values[index] if 0 <= index < len(sensor.values) else None
        return alter(sensor, ts, value) if alter and value is not None else value

    def hours(self, sensor, start, end, alter=None):
        """Return (mean, min, max) or None for each whole hour from `start`, itself on the hour."""
        found = []
        for hour in range(int(start), int(end) - _HOUR + 1, _HOUR):
            values = (self.value(sensor, ts, alter) for ts in range(hour, hour + _HOUR, STEP))
            seen = [value for value in values if value is not None]
            found.append((fmean(seen), min(seen), max(seen)) if seen else None)
        return found


@cache
def _load(name):
    with (DATA / "climate" / f"{name}.csv").open() as file:
        rows = list(csv.DictReader(file))
    times = [datetime.fromisoformat(row.pop("time")).replace(tzinfo=UTC) for row in rows]
    start = times[0].replace(hour=0, minute=0)
    at = {
        (time - start) // timedelta(seconds=STEP): row
        for time, row in zip(times, rows, strict=True)
    }
    sensors = {}
    for key in rows[0]:
        kind = "outdoor" if "outdoor" in key else "setpoint" if "setpoint" in key else "room"
        texts = (at.get(index, {}).get(key) for index in range(max(at) + 1))
        sensors[key] = Sensor(key, kind, tuple(float(text) if text else None for text in texts))
    return ClimateData(name, start.timestamp(), sensors)


def load(name):
    """Return one of `HOMES`, or skip the test when the data is absent."""
    if not (DATA / "climate" / f"{name}.csv").exists():
        pytest.skip("../shared/data/climate is absent")
    return _load(name)


async def import_stretch(
    house, data, start, end, *, short_term=False, fahrenheit=False, alter=None, sensors=None
):
    """Import from `start`, on the hour, to `end`; then move the clock there and set the states.

    The house's zone becomes UTC, so that its nights are the file's. `short_term` adds five-minute
    statistics. `alter(sensor, ts, value)` works in °C. `sensors` defaults to all of them.
    """
    unit = "°F" if fahrenheit else "°C"

    def shown(sensor, ts, value):
        value = alter(sensor, ts, value) if alter else value
        return value * 1.8 + 32 if fahrenheit and value is not None else value

    await house.hass.config.async_set_time_zone("UTC")
    house.wait(utc_from_timestamp(end) - datetime.now(UTC))
    since = utc_from_timestamp(start)
    for sensor in sensors or data.sensors.values():
        hours = data.hours(sensor, start, end, shown)
        await import_hourly(house, sensor.entity_id, unit, since, hours)
        if short_term:
            values = [data.value(sensor, ts, shown) for ts in range(int(start), int(end), 300)]
            await import_hourly(house, sensor.entity_id, unit, since, values, short_term=True)
        value = data.value(sensor, end - 1, shown)
        attributes = {
            "friendly_name": sensor.name,
            "device_class": "temperature",
            "state_class": "measurement",
            "unit_of_measurement": unit,
        }
        state = "unavailable" if value is None else round(value, 2)
        house.hass.states.async_set(sensor.entity_id, state, attributes)
    await house.recorded()
