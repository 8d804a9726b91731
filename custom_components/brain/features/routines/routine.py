"""A routine as plain data. The file of a trigger or a condition says what its term means."""

from dataclasses import dataclass
from typing import NamedTuple


class Effect(NamedTuple):
    """An entity in a state."""

    entity_id: str
    state: str
    # 1 to 255, for a light that is usually turned on at one level.
    brightness: int | None = None


@dataclass(frozen=True, slots=True)
class Term:
    """A trigger or a condition. Its kind says what the other fields mean."""

    kind: str
    entity_ids: tuple[str, ...] = ()
    state: str = ""
    numbers: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Step:
    """A trigger, at most two conditions, and what to switch."""

    trigger: Term
    conditions: tuple[Term, ...]
    effects: tuple[Effect, ...]

    def condition(self, kind: str) -> Term | None:
        """Return its condition of one kind."""
        return next((term for term in self.conditions if term.kind == kind), None)


@dataclass(frozen=True, slots=True)
class Routine:
    """One step, or an on and an off that are judged as a whole."""

    steps: tuple[Step, ...]
    # The first of the days that its figures are measured over, as an ordinal.
    first_day: int
    # Entities that move as one with the first, so that one press switches them all.
    twins: tuple[str, ...] = ()

    @property
    def effects(self) -> list[Effect]:
        """Return those of all its steps."""
        return [effect for step in self.steps for effect in step.effects]

    @property
    def entity_ids(self) -> tuple[str, ...]:
        """Return all that it switches."""
        return tuple(dict.fromkeys(effect.entity_id for effect in self.effects))

    @property
    def watched(self) -> tuple[str, ...]:
        """Return all that its triggers and conditions read."""
        terms = (term for step in self.steps for term in (step.trigger, *step.conditions))
        return tuple(dict.fromkeys(name for term in terms for name in term.entity_ids))

    @property
    def graded(self) -> tuple[str, ...]:
        """Return the entities that each take a press of their own."""
        return tuple(entity_id for entity_id in self.entity_ids if entity_id not in self.twins)


@dataclass(frozen=True, slots=True, kw_only=True)
class HandTiming:
    """How a person went about a habit before any rule did it for them, in seconds."""

    # From a timed routine's firing to the usual press.
    lead: float = 0
    # The root mean square distance from the usual press.
    scatter: float = 0
    # How long they usually left it so, if they were seen changing it back.
    hold: float | None = None
