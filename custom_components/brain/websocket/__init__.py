"""brAIn's websocket commands, all for admins only."""

from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback

from . import (
    activity,
    ask,
    captures,
    diagnostics,
    findings,
    insights,
    memory,
    one_offs,
    playbooks,
    proposals,
    rehearsal,
    replay,
    report,
    scenes,
)

_MODULES = (
    activity,
    ask,
    captures,
    diagnostics,
    findings,
    insights,
    memory,
    one_offs,
    playbooks,
    proposals,
    rehearsal,
    replay,
    report,
    scenes,
)


@callback
def async_register(hass: HomeAssistant) -> None:
    """Register every module's commands."""
    for module in _MODULES:
        for handler in module.COMMANDS:
            websocket_api.async_register_command(hass, handler)
