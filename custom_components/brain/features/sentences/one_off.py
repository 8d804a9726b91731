"""A sentence on its way to becoming an automation that runs once, and what became of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Final

from ...base.message import Message
from ...const import DAY

MAX_ARMED: Final = 6
# Sentences that are queued, together with cards that wait for an answer.
MAX_UNANSWERED: Final = 20
MAX_REFUSALS: Final = 5
OVERDUE_DAYS: Final = 14


class Status(StrEnum):
    """Where a one-off stands. Between `queued` and `armed` it is a proposal, with the same id."""

    QUEUED = "queued"
    ARMED = "armed"
    FIRED = "fired"
    REFUSED = "refused"


@dataclass(frozen=True, slots=True, kw_only=True)
class AutomationState:
    """A one-off's automation, as Core has it now."""

    entity_id: str
    on: bool
    last_triggered: float | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class OneOff:
    """One row above the proposals."""

    id: str
    sentence: str
    # When it was asked for.
    at: float
    status: Status = Status.QUEUED
    understood: Message | None = None
    reason: Message | None = None
    # The entry as it was written, once there is one.
    written: Mapping[str, Any] = field(default_factory=dict)
    entity_id: str | None = None
    armed_at: float | None = None
    fired_at: float | None = None
    # What stopped its run, in Core's words.
    error: str | None = None
    # The names of what could not be reached when it fired. Core skips those without an error.
    unreached: tuple[str, ...] = ()

    @property
    def entry_id(self) -> str | None:
        """Return its automation's id."""
        return self.written.get("id")

    def is_overdue(self, now: float) -> bool:
        """Tell whether it has waited so long that its moment has probably passed."""
        waited = now - (self.armed_at or now)
        return self.status is Status.ARMED and waited >= OVERDUE_DAYS * DAY

    def new_firing(self, seen: AutomationState) -> float | None:
        """Return when it fired, if that is news. Being off is no sign: a person can do that."""
        last, known = seen.last_triggered, self.fired_at or self.armed_at
        if last is None or known is None:
            return None
        # A run from before it was armed can bear the same stamp, but then it is on.
        at_once = last == known and self.status is Status.ARMED and not seen.on
        return last if last > known or at_once else None

    def is_forgotten(self, seen: AutomationState) -> bool:
        """Tell whether Core has brought it back as it was before it fired, as after a crash."""
        return seen.on and self.fired_at is not None and (seen.last_triggered or 0) < self.fired_at
