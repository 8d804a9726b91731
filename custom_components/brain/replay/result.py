"""What an automation would have done over a window of history."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final, NamedTuple, Self

from ..base.message import Message
from ..base.span import Span

# Counts are whole; lists keep the newest.
MAX_LISTED: Final = 1000
MAX_STORED_STOPS: Final = 50


class Stop(NamedTuple):
    """A trigger that did not become a firing. Without a condition, the mode dropped it."""

    at: float
    trigger: int
    condition: int | None


class Part(NamedTuple):
    """A trigger or a top-level condition, and what came of it."""

    label: Message
    fired: int
    stopped: int


class DayCount(NamedTuple):
    """One local day, by its ISO date."""

    date: str
    fired: int
    stopped: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Replay:
    """The moments at which Core would have started an automation, or why they cannot be known."""

    start: float
    end: float
    reason: Message | None = None
    firings: tuple[float, ...] = ()
    # Firings before those, which the stored form only counts.
    earlier: int = 0
    # The trigger behind each of the newest firings.
    fired_by: tuple[int, ...] = ()
    stopped: tuple[Stop, ...] = ()
    triggers: tuple[Part, ...] = ()
    conditions: tuple[Part, ...] = ()
    days: tuple[DayCount, ...] = ()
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
        return self.earlier + len(self.firings) if self.replayable else None

    @property
    def stopped_count(self) -> int | None:
        """Return the number of triggers that a condition stopped or the mode dropped."""
        return sum(part.stopped for part in self.triggers) if self.replayable else None

    @property
    def dropped_count(self) -> int | None:
        """Return how many of those the mode dropped."""
        if (stopped := self.stopped_count) is None:
            return None
        return stopped - sum(part.stopped for part in self.conditions)

    def encode(self) -> dict[str, Any]:
        """Return the stored form, whose size does not grow with the counts."""
        return {
            "start": self.start,
            "end": self.end,
            "reason": self.reason.encode() if self.reason else None,
            "firings": list(self.firings[-MAX_LISTED:]),
            "earlier": self.earlier + max(0, len(self.firings) - MAX_LISTED),
            "fired_by": list(self.fired_by),
            "stopped": [list(stop) for stop in self.stopped[-MAX_STORED_STOPS:]],
            "triggers": [[label.encode(), *counts] for label, *counts in self.triggers],
            "conditions": [[label.encode(), *counts] for label, *counts in self.conditions],
            "days": [list(day) for day in self.days],
            "gaps": [list(gap) for gap in self.gaps],
            "notes": [note.encode() for note in self.notes],
            "upper_bound": self.upper_bound,
        }

    @classmethod
    def decode(cls, data: Mapping[str, Any]) -> Self:
        """Rebuild a replay from its stored form."""

        def parts(key: str) -> tuple[Part, ...]:
            return tuple(Part(Message.decode(label), *rest) for label, *rest in data[key])

        return cls(
            start=data["start"],
            end=data["end"],
            reason=Message.decode(data["reason"]) if data["reason"] else None,
            firings=tuple(data["firings"]),
            earlier=data["earlier"],
            fired_by=tuple(data["fired_by"]),
            stopped=tuple(Stop(*stop) for stop in data["stopped"]),
            triggers=parts("triggers"),
            conditions=parts("conditions"),
            days=tuple(DayCount(*day) for day in data["days"]),
            gaps=tuple(Span(*gap) for gap in data["gaps"]),
            notes=tuple(Message.decode(note) for note in data["notes"]),
            upper_bound=data["upper_bound"],
        )
