"""What an automation would have done over a window of history."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from .message import Message
from .span import Span


@dataclass(frozen=True, slots=True, kw_only=True)
class Replay:
    """The moments at which Core would have started an automation, or why they cannot be known."""

    start: float
    end: float
    reason: Message | None = None
    firings: tuple[float, ...] = ()
    gaps: tuple[Span, ...] = ()
    notes: tuple[Message, ...] = ()
    # Core may have dropped some firings because a run of unknown length was still going.
    upper_bound: bool = False

    @property
    def replayable(self) -> bool:
        """Tell whether the firings are known."""
        return self.reason is None

    @property
    def count(self) -> int | None:
        """Return the number of firings, which a refusal does not have."""
        return len(self.firings) if self.replayable else None

    def encode(self) -> dict[str, Any]:
        """Return the stored form."""
        return {
            "start": self.start,
            "end": self.end,
            "reason": self.reason.encode() if self.reason else None,
            "firings": list(self.firings),
            "gaps": [list(gap) for gap in self.gaps],
            "notes": [note.encode() for note in self.notes],
            "upper_bound": self.upper_bound,
        }

    @classmethod
    def decode(cls, data: Mapping[str, Any]) -> Self:
        """Rebuild a replay from its stored form."""
        return cls(
            start=data["start"],
            end=data["end"],
            reason=Message.decode(data["reason"]) if data["reason"] else None,
            firings=tuple(data["firings"]),
            gaps=tuple(Span(*gap) for gap in data["gaps"]),
            notes=tuple(Message.decode(note) for note in data["notes"]),
            upper_bound=data["upper_bound"],
        )
