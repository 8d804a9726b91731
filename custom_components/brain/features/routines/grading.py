"""What firings would have done for a person who wanted a thing just as they had it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import takewhile
from typing import Final, NamedTuple

from ...const import MINUTE
from . import chance
from .spans import Spans
from .switched import Switched

# A firing this long before a press has made that press for the person.
EARLY: Final = 15 * MINUTE
# And one this long after it: nobody waits in the dark, but a lamp may be left to go off.
PATIENCE: Final = {"on": 30, "open": 30, "off": 20 * MINUTE, "closed": 20 * MINUTE}
# A lamp that goes off in a room that stays still for longer than this was missed by nobody.
UNNOTICED: Final = 10 * MINUTE
# Someone who has put a lamp back is not put out again for this long.
ONE_NUISANCE: Final = 15 * MINUTE


class Result(IntEnum):
    """What came of a firing."""

    # It changed nothing, or only what something other than a hand was about to change.
    IDLE = 0
    SAVED = 1
    # It saved the press, but someone still moved in the room before they made it.
    HASTY = 2
    UNWANTED = 3
    # Off in an empty room, and wanted on again at the next motion.
    DARKENED = 4
    # A press could still answer it.
    PENDING = 5


_RESULTS: Final = tuple(Result)
SAVING: Final = (Result.SAVED, Result.HASTY)


class Graded(NamedTuple):
    """A firing that changed something."""

    ts: float
    state: str
    result: Result
    # The moment of the press that it saved.
    press: float | None = None


class Score(NamedTuple):
    """How some firings did."""

    saved: int = 0
    unwanted: int = 0
    # Those of the saved that came while someone was still in the room.
    hasty: int = 0

    @classmethod
    def of(cls, graded: Iterable[Graded]) -> Score:
        """Count some graded firings."""
        results = [one.result for one in graded]
        hasty = results.count(Result.HASTY)
        return cls(results.count(Result.SAVED) + hasty, results.count(Result.UNWANTED), hasty)

    @property
    def wanted(self) -> float:
        """Return the share of the changes made that saved a press."""
        return self.saved / max(1, self.saved + self.unwanted)

    def plus(self, other: Score, times: int = 1) -> Score:
        """Add another score, or take it away."""
        return Score(*(ours + times * theirs for ours, theirs in zip(self, other, strict=True)))


class Grader:
    """Grades firings against one entity's past."""

    def __init__(self, switched: Switched, seen: Spans, still: Spans, now: float) -> None:
        """`still` is when the entity's room was known to be empty."""
        self._switched, self._seen, self._still, self._now = switched, seen, still, now
        # Many triggers fire at the same moments. As pairs, so many would set off a full GC.
        self._known: dict[str, dict[float, int]] = defaultdict(dict)

    def alone(self, ts: float, state: str) -> tuple[Result, int]:
        """Grade a firing as if it were the only one. A saving one comes with its press's row."""
        known = self._known[state]
        if (packed := known.get(ts)) is None:
            result, row = self._alone(ts, state)
            packed = known[ts] = row * len(_RESULTS) + result
        return _RESULTS[packed % len(_RESULTS)], packed // len(_RESULTS)

    def _alone(self, ts: float, state: str) -> tuple[Result, int]:
        switched = self._switched
        times, row = switched.times, bisect_right(switched.times, ts) - 1
        if switched.state_at(row) == state:
            waited = row >= 0 and switched.by_hand[row] and ts - times[row] <= PATIENCE[state]
            return Result.SAVED if waited else Result.IDLE, row
        row += 1
        next_motion = self._still.until(ts) if state == "off" else ts
        empty = next_motion - ts > UNNOTICED
        if row < len(times) and switched.states[row] == state:
            if times[row] - ts <= EARLY or (empty and times[row] <= next_motion):
                if not switched.by_hand[row]:
                    return Result.IDLE, row
                hasty = state == "off" and next_motion < times[row] and bool(self._still.starts)
                return Result.HASTY if hasty else Result.SAVED, row
        elif row == len(times) and max(ts + EARLY, next_motion + MINUTE) > self._now:
            return Result.PENDING, row
        if self._seen.until(ts) < min(ts + EARLY, self._now - MINUTE):
            return Result.IDLE, row
        return Result.DARKENED if empty else Result.UNWANTED, row

    def together(self, firings: Iterable[tuple[float, str]]) -> list[Graded]:
        """Grade the firings of all that switches the entity, each seeing what the others did."""
        ordered = sorted(firings)
        relit = [ts for ts, state in ordered if state == "on"]
        graded: list[Graded] = []
        claimed: dict[int, Graded] = {}
        # The state that a firing has left it in, ahead of the person, and until when.
        ahead, ahead_until, ahead_of = "", 0.0, -1
        for ts, state in ordered:
            if ts < ahead_until:
                if state != ahead:
                    # One firing has undone another, which so saved nothing.
                    ahead_until = 0
                    if undone := claimed.pop(ahead_of, None):
                        graded.remove(undone)
                continue
            result, row = self.alone(ts, state)
            if result is Result.IDLE or (result in SAVING and row in claimed):
                continue
            if result in SAVING:
                press = self._switched.times[row]
                claimed[row] = Graded(ts, state, result, press)
                graded.append(claimed[row])
                ahead, ahead_until, ahead_of = state, press, row
                continue
            if self._is_awaited(ts, row - 1, claimed):
                continue
            if result is Result.DARKENED:
                next_motion = self._still.until(ts)
                ahead, ahead_until, ahead_of = state, next_motion, -1
                if chance.hits(relit, [next_motion], 0, PATIENCE["on"]):
                    continue
                result = Result.UNWANTED
            if not _is_repeat(graded, ts):
                graded.append(Graded(ts, state, result))
        return graded

    def _is_awaited(self, ts: float, row: int, claimed: dict[int, Graded]) -> bool:
        """Tell whether the person has yet to make a press, so that the thing is as it was."""
        switched = self._switched
        if row < 0 or row in claimed or not switched.by_hand[row]:
            return False
        return ts - switched.times[row] <= PATIENCE["on"]


def _is_repeat(graded: Sequence[Graded], ts: float) -> bool:
    recent = takewhile(lambda one: ts - one.ts < ONE_NUISANCE, reversed(graded))
    return any(one.result not in SAVING for one in recent)
