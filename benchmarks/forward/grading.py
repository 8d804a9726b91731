"""Walks a log a fortnight at a time, and grades each offer on days that its miner has not seen."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from typing import Final

from custom_components.brain.const import DAY
from custom_components.brain.measures.firings import firings, window
from custom_components.brain.model.change import LEDGER_DAYS
from custom_components.brain.model.span import Span
from custom_components.brain.model.trial import Verdict
from custom_components.brain.scoring import verdict

from .log import Log
from .miners import Miner, Offer

FORTNIGHT_DAYS: Final = 14


@dataclass(frozen=True, slots=True, kw_only=True)
class Graded:
    """One offer over one fortnight. Each entity of a card counts once at each firing."""

    offer: Offer
    fortnight: Span
    firings: int
    agreed: int
    opposite: int
    # The same within a quarter of an hour either way, whatever the shape's own window.
    agreed_plainly: int
    opposite_plainly: int


def fortnights(log: Log, phase: int = 0) -> list[Span]:
    """Return the whole fortnights that follow the log's first, moved `phase` days later."""
    day = log.day_of(log.span.start) + timedelta(days=FORTNIGHT_DAYS + phase)
    spans = []
    while (end := log.midnight(day + timedelta(days=FORTNIGHT_DAYS))) <= log.span.end:
        spans.append(Span(log.midnight(day), end))
        day += timedelta(days=FORTNIGHT_DAYS)
    return spans


def live(log: Log, miner: Miner, phase: int = 0) -> Iterator[Graded]:
    """Yield whatever is on offer as each fortnight begins, graded on that fortnight."""
    presses, surroundings = log.ledger().presses, log.surroundings()
    for span in fortnights(log, phase):
        for offer in miner(log.between(span.start - LEDGER_DAYS * DAY, span.start)):
            habit = offer.habit
            chances = [
                (firing, presses.get(effect.entity_id, []), effect.state, log.span.end + DAY)
                for firing in firings(habit, surroundings, log.zone, span)
                for effect in habit.effects
            ]
            verdicts = Counter(verdict(*chance, window(habit)) for chance in chances)
            plainly = Counter(verdict(*chance) for chance in chances)
            yield Graded(
                offer=offer,
                fortnight=span,
                firings=len(chances),
                agreed=verdicts[Verdict.AGREED],
                opposite=verdicts[Verdict.OPPOSITE],
                agreed_plainly=plainly[Verdict.AGREED],
                opposite_plainly=plainly[Verdict.OPPOSITE],
            )
