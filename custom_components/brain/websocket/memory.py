"""Commands that read and edit the memory document."""

from typing import Final

from homeassistant.core import HomeAssistant
import voluptuous as vol

from ..commands import Fields, command
from ..findings.memory import MAX_LENGTH
from ..runtime import Runtime


def _document(brain: Runtime) -> Fields:
    text, revision = brain.memory.document
    return {"text": text, "revision": revision, "limit": MAX_LENGTH}


@command("brain/memory/get")
async def _get(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    return _document(brain)


@command("brain/memory/add", {vol.Required("text"): str})
async def _add(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    await brain.memory.async_remember(msg["text"])
    return _document(brain)


@command("brain/memory/set", {vol.Required("text"): str, vol.Required("revision"): int})
async def _set(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    await brain.memory.async_rewrite(msg["text"], msg["revision"])
    return _document(brain)


COMMANDS: Final = (_get, _add, _set)
