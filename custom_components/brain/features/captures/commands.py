"""Commands that switch capture on and off, and list, show, export and delete its files."""

from typing import Final

from homeassistant.core import HomeAssistant
import voluptuous as vol

from ...runtime import Runtime
from ...websocket.command import Fields, command
from .views import list_view


@command("brain/captures/list")
async def _list(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    await brain.captures.async_refresh()
    return list_view(hass, brain)


@command("brain/captures/get", {vol.Required("run_id"): str})
async def _get(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    return {"text": await brain.captures.async_text(msg["run_id"])}


@command("brain/captures/export", {vol.Required("run_id"): str})
async def _export(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    text = await brain.captures.async_text(msg["run_id"])
    return {"filename": f"{msg['run_id']}.json", "text": text}


@command("brain/captures/delete", {vol.Required("run_id"): str})
async def _delete(hass: HomeAssistant, brain: Runtime, msg: Fields) -> None:
    await brain.captures.async_delete(msg["run_id"])


@command("brain/captures/enable", {vol.Required("enabled"): bool})
async def _enable(hass: HomeAssistant, brain: Runtime, msg: Fields) -> None:
    brain.captures.switch(enabled=msg["enabled"])


COMMANDS: Final = (_list, _get, _export, _delete, _enable)
