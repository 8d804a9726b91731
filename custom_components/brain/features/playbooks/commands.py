"""Commands for a playbook's card. A scene design shares its ticks."""

from typing import Final

from homeassistant.core import HomeAssistant
import voluptuous as vol

from ...runtime import Runtime
from ...views.proposals import proposal_view
from ...websocket.command import Fields, command
from .views import rehearsal_view


@command("brain/proposals/rehearse", {vol.Required("proposal_id"): str})
async def _rehearse(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    playbooks = brain.playbooks
    return rehearsal_view(hass, playbooks.card(msg["proposal_id"]), fahrenheit=playbooks.fahrenheit)


@command(
    "brain/proposals/tick",
    {
        vol.Required("proposal_id"): str,
        vol.Required("entity_id"): str,
        vol.Required("ticked"): bool,
    },
)
async def _tick(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields | None:
    proposal_id, choice = msg["proposal_id"], (msg["entity_id"], msg["ticked"])
    workflow = brain.scenes if brain.scenes.design_of(proposal_id) else brain.playbooks
    card = await workflow.async_tick(proposal_id, *choice)
    return proposal_view(hass, brain, card) if card else None


COMMANDS: Final = (_rehearse, _tick)
