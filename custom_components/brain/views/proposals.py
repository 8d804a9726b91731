"""The proposal list's public shape."""

from typing import Any, Final

from homeassistant.core import HomeAssistant

from ..base.message import Message
from ..base.times import iso_or_none
from ..base.translation import render
from ..features.routines.producer import RoutineProducer
from ..features.sentences.views import one_off_view
from ..features.sentences.workflow import OneOffs
from ..proposals.proposal import NearMiss
from ..runtime import Runtime

NEAR_MISSES_SHOWN: Final = 5


def list_view(hass: HomeAssistant, brain: Runtime | None) -> dict[str, Any]:
    """Format the list, and say why when it has no routine."""
    if brain is None:
        unloaded: dict[str, Any] = {
            "phase": "unloaded",
            "progress": None,
            "last_pass": None,
            "near_misses": [],
            "queued": [],
            "withdrawn": [],
        }
        explanation = [render(hass, Message("not_loaded"))]
        return {
            "proposals": [],
            "one_offs": [],
            "questions": [],
            "status": unloaded | {"explanation": explanation},
        }
    status, proposals, routines = brain.status, brain.proposals, brain[RoutineProducer]
    held = [*proposals.near_misses(of_own=True), *proposals.near_misses(of_own=False)]
    reasons = [*status.failures.values(), *routines.why_none()]
    return {
        "proposals": list(map(proposals.view, proposals.listed())),
        "one_offs": [one_off_view(hass, row) for row in brain[OneOffs].listed()],
        "questions": routines.questions_view(),
        "status": {
            "phase": status.phase.value,
            "progress": status.progress,
            "last_pass": iso_or_none(status.last_pass),
            "explanation": [render(hass, reason) for reason in reasons],
            "near_misses": [
                near_miss_view(hass, m) for m in routines.near_misses[:NEAR_MISSES_SHOWN]
            ],
            "queued": [render(hass, miss.title) for miss in held if miss.is_queued],
            "withdrawn": [
                {"title": render(hass, note.title), "reason": render(hass, note.reason)}
                for note in proposals.withdrawn()
            ],
        },
    }


def near_miss_view(hass: HomeAssistant, miss: NearMiss) -> dict[str, str]:
    """Format something that is not on offer."""
    return {
        "entity_id": miss.entity_id,
        "title": render(hass, miss.title),
        "reason": render(hass, miss.reason),
    }
