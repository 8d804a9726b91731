"""One learner's figures on one log."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

from .log import Log
from .looks import Learner, Taken, look_times, take_offers
from .person import Tally
from .second_run import SecondRun

# Is given the log and its graded lamps.
type MakeLearner = Callable[[Log, Sequence[str]], Learner]


@dataclass(frozen=True, slots=True)
class Figures:
    """Shares are 0 to 1, and None where there is nothing to divide by."""

    # The graded lamps' presses since the first look.
    presses: int
    offers: Sequence[tuple[Taken, Tally]]

    @classmethod
    def of(
        cls, make: MakeLearner, log: Log, graded: Sequence[str], driven: Sequence[str] = ()
    ) -> Self:
        """Live a log twice: once to learn, and once with what was learnt."""
        first = min(look_times(log), default=log.end)
        presses = sum(row.ts >= first for lamp in graded for row in log.series[lamp])
        taken = take_offers(log, make(log, graded))
        tallies = SecondRun(log, graded, driven).live(taken)
        return cls(presses, list(zip(taken, tallies, strict=True)))

    @property
    def saved(self) -> int:
        """Return how many presses the automations made needless."""
        return sum(tally.saved for _, tally in self.offers)

    @property
    def unwanted(self) -> int:
        """Return how many of their actions the person minded."""
        return sum(tally.unwanted for _, tally in self.offers)

    @property
    def net(self) -> float | None:
        """Return saved less unwanted, over the presses."""
        return _over(self.saved - self.unwanted, self.presses)

    @property
    def wanted(self) -> float | None:
        """Return saved, over saved and unwanted."""
        return _over(self.saved, self.saved + self.unwanted)

    @property
    def stated(self) -> float | None:
        """Return the odds that the offers stated, weighted by their actions."""
        weighed = [
            (taken.offer.odds, tally.saved + tally.unwanted)
            for taken, tally in self.offers
            if taken.offer.odds is not None
        ]
        return _over(sum(odds * count for odds, count in weighed), sum(n for _, n in weighed))

    @property
    def gap(self) -> float | None:
        """Return stated less wanted. Above zero, the offers flatter."""
        stated, wanted = self.stated, self.wanted
        return None if stated is None or wanted is None else stated - wanted


def _over(part: float, whole: float) -> float | None:
    return part / whole if whole else None
