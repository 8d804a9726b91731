"""Lists and answers proposals, and undoes their edits."""

from typing import Final

from homeassistant.core import HomeAssistant, SupportsResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType
import voluptuous as vol

from ..commands import Action, Fields, command, subscription
from ..runtime import Runtime
from ..views.proposals import list_view
from ..writer.views import edit_view

_PROPOSAL: Final[VolDictType] = {vol.Required("proposal_id"): str}


async def _list(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    return list_view(hass, brain)


@command("brain/proposals/trial", _PROPOSAL)
async def _trial(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    return brain.proposals.view(await brain.proposals.async_trial(msg["proposal_id"]))


@command("brain/proposals/stop_trial", _PROPOSAL)
async def _stop_trial(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    return brain.proposals.view(await brain.proposals.async_stop_trial(msg["proposal_id"]))


@command("brain/proposals/accept", {**_PROPOSAL, vol.Optional("revision"): vol.Any(str, None)})
async def _accept(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    edit = await brain.proposals.async_accept(msg["proposal_id"], msg.get("revision"))
    return edit_view(hass, edit)


@command("brain/proposals/decline", {**_PROPOSAL, vol.Optional("note"): vol.Any(str, None)})
async def _decline(hass: HomeAssistant, brain: Runtime, msg: Fields) -> None:
    await brain.proposals.async_decline(msg["proposal_id"], msg.get("note"))


@command(
    "brain/proposals/tick",
    {**_PROPOSAL, vol.Required("entity_id"): str, vol.Required("ticked"): bool},
)
async def _tick(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields | None:
    card = await brain.proposals.async_tick(msg["proposal_id"], msg["entity_id"], msg["ticked"])
    return brain.proposals.view(card) if card else None


async def _list_edits(hass: HomeAssistant, brain: Runtime, data: Fields) -> Fields:
    return {"edits": [edit_view(hass, edit) for edit in brain.proposals.edits]}


async def _undo(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    return edit_view(hass, await brain.proposals.async_undo(msg.get("edit_id")))


COMMANDS: Final = (
    command("brain/proposals/list")(_list),
    subscription("brain/proposals/subscribe", list_view),
    _trial,
    _stop_trial,
    _accept,
    _decline,
    _tick,
    command("brain/undo", {vol.Required("edit_id"): vol.All(str, vol.Length(min=1))})(_undo),
)
ACTIONS: Final = {
    "list_proposals": Action(_list, response=SupportsResponse.ONLY),
    "list_edits": Action(_list_edits, response=SupportsResponse.ONLY),
    "undo": Action(_undo, {vol.Optional("edit_id"): cv.string}),
}
