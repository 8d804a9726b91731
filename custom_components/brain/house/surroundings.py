"""The sun over the house, and the doors and people whose changes may prompt a press."""

from collections.abc import Iterable
from datetime import date
from typing import Final

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.sun import get_astral_event_date
from homeassistant.util import dt as dt_util

from ..model.change import LEDGER_DOMAINS
from ..model.clock import day_and_minute
from ..model.entity import EntityInfo
from ..model.habit import Shape
from . import entities, recording

# Most likely to matter first. Motion changes too often, and is no one moment.
OPENINGS: Final = ("door", "garage_door", "opening", "window")
MAX_OPENINGS: Final = 60
_EVENTS: Final = (Shape.SUNRISE, Shape.SUNSET)


def sun(hass: HomeAssistant, days: Iterable[int]) -> dict[Shape, dict[int, float]]:
    """Return the sunrise and the sunset of each day that has one, as Core's trigger sees them."""
    dates = {day: _solar_date(hass, date.fromordinal(day)) for day in days}
    return {
        event: {
            day: moment.timestamp()
            for day, on in dates.items()
            if (moment := get_astral_event_date(hass, event.value, on))
        }
        for event in _EVENTS
    }


def _solar_date(hass: HomeAssistant, local: date) -> date:
    """Return the date by longitude, which in Samoa or Tonga is a day behind the calendar's."""
    noon = get_astral_event_date(hass, "noon", local)
    return local - (dt_util.as_local(noon).date() - local) if noon else local


def sun_minutes(hass: HomeAssistant, ts: float) -> dict[str, float]:
    """Return the minutes of the day at which the sun rises and sets, on the day of a moment."""
    zone = dt_util.get_default_time_zone()
    return {
        event.value: day_and_minute(moment, zone)[1]
        for event, moments in sun(hass, [day_and_minute(ts, zone)[0]]).items()
        for moment in moments.values()
    }


@callback
def people(hass: HomeAssistant) -> list[str]:
    """Return the people whose whereabouts the house can know. A mere user is not one."""
    return sorted(
        state.entity_id
        for state in hass.states.async_all("person")
        if state.state != "unknown" or state.attributes.get("device_trackers")
    )


@callback
def openings(hass: HomeAssistant) -> list[str]:
    """Return the recorded sensors of doors, gates and windows."""
    ranked = sorted(
        (OPENINGS.index(kind), state.entity_id)
        for state in hass.states.async_all("binary_sensor")
        if (kind := state.attributes.get("device_class")) in OPENINGS
        and recording.is_recorded(hass, state.entity_id)
    )
    return [entity_id for _, entity_id in ranked[:MAX_OPENINGS]]


@callback
def describe(hass: HomeAssistant) -> dict[str, EntityInfo]:
    """Return whatever a habit may act on or follow."""
    described = entities.describe(hass, LEDGER_DOMAINS)
    for entity_id in (*people(hass), *openings(hass)):
        if state := hass.states.get(entity_id):
            described[entity_id] = EntityInfo(str(state.name), state.attributes.get("device_class"))
    return described
