"""The two kinds of proposal that routines make, and their payloads."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

from ...base.message import Message
from ...proposals.answer import Answer
from ...proposals.key import Key
from ...proposals.kind import ProposalKind
from .routine import HandTiming, Routine


@dataclass(frozen=True, slots=True)
class Habit:
    """A routine on offer and, once it runs, how each of its states used to be set by hand."""

    routine: Routine
    hand_timings: Mapping[str, HandTiming] = field(default_factory=dict)


class Remedy(StrEnum):
    """What a revision does."""

    EARLIER = "earlier"
    LATER = "later"
    FEWER_DAYS = "fewer_days"
    REMOVE = "remove"
    # For a still room.
    LONGER_WAIT = "longer_wait"
    # The on or the off of a routine that has both.
    REMOVE_HALF = "remove_half"


@dataclass(frozen=True, slots=True, kw_only=True)
class Revision:
    """A routine as a change would leave it."""

    remedy: Remedy
    routine: Routine
    # As a `HandTiming`'s, for the routine as it would be.
    lead: float = 0
    # It also gives the automation a name of brAIn's making.
    renames: bool = False

    @property
    def removes(self) -> bool:
        """Tell whether the automation itself would go."""
        return self.remedy is Remedy.REMOVE

    @property
    def holds_back(self) -> bool:
        """Tell whether it stops runs, rather than moving them."""
        return self.remedy not in (Remedy.EARLIER, Remedy.LATER)


def _moved(key: Key, habit: Habit, minutes: int) -> Key:
    """Move a key. A room's spans the whole day, though one of its steps may keep to some hours."""
    has_hours = any(step.condition("hours") for step in habit.routine.steps)
    return key.moved(minutes)._replace(former=key.minute) if has_hours else key.moved(minutes)


ROUTINE: Final = ProposalKind(
    name="routine",
    payload=Habit,
    step="step_routines",
    label=Message("producer_routine"),
    is_capped=True,
    is_followed=True,
    moved=_moved,
)
REVISION: Final = ProposalKind(
    name="revision",
    shown_as=ROUTINE.name,
    payload=Revision,
    step="step_revisions",
    label=ROUTINE.label,
    is_capped=True,
    is_followed=True,
    # Its key's minute is a shift, and no time of day.
    moved=lambda key, *_: key,
)


def accepted(answers: Iterable[Answer]) -> list[Routine]:
    """Return the routines that were accepted, in each form that they had."""
    return [a.payload.routine for a in answers if a.kind in (ROUTINE, REVISION) and a.edit_id]
