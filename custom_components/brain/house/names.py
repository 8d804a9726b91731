"""Gathers the house's names, for a report that hides them."""

from collections.abc import Iterable
from typing import Final

from homeassistant.const import STATE_CLOSED, STATE_OFF, STATE_ON, STATE_OPEN
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import instance_id

from ..base.redaction.stand_ins import StandIns
from ..base.states import ABSENT

_STATES: Final = ABSENT | {STATE_ON, STATE_OFF, STATE_OPEN, STATE_CLOSED}


async def async_stand_ins(hass: HomeAssistant, public: Iterable[str]) -> StandIns:
    """Return stand-ins that are the same in every report from this installation."""
    salt = await instance_id.async_get(hass)
    states = sorted(hass.states.async_all(), key=lambda state: state.entity_id)
    ids = (*er.async_get(hass).entities, *(state.entity_id for state in states))
    devices = (device.name_by_user or device.name for device in dr.async_get(hass).devices)
    units = (state.attributes.get("unit_of_measurement") for state in states)
    return StandIns(
        salt=salt,
        entities={str(state.name): state.entity_id for state in states}
        | {name: name for name in ids},
        kinds=dict.fromkeys(filter(None, devices), "device")
        | {area.name: "area" for area in ar.async_get(hass).async_list_areas()},
        units={unit for unit in units if isinstance(unit, str)},
        public={*public, *_STATES},
    )
