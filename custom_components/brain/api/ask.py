"""The ask bar's command: hands a sentence to the one-offs, the scene designer or the analyst."""

from typing import Final

from homeassistant.core import HomeAssistant
import voluptuous as vol

from ..base.errors import RefusedError, UnreadableError
from ..base.message import Message
from ..base.translation import render
from ..commands import Fields, command
from ..features.analyst.workflow import Analysis
from ..features.scenes.workflow import Scenes
from ..features.sentences.routing import RouteKind, route
from ..features.sentences.workflow import OneOffs
from ..house.inventory import PLACES
from ..runtime import Runtime


@command("brain/ask", {vol.Required("text"): str})
async def _ask(hass: HomeAssistant, brain: Runtime, msg: Fields) -> Fields:
    """Answer at once. What takes a model goes on behind its card."""
    if not (text := msg["text"].strip()):
        raise RefusedError("ask_empty")
    snapshot = await brain.snapshots.async_take([PLACES])
    if reason := snapshot.obstacle([PLACES]):
        raise UnreadableError(reason)
    way = route(text, snapshot[PLACES])
    match way.kind:
        case RouteKind.ONE_OFF:
            one_off = await brain[OneOffs].async_queue(text)
            card, message = {"one_off_id": one_off.id}, Message("ask_to_one_off")
        case RouteKind.SCENES:
            if way.area_id is None:
                raise RefusedError("ask_which_room")
            proposal = await brain[Scenes].async_design(way.area_id)
            card, message = {"proposal_id": proposal.id}, Message("ask_to_scenes")
        case RouteKind.ANALYST:
            insight = brain[Analysis].begin(text)
            card, message = {"insight_id": insight.id}, insight.reason or Message("ask_to_analyst")
    return {"route": way.kind.value, **card, "message": render(hass, message)}


COMMANDS: Final = (_ask,)
