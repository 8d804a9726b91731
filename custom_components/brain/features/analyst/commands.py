"""Commands that list, start and dismiss the analyst's insights."""

from typing import Final

from homeassistant.core import HomeAssistant
import voluptuous as vol

from ...runtime import Runtime
from ...websocket.command import Fields, command, subscription
from .views import insight_view, list_view


@command("brain/insights/list")
async def _list(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    return list_view(hass, brain)


@command("brain/insights/analyse", {vol.Optional("question"): vol.Any(str, None)})
async def _analyse(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    return insight_view(hass, brain, brain.analysis.begin(msg.get("question")))


@command("brain/insights/dismiss", {vol.Required("insight_id"): str})
async def _dismiss(hass: HomeAssistant, brain: Runtime, msg: Fields) -> None:
    await brain.analysis.async_dismiss(msg["insight_id"])


COMMANDS: Final = (
    _list,
    subscription("brain/insights/subscribe", list_view),
    _analyse,
    _dismiss,
)
