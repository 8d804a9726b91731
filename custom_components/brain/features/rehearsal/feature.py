"""Wires the rehearsal into brAIn."""

from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...commands import Action, Fields, command
from ...feature import Feature
from ...runtime import Runtime
from .plan import IDS
from .views import async_rehearsal_view
from .workflow import Rehearsal


def _build(brain: Runtime) -> None:
    rehearsal = Rehearsal(brain)
    brain.snapshots.plants.update(IDS)
    brain.on_start.append(rehearsal.start)
    brain.on_erase.add(rehearsal.async_erase)
    brain.add(rehearsal)


async def _rehearse(hass: HomeAssistant, brain: Runtime, data: Fields) -> Fields:
    return await async_rehearsal_view(hass, brain, data["confirm"])


_CONFIRM: Final = vol.Optional("confirm", default=False)
FEATURE: Final = Feature(
    _build,
    [command("brain/rehearse", {_CONFIRM: bool})(_rehearse)],
    {"rehearse": Action(_rehearse, {_CONFIRM: cv.boolean})},
)
