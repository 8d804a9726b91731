"""Commands that take a one-off off the list."""

from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers.typing import VolDictType
import voluptuous as vol

from ...base.message import Message
from ...base.translation import render
from ...runtime import Runtime
from ...websocket.command import Fields, command
from ...writer.views import edit_view

_ONE_OFF: Final[VolDictType] = {vol.Required("one_off_id"): str}


@command("brain/one_offs/remove", _ONE_OFF)
async def _remove(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    if edit := await brain.one_offs.async_remove(msg["one_off_id"]):
        return edit_view(hass, edit)
    return {"edit_id": None, "summary": render(hass, Message("one_off_already_gone"))}


@command("brain/one_offs/dismiss", _ONE_OFF)
async def _dismiss(hass: HomeAssistant, brain: Runtime, msg: Fields) -> None:
    await brain.one_offs.async_dismiss(msg["one_off_id"])


COMMANDS: Final = (_remove, _dismiss)
