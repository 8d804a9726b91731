"""Wires playbooks into brAIn."""

from typing import Final

from homeassistant.core import HomeAssistant
import voluptuous as vol

from ...commands import Fields, command
from ...feature import Feature
from ...runtime import Runtime
from .views import rehearsal_view
from .workflow import Playbooks


def _build(brain: Runtime) -> None:
    playbooks = Playbooks(brain)
    brain.proposals.add(playbooks)
    brain.add(playbooks)


@command("brain/proposals/rehearse", {vol.Required("proposal_id"): str})
async def _rehearse(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    playbooks = brain[Playbooks]
    return rehearsal_view(hass, playbooks.card(msg["proposal_id"]), fahrenheit=playbooks.fahrenheit)


FEATURE: Final = Feature(_build, [_rehearse])
