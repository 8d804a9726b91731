"""The time that brAIn saw pass, and the readings of the clock that were no time at all."""

from dataclasses import dataclass
from itertools import pairwise
from math import inf
from typing import Final, NamedTuple

from ..const import DAY, HOUR
from .span import Span, subtract

# 2001. A clock that has lost its battery starts in 1970 or in 2000.
EARLIEST: Final = 978_307_200
# Core stamps its states a while before brAIn first reads the clock.
SLACK_SECONDS: Final = HOUR
# A stop is taken for real once brAIn has run for as long again, or for this long.
PROOF_SECONDS: Final = 14 * DAY


class WrongReadings(NamedTuple):
    """What a wrong clock read, first and last, and the true time when that was over."""

    start: float
    end: float
    until: float

    @property
    def was_ahead(self) -> bool:
        """Tell whether its readings are yet to come."""
        return self.start > self.until

    @property
    def stamps(self) -> Span:
        """Return the times that it may have put on states."""
        end = self.end + SLACK_SECONDS
        return Span(self.start - SLACK_SECONDS, end if self.was_ahead else min(end, self.until))


@dataclass(frozen=True, slots=True, kw_only=True)
class Uptime:
    """All that is known of the clock's past."""

    # When brAIn ran on a clock that it trusted.
    ran: tuple[Span, ...] = ()
    # What the clock leapt over, and was then believed.
    skipped: tuple[Span, ...] = ()
    strays: tuple[WrongReadings, ...] = ()
    # For how long the last stray has been watched, if it is not over.
    waited: float | None = None

    @property
    def newest(self) -> float:
        """Return the latest time that is known to have come."""
        return self.ran[-1].end if self.ran else EARLIEST

    @property
    def unproven(self) -> list[Span]:
        """Return the stops that may yet turn out to have been a clock that ran ahead."""
        stops = (Span(before.end, after.start) for before, after in pairwise(self.ran))
        return [s for s in stops if self.newest - s.end < min(s.end - s.start, PROOF_SECONDS)]

    @property
    def revocable(self) -> list[Span]:
        """Return those that a correction can take back. A stop of a day or less is believed."""
        return [stop for stop in self.unproven if stop.end - stop.start > DAY]

    @property
    def unseen(self) -> list[Span]:
        """Return the time that may never have passed."""
        return [*self.skipped, *self.revocable]

    def certain(self, now: float) -> float:
        """Return the latest time that no correction of the clock can take back."""
        return min((stop.start for stop in self.revocable), default=now)

    def placed(self, stamp: float) -> float:
        """Return a stamp's true time, or the latest that it can be if a wrong clock made it."""
        for stray in reversed(self.strays):
            if stray.stamps.start <= stamp <= stray.stamps.end:
                return stray.until
        return self.ran[-1].start if stamp < EARLIEST and self.ran else stamp

    def age(self, stamp: float, now: float) -> float:
        """Return how much time has passed since a stamp. Zero stands for long ago."""
        start = stamp and self.placed(stamp)
        if start >= now or not (unseen := self.unseen):
            return now - start
        return sum(part.end - part.start for part in subtract([Span(start, now)], unseen))

    def horizon(self, seconds: float) -> float:
        """Return the moment since which so much time has passed for certain."""
        moment = self.newest
        for part in reversed(subtract([Span(-inf, moment)], [*self.skipped, *self.unproven])):
            if (moment := part.end - seconds) >= part.start:
                break
            seconds -= part.end - part.start
        return moment
