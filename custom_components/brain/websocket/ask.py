"""The ask bar's command."""

from typing import Final

from homeassistant.core import HomeAssistant
import voluptuous as vol

from ..features.analyst.views import routed_view
from ..runtime import Runtime
from .command import Fields, command


@command("brain/ask", {vol.Required("text"): str})
async def _ask(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    return routed_view(hass, await brain.asking.async_ask(msg["text"]))


COMMANDS: Final = (_ask,)
