"""The websocket commands and the actions that belong to no one feature."""

from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback

from ..features import FEATURES
from . import activity, ask, diagnostics, findings, memory, proposals, replay

_MODULES = (activity, ask, diagnostics, findings, memory, proposals, replay)
ACTIONS = (
    diagnostics.ACTIONS | findings.ACTIONS | memory.ACTIONS | proposals.ACTIONS | replay.ACTIONS
)


@callback
def async_register(hass: HomeAssistant) -> None:
    """Register these commands, and each feature's."""
    for commands in (*(m.COMMANDS for m in _MODULES), *(f.commands for f in FEATURES)):
        for handler in commands:
            websocket_api.async_register_command(hass, handler)
