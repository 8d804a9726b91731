"""The command that describes a rehearsal, or runs one."""

from typing import Final

from homeassistant.core import HomeAssistant
import voluptuous as vol

from ...runtime import Runtime
from ...websocket.command import Fields, command
from .views import async_rehearsal_view


@command("brain/rehearse", {vol.Optional("confirm", default=False): bool})
async def _rehearse(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    return await async_rehearsal_view(hass, brain, msg["confirm"])


COMMANDS: Final = (_rehearse,)
