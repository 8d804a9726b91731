"""Finds what a person turns off again a steady time after it came on."""

from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterable, Sequence
from datetime import tzinfo
from math import erf, inf, log, sqrt
from operator import attrgetter
from statistics import median
from typing import Final, NamedTuple

from ..const import HOUR, MINUTE
from ..model.clock import MINUTES_PER_DAY, day_and_minute
from ..model.habit import Effect, Habit, Shape
from ..model.span import Span
from ..model.states import OPPOSITE
from ..model.surroundings import Surroundings
from . import cue_proof as proof
from .calendar import Calendar
from .cue_hours import Case, Hours, best_hours, slots_of
from .firings import leeway
from .habits import MIN_DAYS, MIN_SHARE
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
    starts, ends = _spells(effect, surroundings, seen)
    first_days, pressed = proof.first_days(calendar), set(times)
    allowance = proof.HOUSE_CHANCE / (rivals * len(first_days) * len(NARROWINGS))
    for first_day in first_days:
        first = calendar.since(starts, first_day)
        if not _may_hold(starts[first:], ends[first:], pressed, calendar.zone):
            continue
        since = [
            _Use(start, *day_and_minute(start, calendar.zone), end - start, end in pressed)
            for start, end in zip(starts[first:], ends[first:], strict=True)
        ]
        cued = _proved(effect, since, times, calendar, first_day)
        if cued and cued.chance <= allowance:
            lengths = [case.lag for case in cued.cases if case.kept]
            return None if proof.is_machine(lengths, 2 * TIMER_SECONDS) else cued
    return None


def _spells(
    effect: Effect, surroundings: Surroundings, seen: Sequence[Span]
) -> tuple[list[float], list[float]]:
    """Return when it came on, by whatever cause, and went off, where that could have been seen."""
    ons = surroundings.cues.get((effect.entity_id, OPPOSITE[effect.state]), ())
    offs = [*surroundings.cues.get((effect.entity_id, effect.state), ()), inf]
    starts, ends = [], []
    for first, last in seen:
        for start in ons[bisect_left(ons, first) : bisect_right(ons, last)]:
            end = offs[bisect_right(offs, start)]
            if end <= last or start + LONGEST <= last:
                starts.append(start)
                ends.append(end)
    return starts, ends


def _may_hold(
    starts: Sequence[float], ends: Sequence[float], pressed: Container[float], zone: tzinfo
) -> bool:
    """Tell, from counts alone, whether any choice of hours could clear the floors."""
    lengths = {at: end - starts[at] for at, end in enumerate(ends) if end in pressed}
    if len(lengths) < MIN_DAYS or (interval := _usual(lengths.values())) is None:
        return False
    reach = leeway(interval)
    kept = [at for at, length in lengths.items() if abs(length - interval) <= reach]
    if len(kept) < MIN_DAYS:
        return False
    slots = slots_of(starts, zone, interval)
    own = [slots[at] for at in kept]
    # An hour brings all its cases, so each kept one brings its share of them.
    brought = sorted(slots.count(slot) / own.count(slot) for slot in own)
    return int(sum(brought[:MIN_DAYS])) <= MIN_DAYS / MIN_SHARE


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
    """Return the usual interval, and the hours in which it holds."""
    interval = _usual(use.length for use in uses if use.by_hand)
    hours = best_hours(_cases(uses, interval)) if interval else None
    return (interval, hours) if interval and hours else None


def _usual(by_hand: Iterable[float]) -> int | None:
    """Return the whole minutes, in seconds, near which most of some lengths lie."""
    lengths = sorted(length for length in by_hand if length <= LONGEST)

    def near(length: float) -> list[float]:
        reach = leeway(length)
        return lengths[bisect_left(lengths, length - reach) : bisect_right(lengths, length + reach)]

    if not lengths:
        return None
    densest: list[float] = max(map(near, lengths), key=len)
    interval = round(round(median(densest) / MINUTE) * MINUTE)
    return interval if interval >= SHORTEST else None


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
