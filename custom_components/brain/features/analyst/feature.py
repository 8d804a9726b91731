"""Wires the analyst into brAIn."""

from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...commands import Action, Fields, command, subscription
from ...feature import Feature
from ...runtime import Runtime
from .store import InsightStore
from .views import insight_view, list_view
from .workflow import Analysis


def _build(brain: Runtime) -> None:
    store = InsightStore(brain.hass)
    analysis = Analysis(
        brain.hass,
        brain.entry,
        store=store,
        models=brain.models,
        briefings=brain.briefings,
        findings=brain.findings,
        guesses=brain.guesses,
        status=brain.status,
        options=brain.options,
    )
    brain.stores.append(store)
    brain.on_start.append(analysis.start)
    brain.add(analysis)


@command("brain/insights/list")
async def _list(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    return list_view(hass, brain)


@command("brain/insights/analyse", {vol.Optional("question"): vol.Any(str, None)})
async def _analyse(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    return insight_view(hass, brain, brain[Analysis].begin(msg.get("question")))


@command("brain/insights/dismiss", {vol.Required("insight_id"): str})
async def _dismiss(hass: HomeAssistant, brain: Runtime, msg: Fields) -> None:
    await brain[Analysis].async_dismiss(msg["insight_id"])


async def _analyse_and_wait(hass: HomeAssistant, brain: Runtime, data: Fields) -> Fields:
    return insight_view(hass, brain, await brain[Analysis].async_analyse(data.get("question")))


FEATURE: Final = Feature(
    _build,
    [_list, subscription("brain/insights/subscribe", list_view), _analyse, _dismiss],
    {"analyse": Action(_analyse_and_wait, {vol.Optional("question"): cv.string})},
)
