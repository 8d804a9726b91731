"""What people did around each moment at which a step of an accepted routine was due."""

from bisect import bisect_left
from datetime import datetime
from math import inf
from statistics import fmean, median, pstdev
from typing import Final, NamedTuple

from ....base.span import Span, covers
from ....const import HOUR, MINUTE
from ....history.change import Cause
from ....history.overrides import CUED_OVERRIDE_SECONDS, OVERRIDE_SECONDS
from ..firings import firings
from ..past import Past
from ..routine import Effect, HandTiming, Step
from ..triggers import TRIGGERS, is_timed
from . import timing

# A press further than this from a run is about something else.
REACH_SECONDS: Final = 4 * HOUR
# A slow device reports this long after its run.
REPORT_SECONDS: Final = 2 * MINUTE
# A room that lights up again this soon after it went dark had someone waving in it.
WAVE_SECONDS: Final = MINUTE
# A room that is still between these times after a press was left. Its sensors hold on for a while.
LEFT_SECONDS: Final = (3 * MINUTE, 5 * MINUTE)
# Presses this many leeways from the moment show how loosely a habit was kept.
SCATTER_LEEWAYS: Final = 3


class Occasion(NamedTuple):
    """A moment at which a step was due, and either ran or was done by hand."""

    due: float
    # An ordinal. It turns at 04:00 for a time of day, and otherwise at midnight, as Core's does.
    day: int
    ran: bool = False
    undone: bool = False
    # Seconds from `due` until it was done after all: below zero when a person got there first.
    wanted: float | None = None
    presses: tuple[float, ...] = ()
    # For a still room: the seconds from `due` until there was motion again.
    next_motion: float = inf

    @property
    def weekday(self) -> int:
        """Return the day of the week, from Monday as 0."""
        return (self.day - 1) % 7


class Occasions:
    """Reads one entity's changes against a step."""

    def __init__(self, step: Step, effect: Effect, past: Past) -> None:
        self._step, self._past, self._trigger = step, past, TRIGGERS[step.trigger.kind]
        self._entity_id, self._state, _ = effect
        self._switched = past.switches.of(self._entity_id)
        self._times = self._switched.times
        self._is_interval = timing.follows_presses(step) and not is_timed(step)
        self._times_itself = self._is_interval and self._entity_id in step.trigger.entity_ids

    def hand_timing(self, span: Span) -> HandTiming:
        """Measure the habit over a time in which it was kept by hand."""
        times, reach = self._times, SCATTER_LEEWAYS * timing.leeway(self._step)
        lags: dict[int, float] = {}
        for due in self._dues(span):
            near = filter(self._is_by_hand, range(self._at(due - reach), self._at(due + reach)))
            if nearest := min(((abs(times[row] - due), row) for row in near), default=None):
                lags.setdefault(nearest[1], times[nearest[1]] - due)
        holds = [times[row + 1] - times[row] for row in lags if row + 1 < len(times)]
        return HandTiming(
            lead=fmean(lags.values()) if lags and is_timed(self._step) else 0,
            scatter=pstdev(lags.values()) if lags else 0,
            hold=median(holds) if holds else None,
        )

    def during(self, span: Span, hand_timing: HandTiming) -> list[Occasion]:
        """Return the occasions of a time in which the rule was in force, oldest first."""
        patience, found, until = self._patience(hand_timing), [], -inf
        for due in self._dues(span):
            # A change belongs to one occasion, however many firings are near it. And undoing an
            # interval's run starts its wait again, which is no new occasion.
            row = self._answer(due)
            if row is None or self._times[row - self._times_itself] <= until:
                continue
            occasion = Occasion(due, self._day(due))
            if self._is_run(row):
                occasion = self._after_run(occasion._replace(ran=True), row, patience)
            else:
                ts = self._times[row]
                occasion = occasion._replace(wanted=ts - due, presses=(ts,))
            found.append(occasion)
            until = max((self._times[row], *occasion.presses))
        return found

    def _patience(self, hand_timing: HandTiming) -> float:
        """Return how soon a press undoes a run. A kettle that was on for its usual while didn't."""
        longest = OVERRIDE_SECONDS if is_timed(self._step) else CUED_OVERRIDE_SECONDS
        return longest if hand_timing.hold is None else min(longest, hand_timing.hold / 2)

    def _dues(self, span: Span) -> list[float]:
        seen, leeway = self._past.ledger.seen_for(self._entity_id), timing.leeway(self._step)
        return [
            due for due in firings(self._step, self._past, span) if covers(seen, due - leeway, due)
        ]

    def _day(self, due: float) -> int:
        if is_timed(self._step):
            return self._past.day_of(due)
        return datetime.fromtimestamp(due, self._past.zone).toordinal()

    def _answer(self, due: float) -> int | None:
        """Return the row of the run, or else of the press that stood in for it."""
        if self._times_itself:
            # Adding the wait and taking it off again may not give back the same float.
            ended = self._at(due - self._step.trigger.numbers[0] - 1e-3) + 1
            runs, presses = range(ended, ended + 1), [ended]
        else:
            runs = range(self._at(due - REPORT_SECONDS), self._at(due + REPORT_SECONDS))
            # Whoever switches off on the way out says nothing about a still room's wait.
            presses = [] if self._trigger.is_vacancy else [self._at(due) - 1, self._at(due)]
        reach = REACH_SECONDS if timing.follows_presses(self._step) else timing.leeway(self._step)

        def distance(row: int) -> float:
            return abs(self._times[row] - due)

        by_hand = (row for row in presses if self._is_by_hand(row) and distance(row) <= reach)
        return min(filter(self._is_run, runs), key=distance, default=next(by_hand, None))

    def _after_run(self, occasion: Occasion, row: int, patience: float) -> Occasion:
        times, due = self._times, occasion.due
        if self._trigger.is_vacancy:
            still = self._past.spent(self._step.trigger.entity_ids, "off")
            if (next_motion := still.until(due)) < self._past.now - MINUTE:
                occasion = occasion._replace(next_motion=next_motion - due)
            if self._is_relit_by_motion(row):
                return occasion._replace(undone=True)
        presses = []
        while self._is_run(row) and self._is_undone(row, patience):
            presses.append(times[row + 1])
            row += 2
            if not self._is_interval:
                break
        if not presses:
            return occasion
        wanted = None
        # An interval that is left to run out once more ends there.
        redone = self._is_by_hand(row) or (self._is_interval and self._is_run(row))
        if redone and timing.follows_presses(self._step) and times[row] - due <= REACH_SECONDS:
            wanted = times[row] - due
            presses.append(times[row])
        return occasion._replace(undone=True, wanted=wanted, presses=tuple(presses))

    def _at(self, ts: float) -> int:
        return bisect_left(self._times, ts)

    def _does_it(self, row: int) -> bool:
        return 0 <= row < len(self._times) and self._switched.states[row] == self._state

    def _is_by_hand(self, row: int) -> bool:
        return self._does_it(row) and self._switched.by_hand[row]

    def _is_run(self, row: int) -> bool:
        return self._does_it(row) and self._is_brains(row)

    def _is_brains(self, row: int) -> bool:
        kind = self._switched.kinds[row]
        return kind is not None and kind.cause is Cause.BRAIN

    def _is_reversed(self, row: int, within: float) -> bool:
        times = self._times
        is_soon = row + 1 < len(times) and times[row + 1] - times[row] <= within
        return is_soon and not self._does_it(row + 1)

    def _is_relit_by_motion(self, row: int) -> bool:
        return self._is_reversed(row, WAVE_SECONDS) and self._is_brains(row + 1)

    def _is_undone(self, row: int, patience: float) -> bool:
        return (
            self._is_reversed(row, patience)
            and self._switched.by_hand[row + 1]
            and not self._is_on_the_way_out(self._times[row + 1])
        )

    def _is_on_the_way_out(self, ts: float) -> bool:
        if not (self._trigger.is_arrival and self._state == "on"):
            return False
        start, end = (ts + seconds for seconds in LEFT_SECONDS)
        return self._past.spent(self._past.room_of(self._entity_id), "off").until(start) >= end
