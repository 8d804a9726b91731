"""The real reading tools, answering from a capture."""

from bisect import bisect_right
from operator import itemgetter

from custom_components.brain.base.span import Span
from custom_components.brain.const import HOUR
from custom_components.brain.features.captures.capture import Capture
from custom_components.brain.house.inventory import ENTITIES
from custom_components.brain.language.run import Lookup, Past
from custom_components.brain.language.tools import DEFAULT_HOURS, Tools


class NotFrozenError(Exception):
    """The house could have answered and the capture cannot, so a score would blame the prompt.

    It is no BrainError, which the tools would pass on to the model.
    """


class FrozenTools(Tools):
    """Works an answer out where it can, else gives the one that was recorded."""

    def __init__(self, capture: Capture):
        self._capture, self.snapshot = capture, capture.house()
        super().__init__(self.snapshot, self._async_past)

    async def async_use(self, tool, arguments):
        try:
            self._check_whole(tool, arguments)
            return await super().async_use(tool, arguments)
        except NotFrozenError:
            for lookup in self._capture.lookups:
                if (lookup.tool, _in_full(lookup.arguments)) == (tool, _in_full(arguments)):
                    self.lookups.append(
                        Lookup(tool=tool, arguments=arguments, result=lookup.result)
                    )
                    return lookup.result
            raise

    def _check_whole(self, tool, arguments):
        cut = self._capture.omitted.get("entities")
        if cut and str(arguments.get("entity_id")) not in self.snapshot[ENTITIES]:
            raise NotFrozenError(f"the model used {tool}, and the capture lacks {cut:,} entities")

    async def _async_past(self, entity_id, start, end):
        window = self._capture.history.get(entity_id)
        if window is None or start < window.start:
            held = f"{(end - window.start) / HOUR:g}" if window else "none"
            raise NotFrozenError(
                f"the model asked for {(end - start) / HOUR:g} hours of {entity_id},"
                f" and the capture holds {held}"
            )
        spans, states = window.past.spans, window.past.states
        # The state that the window opens in began before it.
        first = max(bisect_right(states, start, key=itemgetter(0)) - 1, 0)
        return Past(
            spans=tuple(Span(max(begin, start), until) for begin, until in spans if until > start),
            states=states[first:],
        )


def _in_full(arguments):
    return {"hours": DEFAULT_HOURS, **arguments}
