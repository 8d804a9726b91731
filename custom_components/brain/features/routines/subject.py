"""What the learner looks for a step for: one entity going into one state."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from ...base.span import Span
from . import chance, machines
from .grading import Grader
from .past import Past
from .routine import Effect, Step, Term
from .spans import Spans
from .switched import Switched
from .watching import chance_of_seeing

# People still reach for the switch where a rule does the rest.
HUB_RULE_SHARE: Final = 0.4


@dataclass(frozen=True, eq=False)
class Subject:
    """An entity, a state, and the presses that put it there."""

    past: Past
    entity_id: str
    state: str
    switched: Switched
    # What moves as one with it, and so is never its cue.
    related: frozenset[str] = frozenset()

    @cached_property
    def presses(self) -> list[float]:
        """Return when it was put into the state by hand."""
        return self.switched.presses(self.state)

    @cached_property
    def grader(self) -> Grader:
        """Return what grades firings on the entity."""
        seen, past = Spans.of(self.past.ledger.seen_for(self.entity_id)), self.past
        return Grader(self.switched, seen, past.spent(self.room, "off"), past.now)

    @cached_property
    def is_watched(self) -> bool:
        """Tell whether its room's sensors see whoever presses it, more than chance would have."""
        tracks = [self.past.tracks[sensor] for sensor in self.room]
        return (
            bool(tracks) and chance_of_seeing(tracks, self.switched.presses()) <= chance.ROOM_CHANCE
        )

    @cached_property
    def has_hub_rule(self) -> bool:
        """Tell whether a hub's motion rule makes many of its changes that have no cause.

        A rule that lights a room darkens it too, however unevenly.
        """
        for state in {"on", self.state} & {"on", "off"}:
            times = self.switched.uncaused(state)
            moves = sorted(ts for sensor in self.room for ts in self.past.entered(sensor, state))
            if 2 * len(times) > len(self.switched.presses(state)) and (
                machines.follows(times, moves)
                or machines.follows(times, moves, least=0, share=HUB_RULE_SHARE)
            ):
                return True
        return False

    @property
    def begins(self) -> bool:
        """Tell whether the state starts a use of the thing, rather than ending one."""
        return self.state in ("on", "open")

    @cached_property
    def room(self) -> tuple[str, ...]:
        """Return the motion sensors of its room."""
        return self.past.room_of(self.entity_id)

    def is_near(self, entity_id: str) -> bool:
        """Tell whether another entity is known to be in its room."""
        area_id = self.past.info(self.entity_id).area_id
        is_placed = area_id is not None and area_id == self.past.info(entity_id).area_id
        return is_placed or entity_id in self.room

    def presses_in(self, span: Span) -> list[float]:
        """Return the presses of some time."""
        return within(self.presses, span)

    def step(self, trigger: Term, *conditions: Term) -> Step:
        """Return a step that switches it."""
        return Step(trigger, conditions, (Effect(self.entity_id, self.state),))


def within(times: list[float], span: Span) -> list[float]:
    """Return those of some ordered moments that are in a span, less its end."""
    return times[bisect_left(times, span.start) : bisect_left(times, span.end)]
