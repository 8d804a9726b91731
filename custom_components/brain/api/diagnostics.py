"""Runs a pass, shows how brAIn is doing, and makes the report to attach to a bug."""

from typing import Final

from homeassistant.core import HomeAssistant, SupportsResponse
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..commands import Action, Fields, command
from ..coordinator import Coordinator
from ..runtime import Runtime
from ..views.checks import checks_view, pass_view
from ..views.diagnostics import async_diagnostics_view
from ..views.report import async_report_view


async def _run_checks(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    await brain[Coordinator].async_run_now()
    return pass_view(hass, brain)


@command("brain/diagnostics")
async def _diagnostics(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    return await async_diagnostics_view(hass, brain)


@command("brain/scorecard/resume", {vol.Required("producer"): str})
async def _resume(hass: HomeAssistant, brain: Runtime, msg: Fields) -> None:
    await brain.proposals.async_resume(msg["producer"])


async def _list_checks(hass: HomeAssistant, brain: Runtime, data: Fields) -> Fields:
    return {"checks": checks_view(hass, brain)}


async def _report(hass: HomeAssistant, brain: Runtime, data: Fields) -> Fields:
    return await async_report_view(hass, brain, hide_names=data["hide_names"])


_HIDE_NAMES: Final = vol.Optional("hide_names", default=False)
COMMANDS: Final = (
    command("brain/run_checks")(_run_checks),
    command("brain/report", {_HIDE_NAMES: bool})(_report),
    _diagnostics,
    _resume,
)
ACTIONS: Final = {
    "run_checks": Action(_run_checks),
    "list_checks": Action(_list_checks, response=SupportsResponse.ONLY),
    "report": Action(_report, {_HIDE_NAMES: cv.boolean}, SupportsResponse.ONLY),
}
