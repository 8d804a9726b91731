"""The first run: a learner looks once a week, and whatever it offers is taken."""

from collections.abc import Mapping
from datetime import time, timedelta
from typing import Any, Final, NamedTuple, Protocol

from .entities import is_lamp
from .log import Log

FIRST_LOOK: Final = timedelta(days=14)
BETWEEN_LOOKS: Final = timedelta(days=7)
LOOK_AT: Final = time(4)


class Offer(NamedTuple):
    """An automation. One with the `id` of an earlier one takes its place."""

    config: Mapping[str, Any]
    title: str = ""
    # The share of its actions that the learner expects to be wanted.
    odds: float | None = None


class Taken(NamedTuple):
    """An offer, and the look that it came at."""

    ts: float
    offer: Offer


class Learner(Protocol):
    """Is built from a log, of which it may read only the rows before each look."""

    def look(self, now: float) -> list[Offer]:
        """Return the offers that are new, having looked again until no more came."""


def look_times(log: Log) -> list[float]:
    """Return the looks, which begin two weeks after the date of the first lamp change."""
    first = next((row.ts for row in log.rows if is_lamp(row.entity_id)), log.end)
    day, times = log.day_of(first) + FIRST_LOOK, []
    while (now := log.moment(day, LOOK_AT)) < log.end:
        times.append(now)
        day += BETWEEN_LOOKS
    return times


def take_offers(log: Log, learner: Learner) -> list[Taken]:
    """Return all that a learner offers, oldest first."""
    return [Taken(now, offer) for now in look_times(log) for offer in learner.look(now)]
