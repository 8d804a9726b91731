"""Commands that run a pass and show how brAIn is doing."""

from typing import Final

from homeassistant.core import HomeAssistant
import voluptuous as vol

from ..commands import Fields, command
from ..coordinator import Coordinator
from ..runtime import Runtime
from ..views.diagnostics import async_diagnostics_view
from ..views.passes import pass_view


@command("brain/run_checks")
async def _run_checks(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    await brain[Coordinator].async_run_now()
    return pass_view(hass, brain)


@command("brain/diagnostics")
async def _diagnostics(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    return await async_diagnostics_view(hass, brain)


@command("brain/scorecard/resume", {vol.Required("producer"): str})
async def _resume(hass: HomeAssistant, brain: Runtime, msg: Fields) -> None:
    await brain.proposals.async_resume(msg["producer"])


COMMANDS: Final = (_run_checks, _diagnostics, _resume)
