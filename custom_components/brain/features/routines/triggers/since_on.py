"""The thing has been on for some seconds, which are the one number."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import pairwise
from math import erf, inf, log, sqrt
from statistics import median
from typing import Final

from ....base.message import Message
from ....base.span import Span
from ....base.states import OPPOSITE
from ....const import HOUR, MINUTE
from .. import chance, machines
from ..floors import MIN_DAYS
from ..grading import EARLY
from ..past import Past
from ..routine import Step, Term
from ..subject import Subject
from ..words import length
from . import changes
from .trigger import Adjustment, Case

SHORTEST: Final = 2 * MINUTE
LONGEST: Final = 6 * HOUR
# Ordinary use has a usual length too: the logarithm of its lengths varies by at least this much.
ORDINARY_SPREAD: Final = 0.45
# A habit tighter than its leeway stands out more in a part of it.
_NARROWINGS: Final = (1, 0.5, 0.25)


def leeway(interval: float) -> float:
    """Return the seconds by which a use may miss its usual length and still be that habit."""
    return min(EARLY, max(MINUTE, interval / 4))


def _uses(subject: Subject, span: Span) -> dict[float, float]:
    """Return how long each use lasted that a hand ended, by its start."""
    switched = subject.switched
    return {
        switched.times[row - 1]: switched.times[row] - switched.times[row - 1]
        for row in range(max(1, bisect_left(switched.times, span.start)), len(switched.times))
        if switched.by_hand[row] and switched.states[row] == subject.state
        if switched.times[row] < span.end
    }


def _usual(lengths: list[float]) -> list[float]:
    """Return the most of some ordered lengths that lie near one of them."""
    windows = (
        (bisect_left(lengths, own - leeway(own)), bisect_right(lengths, own + leeway(own)))
        for own in lengths
        if SHORTEST <= own <= LONGEST
    )
    low, high = max(windows, key=lambda window: window[1] - window[0], default=(0, 0))
    return lengths[low:high]


def _steps(subject: Subject, span: Span) -> Iterator[Step]:
    if not subject.begins and len(usual := _usual(sorted(_uses(subject, span).values()))) > 3:
        # Most uses are over by then. A little late is better than too soon.
        wait = round(usual[len(usual) * 2 // 3] / MINUTE) * MINUTE
        began = OPPOSITE[subject.state]
        yield subject.step(Term("since_on", (subject.entity_id,), began, (wait,)))


def _firings(term: Term, past: Past) -> list[float]:
    """Return when the wait was over. Whoever has the routine leaves the thing to go off."""
    (wait,) = term.numbers
    starts = pairwise([*changes.origins(term, past), inf])
    return [start + wait for start, following in starts if following > start + wait]


def _doubt(case: Case) -> Message | None:
    subject, (wait,) = case.subject, case.step.trigger.numbers
    uses = _uses(subject, case.span)
    starts = chance.visits(ts - wait for ts in case.firings)
    usual = _usual(sorted(uses[ts] for ts in uses if chance.hits(starts, [ts], -1, 1)))
    if (days := len(set(map(subject.past.day_of, case.saved)))) < MIN_DAYS or not usual:
        return Message.of("miss_days", hits=days, needed=MIN_DAYS)
    middle, chances = max(SHORTEST, median(usual)), []
    other_days = chance.on_other_days([ts + middle for ts in starts])
    for reach in (part * leeway(middle) for part in _NARROWINGS):
        ordinary = erf(log((middle + reach) / (middle - reach)) / 2 / ORDINARY_SPREAD / sqrt(2))
        base_rate = max(ordinary, chance.rate(subject.presses, other_days, -reach, reach))
        # One of them gave the middle.
        near = sum(abs(own - middle) <= reach for own in usual) - 1
        chances.append(chance.binomial_tail(len(starts) - 1, near, base_rate))
    if min(chances) > chance.HOUSE_CHANCE / (case.tries * len(_NARROWINGS) ** 3):
        return Message.of("miss_by_chance", saved=len(case.saved))
    cues = changes.origins(case.step.trigger, subject.past)
    return Message("miss_machine") if machines.follows(case.saved, cues, most=LONGEST) else None


SINCE_ON: Final = changes.trigger(
    kind="since_on",
    steps=_steps,
    firings=_firings,
    words=lambda term, _: Message.of("card_again_after", span=length(term.numbers[0])),
    doubt=_doubt,
    shape=lambda _: "interval",
    adjustment=Adjustment(MINUTE, inf, leeway=lambda term: leeway(term.numbers[0])),
    cost=lambda _: 2,
)
