"""What people did around each moment at which an accepted routine was due."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from datetime import tzinfo
from math import sqrt
from statistics import fmean, median
from typing import Final, NamedTuple

from ..const import HOUR, MINUTE
from ..model.change import Cause, Change
from ..model.clock import day_and_minute
from ..model.habit import Habit, Shape
from ..model.ledger import Reading
from ..model.revision import Manner
from ..model.span import Span, covers
from ..model.surroundings import Surroundings
from .firings import firings, window
from .overrides import OVERRIDE_SECONDS

# A press further than this from a run is about something else.
REACH_SECONDS: Final = 4 * HOUR
# A slow device reports this long after its run.
REPORT_SECONDS: Final = 2 * MINUTE
# A cued rule runs where people come and go, so a later press is the next visit.
CUED_UNDO_SECONDS: Final = 3 * MINUTE
# Presses this many windows from the moment show how loosely a habit was kept.
SCATTER_WINDOWS: Final = 3


class Occasion(NamedTuple):
    """A moment at which a routine was due, and either ran or was done by hand."""

    due: float
    day: int
    ran: bool = False
    undone: bool = False
    # Seconds from `due` until it was done after all: below zero when a person got there first.
    wanted: float | None = None
    presses: tuple[float, ...] = ()

    @property
    def weekday(self) -> int:
        """Return the day of the week, from Monday as 0."""
        return (self.day - 1) % 7


class Aftermath:
    """Reads one entity's changes, oldest first, against a habit."""

    def __init__(
        self,
        habit: Habit,
        changes: Sequence[Change],
        reading: Reading,
        *,
        seen: Sequence[Span],
        surroundings: Surroundings,
        zone: tzinfo,
    ) -> None:
        self._habit, self._changes, self._reading = habit, changes, reading
        self._seen, self._surroundings, self._zone = seen, surroundings, zone
        self._times = [change.ts for change in changes]
        self._times_itself = (
            habit.shape is Shape.INTERVAL and habit.trigger.entity_id == habit.entity_id
        )

    def manner(self, span: Span) -> Manner:
        """Measure the habit over a time in which it was kept by hand."""
        changes, reach = self._changes, SCATTER_WINDOWS * max(window(self._habit))
        misses, holds = [], []
        for due in self._dues(span):
            near = filter(self._is_by_hand, range(self._at(due - reach), self._at(due + reach)))
            if nearest := min(((abs(changes[i].ts - due), i) for i in near), default=None):
                miss, i = nearest
                misses.append(miss**2)
                holds += [later.ts - changes[i].ts for later in changes[i + 1 : i + 2]]
        return Manner(
            scatter=sqrt(fmean(misses)) if misses else 0, hold=median(holds) if holds else None
        )

    def occasions(self, span: Span, manner: Manner) -> list[Occasion]:
        """Return the occasions of a time in which the rule was in force, oldest first."""
        patience, found, used = undo_seconds(self._habit, manner), [], set[float]()
        for due in self._dues(span):
            # Undoing an interval's run starts its wait again, which is no new occasion.
            if self._times_itself and self._start(due).ts in used:
                continue
            if occasion := self._occasion(due, patience):
                found.append(occasion)
                used.update(occasion.presses)
        return found

    def _dues(self, span: Span) -> list[float]:
        habit, surroundings = self._habit, self._surroundings
        if self._times_itself:
            # Told of no ends, it also gives the waits that a person cut short.
            cue = habit.trigger
            starts = [change.ts for change in self._changes if change.state == cue.state]
            surroundings = replace(surroundings, cues={(cue.entity_id, cue.state): starts})
        dues = firings(habit, surroundings, self._zone, span)
        return [due for due in dues if covers(self._seen, due - window(habit)[0], due)]

    def _occasion(self, due: float, patience: float) -> Occasion | None:
        changes, shape = self._changes, self._habit.shape
        blank = Occasion(due, day_and_minute(due, self._zone)[0])
        if self._times_itself:
            ended = self._at(self._start(due).ts) + 1
            run, by_hand = range(ended, ended + 1), [ended]
        else:
            run = range(self._at(due - REPORT_SECONDS), self._at(due + REPORT_SECONDS))
            by_hand = [self._at(due) - 1, self._at(due)]
        if (move := next(filter(self._is_run, run), None)) is not None:
            return self._after_run(blank._replace(ran=True), move, patience)
        reach = max(window(self._habit)) if shape is Shape.AFTER else REACH_SECONDS
        for ts in (changes[i].ts for i in by_hand if self._is_by_hand(i)):
            if abs(ts - due) <= reach:
                return blank._replace(wanted=ts - due, presses=(ts,))
        return None

    def _after_run(self, occasion: Occasion, move: int, patience: float) -> Occasion:
        changes, shape = self._changes, self._habit.shape
        presses = []
        while self._is_run(move) and self._is_undone(move, patience):
            presses.append(changes[move + 1].ts)
            move += 2
            if shape is not Shape.INTERVAL:
                break
        if not presses:
            return occasion
        wanted = None
        # An interval that is left to run out once more ends there.
        redone = self._is_by_hand(move) or (shape is Shape.INTERVAL and self._is_run(move))
        if redone and shape is not Shape.AFTER and changes[move].ts - occasion.due <= REACH_SECONDS:
            wanted = changes[move].ts - occasion.due
            presses.append(changes[move].ts)
        return occasion._replace(undone=True, wanted=wanted, presses=tuple(presses))

    def _at(self, ts: float) -> int:
        return bisect_left(self._times, ts)

    def _start(self, due: float) -> Change:
        # Adding the offset and taking it off again may not give back the same float.
        return self._changes[self._at(due - self._habit.offset - 1e-3)]

    def _does_it(self, i: int) -> bool:
        return 0 <= i < len(self._changes) and self._changes[i].state == self._habit.state

    def _is_by_hand(self, i: int) -> bool:
        return self._does_it(i) and self._reading.is_press(self._changes[i])

    def _is_run(self, i: int) -> bool:
        return self._does_it(i) and self._changes[i].cause is Cause.BRAIN

    def _is_undone(self, move: int, patience: float) -> bool:
        return any(
            change.ts - self._times[move] <= patience
            and change.state != self._habit.state
            and self._reading.is_press(change)
            for change in self._changes[move + 1 : move + 2]
        )


def undo_seconds(habit: Habit, manner: Manner) -> float:
    """Return how soon a press undoes a run. A kettle that is on for its usual while was used."""
    longest = CUED_UNDO_SECONDS if habit.is_cued else OVERRIDE_SECONDS
    return longest if manner.hold is None else min(longest, manner.hold / 2)
