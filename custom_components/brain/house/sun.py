"""The sun over the house."""

from collections.abc import Iterable
from datetime import date

from homeassistant.const import SUN_EVENT_SUNRISE, SUN_EVENT_SUNSET
from homeassistant.core import HomeAssistant
from homeassistant.helpers.sun import get_astral_event_date
from homeassistant.util import dt as dt_util

from ..base.days import day_and_minute


def events(hass: HomeAssistant, days: Iterable[int]) -> dict[str, dict[int, float]]:
    """Return the sunrise and the sunset of each day that has one, as Core's trigger sees them."""
    dates = {day: _solar_date(hass, date.fromordinal(day)) for day in days}
    return {
        event: {
            day: moment.timestamp()
            for day, on in dates.items()
            if (moment := get_astral_event_date(hass, event, on))
        }
        for event in (SUN_EVENT_SUNRISE, SUN_EVENT_SUNSET)
    }


def _solar_date(hass: HomeAssistant, local: date) -> date:
    """Return the date by longitude, which in Samoa or Tonga is a day behind the calendar's."""
    noon = get_astral_event_date(hass, "noon", local)
    return local - (dt_util.as_local(noon).date() - local) if noon else local


def sun_minutes(hass: HomeAssistant, ts: float) -> dict[str, float]:
    """Return the minutes of the day at which the sun rises and sets, on the day of a moment."""
    zone = dt_util.get_default_time_zone()
    return {
        event: day_and_minute(moment, zone)[1]
        for event, moments in events(hass, [day_and_minute(ts, zone)[0]]).items()
        for moment in moments.values()
    }
