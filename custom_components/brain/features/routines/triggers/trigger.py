"""What a kind of trigger has to say for itself."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from statistics import median
from typing import Any, NamedTuple

from ....base.message import Message
from ....base.span import Span
from ..floors import MIN_WANTED
from ..grading import EARLY
from ..past import Past
from ..routine import Step, Term
from ..subject import Subject
from ..words import Entities


class Parts(NamedTuple):
    """A trigger in Core's terms, with any conditions that it takes to mean just that."""

    trigger: dict[str, Any]
    guards: tuple[dict[str, Any], ...] = ()


class Case(NamedTuple):
    """A step, and how it did over some time."""

    step: Step
    subject: Subject
    span: Span
    # Every firing that passed the conditions, and the presses that they saved.
    firings: list[float]
    saved: list[float]
    # How many subjects the house has, each another chance to find something.
    tries: int


class Adjustment(NamedTuple):
    """How the moment of an accepted trigger is moved, which is by its one number."""

    least: float
    most: float
    # The seconds that the number counts in.
    unit: int = 1
    # The seconds by which a press may miss the moment and still belong to it.
    leeway: Callable[[Term], float] = lambda _: EARLY
    # The minute to fire at, given the minutes of some presses and the state that they are to.
    aim: Callable[[list[float], str], int] = lambda minutes, _: round(median(minutes))


@dataclass(frozen=True, kw_only=True)
class Trigger:
    """One way to tell the moment for a press."""

    kind: str
    # The steps worth trying on the presses of some time. The learner adds the conditions.
    steps: Callable[[Subject, Span], Iterable[Step]]
    # When it fired, oldest first, as Core would have had it.
    firings: Callable[[Term, Past], list[float]]
    config: Callable[[Term], Parts]
    # As in "when Front door opens".
    words: Callable[[Term, Entities], Message]
    # Why a step that did well is no person's habit all the same: chance, or a machine.
    doubt: Callable[[Case], Message | None]
    # The proposal's public `shape`.
    shape: Callable[[Term], str] = lambda _: "after"
    # The presses by which it must beat the plainest trigger.
    cost: Callable[[Term], float] = lambda _: 0
    # The share of its saved presses that does not count when it is ranked against the others.
    discount: Callable[[Step], float] = lambda _: 0
    floor: float = MIN_WANTED
    # For one that keeps to a time: its minute of today.
    minute: Callable[[Term, Past], int | None] | None = None
    # And the days on which it must have been kept before lower odds will do.
    sure_after: int = 0
    adjustment: Adjustment | None = None
    # An on that says someone has come in shares a card with an off that says they have gone.
    is_arrival: bool = False
    is_vacancy: bool = False
