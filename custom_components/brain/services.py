"""Registers brAIn's actions, which are all for admins only."""

from functools import partial
from typing import Final

from homeassistant.core import HomeAssistant, ServiceCall, callback
from homeassistant.helpers.service import async_register_admin_service
import voluptuous as vol

from . import runtime
from .api import ACTIONS
from .base.errors import RefusedError
from .base.translation import as_service_errors
from .commands import Action, Fields
from .const import DOMAIN
from .features import FEATURES

SERVICES: Final = ACTIONS | {name: one for f in FEATURES for name, one in f.actions.items()}


@callback
def async_register(hass: HomeAssistant) -> None:
    """Register the services."""
    # Each validates inside its call, so that bad input is a translated error like any other.
    anything = vol.Schema({}, extra=vol.ALLOW_EXTRA)
    for name, service in SERVICES.items():
        handler = partial(_async_call, service)
        async_register_admin_service(hass, DOMAIN, name, handler, anything, service.response)


async def _async_call(service: Action, call: ServiceCall) -> Fields | None:
    with as_service_errors(call.hass):
        try:
            data = vol.Schema(service.fields or {})(dict(call.data))
        except vol.Invalid as error:
            raise RefusedError("service_bad_input", error=str(error)) from error
        response = await service.handle(call.hass, runtime.loaded(call.hass), data)
    return response if call.return_response else None
