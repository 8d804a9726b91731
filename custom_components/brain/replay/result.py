"""What an automation would have done over a window of history."""

from dataclasses import dataclass, replace
from typing import Final, NamedTuple, Self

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

    def shortened(self) -> Self:
        """Return what is stored of it, whose size does not grow with the counts."""
        return replace(
            self,
            firings=self.firings[-MAX_LISTED:],
            earlier=self.earlier + max(0, len(self.firings) - MAX_LISTED),
            stopped=self.stopped[-MAX_STORED_STOPS:],
        )
