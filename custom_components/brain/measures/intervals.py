"""Finds what a person turns off again a steady time after it came on."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from math import erf, inf, log, sqrt
from operator import attrgetter
from statistics import median
from typing import Final, NamedTuple

from ..const import HOUR, MINUTE
from ..model.clock import MINUTES_PER_DAY, day_and_minute
from ..model.habit import Effect, Habit, Shape
from ..model.span import Span, covers
from ..model.states import OPPOSITE
from ..model.surroundings import Surroundings
from . import cue_proof as proof
from .calendar import Calendar
from .cue_hours import Case, Hours, best_hours
from .firings import leeway
from .habits import MIN_DAYS
from .timers import TIMER_SECONDS

SHORTEST: Final = 2 * MINUTE
LONGEST: Final = 6 * HOUR
# Ordinary use has a usual length too: the logarithm of its lengths varies by at least this much.
ORDINARY_SPREAD: Final = 0.45
# A habit tighter than its leeway stands out more in a part of it.
NARROWINGS: Final = (1, 0.5, 0.25)


class _Use(NamedTuple):
    start: float
    day: int
    minute: float
    length: float
    by_hand: bool


def steady_interval(
    effect: Effect,
    times: Sequence[float],
    surroundings: Surroundings,
    seen: Sequence[Span],
    calendar: Calendar,
    rivals: int,
) -> proof.Cued | None:
    """Return the interval that the presses at `times` keep. `rivals` counts the series tried."""
    uses = list(_uses(effect, times, surroundings, seen, calendar))
    first_days = proof.first_days(calendar)
    allowance = proof.HOUSE_CHANCE / (rivals * len(first_days) * len(NARROWINGS))
    for first_day in first_days:
        since = [use for use in uses if use.day >= first_day]
        cued = _proved(effect, since, times, calendar, first_day)
        if cued and cued.chance <= allowance:
            lengths = [case.lag for case in cued.cases if case.kept]
            return None if proof.is_machine(lengths, 2 * TIMER_SECONDS) else cued
    return None


def _uses(
    effect: Effect,
    times: Sequence[float],
    surroundings: Surroundings,
    seen: Sequence[Span],
    calendar: Calendar,
) -> Iterator[_Use]:
    """Yield each time that it was on, whoever turned it on, if its end could have been seen."""
    ends, pressed = surroundings.cues.get((effect.entity_id, effect.state), ()), set(times)
    for start in surroundings.cues.get((effect.entity_id, OPPOSITE[effect.state]), ()):
        at = bisect_right(ends, start)
        end = ends[at] if at < len(ends) else inf
        if covers(seen, start, min(end, start + LONGEST)):
            yield _Use(start, *day_and_minute(start, calendar.zone), end - start, end in pressed)


def _proved(
    effect: Effect, uses: Sequence[_Use], times: Sequence[float], calendar: Calendar, first_day: int
) -> proof.Cued | None:
    if len(uses) < MIN_DAYS or (best := _best(uses)) is None:
        return None
    interval, hours = best
    inside = hours.of(_cases(uses, interval))
    if not proof.clears_floors(inside, calendar.now):
        return None
    # Each case with the interval that was found without it.
    confirmed = {
        case: found[0]
        for finding, held in proof.folds(uses, attrgetter("day"))
        if (found := _best(finding))
        for case in found[1].of(_cases(held, found[0]))
    }
    odds = proof.odds_of([c for c, wait in confirmed.items() if c.lag >= wait], calendar.now)
    if odds < proof.MIN_ODDS:
        return None
    visits = proof.visits(list(confirmed))
    elsewhen = proof.on_other_days(visits, calendar.zone)
    chances = []
    for part in NARROWINGS:
        reach = part * leeway(interval)
        near = [c._replace(kept=c.kept and abs(c.lag - confirmed[c]) <= reach) for c in visits]
        base_rate = max(proof.rate(times, elsewhen, -reach, reach), _ordinary(interval, reach))
        chances.append(proof.chance_of(near, base_rate))
    cue = Effect(effect.entity_id, OPPOSITE[effect.state])
    return proof.Cued(
        habit=Habit(
            effect.entity_id, effect.state, *hours, first_day, Shape.INTERVAL, interval, cue
        ),
        cases=tuple(inside),
        # Whatever was turned off sooner never saw the automation fire.
        fired=tuple(case for case in inside if case.lag >= interval),
        odds=odds,
        chance=min(chances),
    )


def _best(uses: Sequence[_Use]) -> tuple[int, Hours] | None:
    """Return the whole minutes, in seconds, near which most uses end, and the hours it holds."""
    lengths = sorted(use.length for use in uses if use.by_hand and use.length <= LONGEST)

    def near(length: float) -> list[float]:
        reach = leeway(length)
        return lengths[bisect_left(lengths, length - reach) : bisect_right(lengths, length + reach)]

    if not lengths:
        return None
    densest: list[float] = max(map(near, lengths), key=len)
    interval = round(median(densest) / MINUTE) * MINUTE
    hours = best_hours(_cases(uses, interval)) if interval >= SHORTEST else None
    return (interval, hours) if hours else None


def _cases(uses: Sequence[_Use], interval: int) -> list[Case]:
    reach, cases = leeway(interval), []
    for start, day, minute, length, by_hand in uses:
        later, at = divmod(minute + interval / MINUTE, MINUTES_PER_DAY)
        kept = by_hand and abs(length - interval) <= reach
        cases.append(Case(start + interval, day + int(later), at, kept, length))
    return cases


def _ordinary(interval: float, reach: float) -> float:
    """Return the most of ordinary use that would end within reach of an interval."""
    return erf(log((interval + reach) / (interval - reach)) / 2 / ORDINARY_SPREAD / sqrt(2))
