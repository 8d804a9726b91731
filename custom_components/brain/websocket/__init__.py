"""brAIn's websocket commands, all for admins only."""

from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback

from ..features.analyst import commands as insights
from ..features.captures import commands as captures
from ..features.playbooks import commands as playbooks
from ..features.rehearsal import commands as rehearsal
from ..features.scenes import commands as scenes
from ..features.sentences import commands as one_offs
from . import activity, ask, diagnostics, findings, memory, proposals, replay, report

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
