"""One run of the analyst, as the Insights tab shows it."""

from dataclasses import dataclass
from enum import StrEnum

from ...base.message import Message


class InsightStatus(StrEnum):
    """How far a run has got."""

    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class Filed:
    """A finding or a guess that a run filed. It is named here after it has left its list."""

    id: str
    words: Message


@dataclass(frozen=True, slots=True, kw_only=True)
class Insight:
    """What the analyst said, or why it could not. Its id is its run's."""

    id: str
    at: float
    # None for a review of the whole house.
    question: str | None = None
    scheduled: bool = False
    status: InsightStatus = InsightStatus.RUNNING
    summary: Message | None = None
    reason: Message | None = None
    model: str | None = None
    tokens: int | None = None
    findings: tuple[Filed, ...] = ()
    guesses: tuple[Filed, ...] = ()
    # Why each of the answer's other rows was not filed.
    left_out: tuple[Message, ...] = ()
