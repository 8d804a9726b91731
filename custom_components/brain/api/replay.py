"""Replays an automation against history."""

from typing import Final

from homeassistant.core import HomeAssistant, SupportsResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType
import voluptuous as vol

from ..base.errors import RefusedError
from ..commands import Action, Fields, command
from ..compat.validation import path_of
from ..const import MAX_REPLAY_DAYS
from ..replay.result import Replay
from ..replay.views import replay_view
from ..runtime import Runtime
from . import pasted


async def _replay(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    if len(msg.keys() & {"entity_id", "yaml", "automation"}) != 1:
        raise RefusedError("pasted_one_source")
    if "entity_id" in msg:
        replay = await brain.replays.async_replay_entity(msg["entity_id"], days=msg["days"])
    elif "yaml" in msg:
        replay = await _async_replay_text(hass, brain, msg["yaml"], msg["days"])
    else:
        replay = await brain.replays.async_replay(msg["automation"], days=msg["days"])
    return replay_view(hass, replay)


async def _async_replay_text(hass: HomeAssistant, brain: Runtime, text: str, days: int) -> Replay:
    automation = await hass.async_add_executor_job(pasted.parse, text)
    try:
        return await brain.replays.async_replay(automation.config, days=days)
    except RefusedError as error:
        path = path_of(error.__cause__)
        if bare := automation.unquoted(path):
            raise RefusedError(
                "pasted_unquoted", line=str(bare[0]), value=bare[1], reason=error.message
            ) from error
        if line := automation.line_of(path):
            raise RefusedError("pasted_at_line", line=str(line), reason=error.message) from error
        raise


async def _replay_action(hass: HomeAssistant, brain: Runtime, data: Fields) -> Fields:
    if ("automation" in data) == ("entity_id" in data):
        raise RefusedError("service_replay_one_source")
    return await _replay(hass, brain, data)


_DAYS: Final = vol.Optional("days", default=MAX_REPLAY_DAYS)
_SOURCES: Final[VolDictType] = {vol.Optional("entity_id"): str, vol.Optional("automation"): dict}
COMMANDS: Final = (
    command("brain/replay", {**_SOURCES, vol.Optional("yaml"): str, _DAYS: int})(_replay),
)
_FIELDS: Final[VolDictType] = {
    vol.Optional("automation"): dict,
    vol.Optional("entity_id"): cv.entity_domain("automation"),
    _DAYS: vol.All(vol.Coerce(int), vol.Range(1, MAX_REPLAY_DAYS)),
}
ACTIONS: Final = {"replay": Action(_replay_action, _FIELDS, SupportsResponse.ONLY)}
