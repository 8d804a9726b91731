"""Counts how each producer's proposals were answered, and pauses one that is declined."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from .answer import Answer, Outcome

PAUSE_AFTER_ANSWERS: Final = 10
PAUSE_AT_DECLINED: Final = 0.9


@dataclass(frozen=True, slots=True, kw_only=True)
class Score:
    """How one producer's proposals were answered."""

    accepted: int
    declined: int
    paused: bool


def score(producer: str, answers: Iterable[Answer], forgiven: int) -> Score:
    """Count a producer's answers. The first `forgiven` came before it was last resumed."""
    declines = [a.outcome is Outcome.DECLINED for a in answers if a.kind.public_name == producer]
    recent = declines[forgiven:]
    return Score(
        accepted=len(declines) - sum(declines),
        declined=sum(declines),
        paused=len(recent) >= PAUSE_AFTER_ANSWERS
        and sum(recent) / len(recent) >= PAUSE_AT_DECLINED,
    )
