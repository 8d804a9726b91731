"""The command that makes the report to attach to a bug."""

from typing import Final

from homeassistant.core import HomeAssistant
import voluptuous as vol

from ..commands import Fields, command
from ..runtime import Runtime
from ..views.report import async_report_view


@command("brain/report", {vol.Optional("hide_names", default=False): bool})
async def _report(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    return await async_report_view(hass, brain, hide_names=msg["hide_names"])


COMMANDS: Final = (_report,)
