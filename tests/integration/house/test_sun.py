"""The sun is read for the household's own days."""

from datetime import date

from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.base.days import day_and_minute
from custom_components.brain.house import sun


@pytest.mark.parametrize(
    ("zone", "latitude", "longitude"),
    [
        ("Europe/Amsterdam", 52.2, 4.4),
        ("Pacific/Apia", -13.8, -171.8),
        ("Atlantic/Reykjavik", 64.1, -21.9),
    ],
)
async def test_a_sunset_belongs_to_its_evening(house, zone, latitude, longitude):
    await house.hass.config.async_update(time_zone=zone, latitude=latitude, longitude=longitude)
    days = [date(2027, month, 21).toordinal() for month in (2, 9)]
    sunsets = sun.events(house.hass, days)["sunset"]
    local = dt_util.get_default_time_zone()
    assert [day_and_minute(sunsets[day], local)[0] for day in days] == days
