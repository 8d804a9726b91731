"""A week in which a proposal is graded against what people did, while nothing is enabled."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Final, Self

from ..base.message import Message
from ..const import DAY, MINUTE

TRIAL_SECONDS: Final = 7 * DAY
AGREEMENT_MINUTES: Final = 15


class Verdict(StrEnum):
    """What a person did around a firing."""

    AGREED = "agreed"
    NOTHING = "nothing"
    OPPOSITE = "opposite"


@dataclass(frozen=True, slots=True, kw_only=True)
class Tally:
    """The verdicts so far. A firing is pending while a press could still answer it."""

    agreed: int = 0
    nothing: int = 0
    opposite: int = 0
    pending: int = 0

    @property
    def firings(self) -> int:
        """Return how often it would have fired."""
        return self.agreed + self.nothing + self.opposite + self.pending


@dataclass(frozen=True, slots=True, kw_only=True)
class Trial:
    """A trial and its report. There is no tally when it cannot be graded."""

    started: float
    ends: float
    tally: Tally | None = Tally()
    reason: Message | None = None
    finished: bool = False
    # For a card of several things: each entity's own tally, of which `tally` is the sum.
    entities: Mapping[str, Tally] = field(default_factory=dict)

    @classmethod
    def begin(cls, now: float) -> Self:
        """Start a week."""
        return cls(started=now, ends=now + TRIAL_SECONDS)

    def is_due(self, now: float) -> bool:
        """Tell whether it is to be graded. One that a clock ahead has ended goes on."""
        return now > self.started and not (self.finished and now >= self.ends)


def tally_of(verdicts: Iterable[Verdict | None]) -> Tally:
    """Count verdicts. None is a firing that a press could still answer."""
    counts = Counter(verdicts)
    return Tally(
        agreed=counts[Verdict.AGREED],
        nothing=counts[Verdict.NOTHING],
        opposite=counts[Verdict.OPPOSITE],
        pending=counts[None],
    )


def reported(trial: Trial, tally: Tally, now: float) -> Trial:
    """Give a trial its tally, and the reason if there was nothing to grade."""
    finished = now >= trial.ends + AGREEMENT_MINUTES * MINUTE
    silence = Message("trial_never_fired" if finished else "trial_not_fired_yet")
    return replace(trial, tally=tally, reason=None if tally.firings else silence, finished=finished)
