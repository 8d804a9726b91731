"""Actions that stand in for a person, so that an accepted routine can be seen to run."""

from datetime import datetime
from typing import Final

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, ServiceCall, callback
from homeassistant.helpers.entity_platform import async_get_platforms
from homeassistant.helpers.event import async_call_later

from .devices import DOMAIN, PHONE_CHARGING, STUDY_LIGHT_LEVEL, STUDY_MOTION
from .entity import Hardware

_SECONDS_ON: Final = 10


@callback
def async_add_acts(hass: HomeAssistant) -> None:
    """Register the actions that services.yaml names."""
    endings: dict[str, CALLBACK_TYPE] = {}

    def report(entity_id: str, reading: str) -> None:
        for platform in async_get_platforms(hass, DOMAIN):
            if isinstance(entity := platform.entities.get(entity_id), Hardware):
                entity.report(reading)

    def pulse(entity_id: str) -> None:
        @callback
        def end(_: datetime) -> None:
            report(entity_id, "off")

        if cancel := endings.get(entity_id):
            cancel()
        report(entity_id, "off")
        report(entity_id, "on")
        endings[entity_id] = async_call_later(hass, _SECONDS_ON, end)

    @callback
    def walk_in(_: ServiceCall) -> None:
        report(STUDY_LIGHT_LEVEL, "0.0")
        pulse(STUDY_MOTION)

    @callback
    def plug_in(_: ServiceCall) -> None:
        pulse(PHONE_CHARGING)

    for act in (walk_in, plug_in):
        hass.services.async_register(DOMAIN, act.__name__, act)
