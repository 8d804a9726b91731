"""Wires captures into brAIn."""

from typing import Final

from homeassistant.core import HomeAssistant
import voluptuous as vol

from ...commands import Fields, command
from ...feature import Feature
from ...runtime import Runtime
from .views import list_view
from .workflow import Captures


def _build(brain: Runtime) -> None:
    captures = Captures(brain)
    brain.briefings.answered.add(captures.async_record)
    brain.findings.ended.add(captures.async_label)
    brain.findings.lifted.add(captures.async_unlabel)
    brain.guesses.closed.add(captures.async_answer)
    brain.on_load.add(captures.async_load)
    brain.on_erase.add(captures.async_erase)
    brain.add(captures)


@command("brain/captures/list")
async def _list(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    await brain[Captures].async_refresh()
    return list_view(hass, brain[Captures])


@command("brain/captures/get", {vol.Required("run_id"): str})
async def _get(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    return {"text": await brain[Captures].async_text(msg["run_id"])}


@command("brain/captures/export", {vol.Required("run_id"): str})
async def _export(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    text = await brain[Captures].async_text(msg["run_id"])
    return {"filename": f"{msg['run_id']}.json", "text": text}


@command("brain/captures/delete", {vol.Required("run_id"): str})
async def _delete(hass: HomeAssistant, brain: Runtime, msg: Fields) -> None:
    await brain[Captures].async_delete(msg["run_id"])


@command("brain/captures/enable", {vol.Required("enabled"): bool})
async def _enable(hass: HomeAssistant, brain: Runtime, msg: Fields) -> None:
    brain[Captures].switch(enabled=msg["enabled"])


FEATURE: Final = Feature(_build, [_list, _get, _export, _delete, _enable])
