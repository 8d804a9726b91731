"""The ask bar: hands a sentence to the one-offs, the scene designer or the analyst."""

from typing import NamedTuple

from .base.errors import RefusedError, UnreadableError
from .base.message import Message
from .checks.snapshots import Snapshots
from .features.analyst.workflow import Analysis
from .features.scenes.workflow import Scenes
from .features.sentences.routing import RouteKind, route
from .features.sentences.workflow import OneOffs
from .house.inventory import PLACES


class Routed(NamedTuple):
    """Where a sentence went, the id of the card that it became, and what to tell the asker."""

    kind: RouteKind
    id: str
    message: Message


class Asking:
    """Answers at once. What takes a model goes on behind its card."""

    def __init__(
        self, *, snapshots: Snapshots, one_offs: OneOffs, scenes: Scenes, analysis: Analysis
    ) -> None:
        self._snapshots, self._one_offs = snapshots, one_offs
        self._scenes, self._analysis = scenes, analysis

    async def async_ask(self, text: str) -> Routed:
        """Route a sentence."""
        if not (text := text.strip()):
            raise RefusedError("ask_empty")
        snapshot = await self._snapshots.async_take([PLACES])
        if reason := snapshot.obstacle([PLACES]):
            raise UnreadableError(reason)
        way = route(text, snapshot[PLACES])
        match way.kind:
            case RouteKind.ONE_OFF:
                one_off = await self._one_offs.async_queue(text)
                return Routed(way.kind, one_off.id, Message("ask_to_one_off"))
            case RouteKind.SCENES:
                if way.area_id is None:
                    raise RefusedError("ask_which_room")
                proposal = await self._scenes.async_design(way.area_id)
                return Routed(way.kind, proposal.id, Message("ask_to_scenes"))
            case RouteKind.ANALYST:
                insight = self._analysis.begin(text)
                return Routed(way.kind, insight.id, insight.reason or Message("ask_to_analyst"))
