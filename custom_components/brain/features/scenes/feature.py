"""Wires the scene designer into brAIn."""

from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...commands import Action, Fields, command
from ...feature import Feature
from ...runtime import Runtime
from .schedule_workflow import SceneSchedules
from .views import rooms_view
from .workflow import Scenes


def _build(brain: Runtime) -> None:
    scenes, schedules = Scenes(brain), SceneSchedules(brain)
    brain.proposals.add(scenes, schedules)
    brain.proposals.edited.add(schedules.async_follow)
    brain.add(scenes)


@command("brain/scenes/rooms")
async def _rooms(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    return rooms_view(brain[Scenes].rooms())


async def _design(hass: HomeAssistant, brain: Runtime, data: Fields) -> Fields:
    return brain[Scenes].view(await brain[Scenes].async_design(data["area_id"]))


FEATURE: Final = Feature(
    _build,
    [_rooms, command("brain/scenes/design", {vol.Required("area_id"): str})(_design)],
    {"design_scenes": Action(_design, {vol.Required("area_id"): cv.string})},
)
