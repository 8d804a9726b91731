"""Statistics read directly equal those that Core's public reader gives."""

from datetime import timedelta
from unittest.mock import patch

from homeassistant.util import dt as dt_util

from custom_components.brain.compat import tables
from custom_components.brain.history import statistics
from tests.support.statistics import import_hourly


async def test_both_routes_give_the_stored_unit_and_the_same_rows(house):
    start = dt_util.utcnow() - timedelta(hours=5)
    await import_hourly(house, "sensor.room", "°C", start, [20.0, (None, 19, 21), 21.5, 22.0])
    house.hass.states.async_set("sensor.room", "70", {"unit_of_measurement": "°F"})
    window = (start.timestamp(), start.timestamp() + 3 * 3600)
    direct = await statistics.async_read(house.hass, ["sensor.room", "sensor.none"], *window)
    assert (direct["sensor.room"].unit, list(direct["sensor.room"].means)) == ("°C", [20.0, 21.5])
    with patch.object(tables, "is_known", return_value=False):
        assert await statistics.async_read(house.hass, ["sensor.room"], *window) == direct
