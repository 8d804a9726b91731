"""Finds the presses that follow something else: the door opens, and then the lamp goes on."""

from array import array
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import inf
from operator import attrgetter
from statistics import median
from typing import Final, NamedTuple

from ..model.change import LEDGER_DOMAINS, Press
from ..model.clock import day_and_minute
from ..model.habit import Effect, Habit, Shape
from ..model.span import covers
from ..model.states import OPPOSITE, domain_of
from ..model.surroundings import Surroundings
from . import cue_proof as proof
from .calendar import Calendar
from .cue_hours import SLOTS, Case, best_hours, slots_of
from .firings import SLOW_CUES, patience
from .habits import MIN_DAYS


class _Hand(NamedTuple):
    """What a person can do, in seconds: the least usual lag, and the least scatter of lags."""

    quickest: float
    steadiest: float


# Nobody gets from a door to a switch as quickly as from one switch to the next.
FROM_ELSEWHERE: Final = _Hand(2.5, 1.5)
FROM_A_SWITCH: Final = _Hand(1, 0.5)
# A machine's lags lie within a tenth of their length of each other, or within these seconds.
MACHINE_SHARE: Final = 0.1
MACHINE_SECONDS: Final = 10
_SWITCHED: Final = LEDGER_DOMAINS - SLOW_CUES
# One in so many of one in so many moments ends a part, which then holds about the square.
_SAMPLED: Final = 100

type Cue = tuple[str, str]
# Ordered moments, and the slot of each.
type _Column = tuple[Sequence[float], array[int]]


class Timeline:
    """Every cue of a house in order, so that a press is compared only with those just before."""

    def __init__(self, surroundings: Surroundings, calendar: Calendar) -> None:
        self._surroundings, self._calendar = surroundings, calendar
        self.cues = sorted(c for c, times in surroundings.cues.items() if len(times) >= MIN_DAYS)
        # From each first day: how often each cue came in each of its slots.
        self._totals: dict[int, list[int]] = {day: [] for day in proof.first_days(calendar)}
        lanes: defaultdict[float, list[_Column]] = defaultdict(list)
        for index, cue in enumerate(self.cues):
            times, own = self._seen(cue), index * SLOTS
            slots = slots_of(times, calendar.zone)
            lanes[patience(cue[0])].append((times, array("I", [own + slot for slot in slots])))
            for first_day, total in self._totals.items():
                since = Counter(slots[calendar.since(times, first_day) :])
                total.extend([since.get(slot, 0) for slot in range(SLOTS)])
        self._lanes = {wait: _merged(columns) for wait, columns in lanes.items()}

    def habits(
        self, effect: Effect, presses: Sequence[Press], calendar: Calendar, rivals: int
    ) -> list[proof.Cued]:
        """Return a habit for each cue that the presses follow, even if its odds are too low.

        `rivals` counts the series tried.
        """
        times = [press.ts for press in presses if press.state == effect.state]
        allowance = proof.HOUSE_CHANCE / max(1, rivals * len(self.cues) * len(self._totals))
        found = []
        for cue, first_days in self._likely(times).items():
            if cue[0] == effect.entity_id:
                continue
            cases = self._cases(cue, effect.state, presses, calendar)
            best: proof.Cued | None = None
            for first_day in first_days:
                since = [case for case in cases if case.day >= first_day]
                cued = _proved(effect, cue, since, times, calendar, max(first_day, calendar.first))
                if cued and cued.chance <= allowance:
                    if cued.holds:
                        best = cued
                        break
                    best = best or cued
            if best and not _is_mechanical(cue, best) and not self._is_own_doing(best):
                found.append(best)
        return found

    def _seen(self, cue: Cue) -> Sequence[float]:
        times, wait = self._surroundings.cues[cue], patience(cue[0])
        times = times[: bisect_right(times, self._calendar.now, key=lambda ts: ts + wait)]
        if domain_of(cue[0]) in LEDGER_DOMAINS:
            return times
        return [ts for ts in times if covers(self._surroundings.cues_seen, ts, ts)]

    def _likely(self, times: Sequence[float]) -> Mapping[Cue, list[int]]:
        """Return, from counts alone, the cues worth a closer look and from which days."""
        likely: dict[Cue, list[int]] = {}
        followed: Counter[int] = Counter()
        end = len(times)
        for first_day, total in reversed(self._totals.items()):
            start, before = self._calendar.since(times, first_day), array("I")
            for wait, (moments, slots) in self._lanes.items():
                high = 0
                for ts in times[start:end]:
                    low = bisect_left(moments, ts - wait, high)
                    high = bisect_left(moments, ts, low)
                    before += slots[low:high]
            followed.update(before)
            end = start
            margins: dict[int, int] = {}
            for slot, count in followed.items():
                if 2 * count > total[slot]:
                    index = slot // SLOTS
                    margins[index] = margins.get(index, 0) + 2 * count - total[slot]
            for index, margin in margins.items():
                if margin >= MIN_DAYS - 1:
                    likely.setdefault(self.cues[index], []).insert(0, first_day)
        return likely

    def _cases(
        self, cue: Cue, state: str, presses: Sequence[Press], calendar: Calendar
    ) -> list[Case]:
        wait, cases = patience(cue[0]), []
        for ts in self._seen(cue):
            day, minute = day_and_minute(ts, calendar.zone)
            # As in a trial, the nearest press decides.
            at = bisect_left(presses, ts, key=attrgetter("ts"))
            lag = presses[at].ts - ts if at < len(presses) else wait + 1
            kept = lag <= wait and presses[at].state == state
            if kept or calendar.saw(day, minute + wait / 120, wait / 120):
                cases.append(Case(ts, day, minute, kept, lag))
        return cases

    def _is_own_doing(self, cued: proof.Cued) -> bool:
        """Tell whether the cue comes with the opposite change, which a firing would undo."""
        habit = cued.habit
        before = self._surroundings.cues.get((habit.entity_id, OPPOSITE[habit.state]), ())
        early = sum(
            bisect_right(before, case.ts + case.lag) > bisect_left(before, case.ts - case.lag)
            for case in cued.cases
            if case.kept
        )
        return early > cued.hits / 2


def _merged(columns: Sequence[_Column]) -> _Column:
    """Merge ordered columns a part at a time: one long sort would stall the loop."""
    merged = array("d"), array("I")
    sample = sorted(ts for times, _ in columns for ts in times[::_SAMPLED])
    for since, until in pairwise([-inf, *sample[_SAMPLED::_SAMPLED], inf]):
        moments: list[float] = []
        slots = array("I")
        for times, own in columns:
            part = slice(bisect_left(times, since), bisect_left(times, until))
            moments += times[part]
            slots += own[part]
        order = sorted(range(len(moments)), key=moments.__getitem__)
        merged[0].fromlist([moments[at] for at in order])
        merged[1].fromlist([slots[at] for at in order])
    return merged


def _proved(
    effect: Effect,
    cue: Cue,
    cases: Sequence[Case],
    times: Sequence[float],
    calendar: Calendar,
    first_day: int,
) -> proof.Cued | None:
    hours = best_hours(cases)
    if hours is None or not proof.clears_floors(inside := hours.of(cases), calendar.now):
        return None
    confirmed = [
        case
        for finding, held in proof.folds(cases, attrgetter("day"))
        if (found := best_hours(finding))
        for case in found.of(held)
    ]
    visits, wait = proof.visits(confirmed), patience(cue[0])
    moments = [case.ts for case in visits]
    base_rate = max(
        proof.rate(times, proof.on_other_days(visits, calendar.zone), 0, wait),
        # Someone who is up and about does many things, in no order.
        proof.rate(times, moments, -wait, 0),
        proof.rate(times, moments, wait, 2 * wait),
    )
    return proof.Cued(
        habit=Habit(
            effect.entity_id, effect.state, *hours, first_day, Shape.AFTER, 0, Effect(*cue)
        ),
        cases=tuple(inside),
        fired=tuple(inside),
        odds=proof.odds_of(confirmed, calendar.now),
        chance=proof.chance_of(visits, base_rate),
    )


def _is_mechanical(cue: Cue, cued: proof.Cued) -> bool:
    lags = [case.lag for case in cued.cases if case.kept]
    usual, hand = median(lags), FROM_A_SWITCH if domain_of(cue[0]) in _SWITCHED else FROM_ELSEWHERE
    width = min(MACHINE_SECONDS, max(hand.steadiest, MACHINE_SHARE * usual))
    return usual < hand.quickest or proof.is_machine(lags, width)
