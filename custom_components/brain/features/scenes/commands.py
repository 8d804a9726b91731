"""Commands that list the rooms and design a room's scenes."""

from typing import Final

from homeassistant.core import HomeAssistant
import voluptuous as vol

from ...runtime import Runtime
from ...views.proposals import proposal_view
from ...websocket.command import Fields, command
from .views import rooms_view


@command("brain/scenes/rooms")
async def _rooms(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    return rooms_view(brain.scenes.rooms())


@command("brain/scenes/design", {vol.Required("area_id"): str})
async def _design(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    return proposal_view(hass, brain, await brain.scenes.async_design(msg["area_id"]))


COMMANDS: Final = (_rooms, _design)
