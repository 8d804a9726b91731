"""The `time` condition."""

from datetime import datetime, time

from homeassistant.const import WEEKDAYS
from homeassistant.core import HomeAssistant, State
from homeassistant.exceptions import ConditionErrorMessage
from homeassistant.util import dt as dt_util

from ...automations.config import Config, as_list
from ..past import Past
from ..playback import Playback
from .check import Check, Variables


def build(config: Config, playback: Playback, hass: HomeAssistant) -> Check:
    """Pass between two times of day, on some weekdays."""
    bounds = config.get("after", time.min), config.get("before", time.max)
    weekdays = as_list(config.get("weekday", WEEKDAYS))
    for bound in bounds:
        if isinstance(bound, str):
            playback.past.require(bound)

    def check(_: Variables) -> bool:
        if (after := _time_of(bounds[0], playback.past)) is None:
            return False
        if (before := _time_of(bounds[1], playback.past)) is None:
            return False
        now = playback.local_now()
        clock = now.time()
        inside = after <= clock < before if after < before else not before <= clock < after
        return inside and WEEKDAYS[now.weekday()] in weekdays

    return check


def timestamp_of(state: State) -> datetime | None:
    """Return the moment that a timestamp sensor holds."""
    if state.attributes.get("device_class") not in ("timestamp", "uptime"):
        return None
    return dt_util.parse_datetime(state.state)


def _time_of(bound: time | str, past: Past) -> time | None:
    if isinstance(bound, time):
        return bound
    if (state := past.get(bound)) is None:
        raise ConditionErrorMessage("time", f"unknown entity {bound}")
    if state.domain == "input_datetime":
        get = state.attributes.get
        return time(get("hour", 23), get("minute", 59), get("second", 59))
    if state.domain == "time":
        return dt_util.parse_time(state.state)
    moment = timestamp_of(state)
    return dt_util.as_local(moment).time() if moment else None
