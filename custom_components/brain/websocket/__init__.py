"""brAIn's websocket commands, all for admins only."""

from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback

from . import diagnostics, proposals


@callback
def async_register(hass: HomeAssistant) -> None:
    """Register every module's commands."""
    for module in (diagnostics, proposals):
        for handler in module.COMMANDS:
            websocket_api.async_register_command(hass, handler)
