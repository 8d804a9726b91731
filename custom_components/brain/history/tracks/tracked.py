"""Which people and sensors have their past kept, and how much each of them matters."""

from collections.abc import Mapping
from typing import Final

from homeassistant.const import LIGHT_LUX
from homeassistant.core import HomeAssistant, State, callback

from ...automations.vocabulary import DANGER
from ...house.entities import area_name
from .. import recording
from .budget import Priority

_NO_CUE: Final = DANGER | {"battery", "glass_break", "problem", "tamper", "update"}
_ROOM_CUES: Final = frozenset(
    {"door", "garage_door", "light", "motion", "occupancy", "opening", "presence"}
)


@callback
def people(hass: HomeAssistant) -> list[str]:
    """Return the people whose whereabouts the house can know. A mere user is not one."""
    return sorted(
        state.entity_id
        for state in hass.states.async_all("person")
        if state.state != "unknown" or state.attributes.get("device_trackers")
    )


@callback
def states(hass: HomeAssistant) -> dict[str, State]:
    """Return the recorded people, binary sensors and light sensors, as they are now."""
    return {s.entity_id: s for s in _wanted(hass) if recording.is_recorded(hass, s.entity_id)}


@callback
def left_out(hass: HomeAssistant) -> int:
    """Return how many more there would be if the recorder kept them."""
    return sum(not recording.is_recorded(hass, state.entity_id) for state in _wanted(hass))


@callback
def priorities(hass: HomeAssistant, tracked: Mapping[str, State]) -> dict[str, Priority]:
    """Rate each by its kind, and by whether there is a lamp in its area."""
    lit = {area_name(hass, lamp) for lamp in hass.states.async_entity_ids("light")} - {None}

    def priority(state: State) -> Priority:
        kind = _device_class(state)
        # These go with a person, and so have no room.
        if state.domain == "person" or kind == "battery_charging":
            return Priority.HIGH
        is_likely = state.domain == "sensor" or kind in _ROOM_CUES
        if area_name(hass, state.entity_id) in lit:
            return Priority.HIGH if is_likely else Priority.FAIR
        return Priority.FAIR if is_likely else Priority.LOW

    return {entity_id: priority(state) for entity_id, state in tracked.items()}


def _wanted(hass: HomeAssistant) -> list[State]:
    return [
        *filter(None, map(hass.states.get, people(hass))),
        *(s for s in hass.states.async_all("binary_sensor") if _device_class(s) not in _NO_CUE),
        *filter(_measures_light, hass.states.async_all("sensor")),
    ]


def _device_class(state: State) -> str:
    return str(state.attributes.get("device_class"))


def _measures_light(state: State) -> bool:
    get = state.attributes.get
    return bool(get("device_class") == "illuminance" or get("unit_of_measurement") == LIGHT_LUX)
