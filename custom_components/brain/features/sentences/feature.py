"""Wires one-offs into brAIn."""

from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType
import voluptuous as vol

from ...base.message import Message
from ...base.translation import render
from ...commands import Action, Fields, command
from ...feature import Feature
from ...runtime import Runtime
from ...writer.views import edit_view
from .one_off import OneOff
from .store import OneOffStore
from .views import one_off_view
from .workflow import OneOffs

_ONE_OFF: Final[VolDictType] = {vol.Required("one_off_id"): str}


def _build(brain: Runtime) -> None:
    store = OneOffStore(brain.hass)
    one_offs = OneOffs(brain, store)
    brain.stores.append(store)
    brain.origins["one_off"] = OneOff
    brain.proposals.add(one_offs)
    brain.proposals.edited.add(one_offs.async_follow)
    brain.on_start.append(one_offs.start)
    brain.add(one_offs)


@command("brain/one_offs/remove", _ONE_OFF)
async def _remove(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    if edit := await brain[OneOffs].async_remove(msg["one_off_id"]):
        return edit_view(hass, edit)
    return {"edit_id": None, "summary": render(hass, Message("one_off_already_gone"))}


@command("brain/one_offs/dismiss", _ONE_OFF)
async def _dismiss(hass: HomeAssistant, brain: Runtime, msg: Fields) -> None:
    await brain[OneOffs].async_dismiss(msg["one_off_id"])


async def _intent(hass: HomeAssistant, brain: Runtime, data: Fields) -> Fields:
    return one_off_view(hass, await brain[OneOffs].async_queue(data["sentence"]))


FEATURE: Final = Feature(
    _build,
    [_remove, _dismiss],
    {"intent": Action(_intent, {vol.Required("sentence"): cv.string})},
)
