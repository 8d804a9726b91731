"""Reads and edits the memory document."""

from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..commands import Action, Fields, command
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


async def _remember(hass: HomeAssistant, brain: Runtime, data: Fields) -> Fields:
    return {"line": await brain.memory.async_remember(data["text"])}


COMMANDS: Final = (_get, _add, _set)
ACTIONS: Final = {"remember": Action(_remember, {vol.Required("text"): cv.string})}
