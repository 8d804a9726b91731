"""How far a measure has got."""

from dataclasses import dataclass
from enum import StrEnum

from ..base.message import Message
from .check import CannotLookError


class Readiness(StrEnum):
    """Whether the checks can use a measure."""

    COLLECTING = "collecting"
    READY = "ready"
    UNAVAILABLE = "unavailable"


@dataclass(frozen=True, slots=True)
class Progress:
    """A measure's state, with what it has measured or why it cannot."""

    readiness: Readiness
    detail: Message
    # While collecting: when it expects to have enough.
    ready_at: float | None = None

    def require_collected(self) -> None:
        """End a check as skipped, while the measure has too little to go on."""
        if self.readiness is Readiness.COLLECTING:
            raise CannotLookError(self.detail)
