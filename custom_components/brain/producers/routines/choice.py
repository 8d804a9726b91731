"""Chooses between a timed habit and a cued one that explain the same presses, and ranks them."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Final

from ...const import MINUTE
from ...measures.firings import window
from ...measures.rivals import CLEARLY, lead
from ...measures.shapes import overlap
from ...model.habit import Shape
from ...model.ledger import LedgerView
from ...model.surroundings import Surroundings
from .found import Found

# Odds this close are level, and odds this far apart settle the matter alone.
LEVEL: Final = 0.05
FAR_APART: Final = 0.15
# A cue that explains so many times the presses is the wider habit.
WIDER: Final = 1.5


def choose(
    timed: Sequence[Found], cued: Sequence[Found], ledger: LedgerView, surroundings: Surroundings
) -> list[Found]:
    """Return one account of each set of presses, the best odds first."""
    explained = {one: _explained(one, ledger, surroundings) for one in (*timed, *cued)}
    beaten: set[Found] = set()
    for one in cued:
        rivals = [
            other
            for other in timed
            if other.habit[:2] == one.habit[:2]
            and overlap(explained[one].keys(), explained[other].keys())
        ]
        in_one_go = one.habit.shape is Shape.AFTER and _keeps_time(one, timed, explained)
        if not in_one_go and all(_beats(one, other, explained) for other in rivals):
            beaten.update(rivals)
        elif rivals:
            beaten.add(one)
    return sorted(
        (one for one in explained if one not in beaten),
        key=lambda one: (-round(one.expected_agreement, 2), one.chance),
    )


def _beats(cued: Found, timed: Found, explained: dict[Found, dict[float, float]]) -> bool:
    gain = cued.expected_agreement - timed.expected_agreement
    ours, theirs = explained[cued], explained[timed]
    sharper = lead([(ours[ts], theirs[ts]) for ts in ours.keys() & theirs.keys()])
    if gain >= FAR_APART and sharper > -CLEARLY:
        return True
    return gain >= -LEVEL and (sharper >= CLEARLY or len(ours) >= WIDER * len(theirs))


def _keeps_time(
    cued: Found, timed: Sequence[Found], explained: dict[Found, dict[float, float]]
) -> bool:
    """Tell whether most of a habit's cues are themselves the presses of a timed habit."""
    cues = {occasion.ts for occasion in cued.occasions}
    return any(
        len(cues & explained[one].keys()) * WIDER > len(cues)
        for one in timed
        if one.habit[:2] == cued.habit.trigger[:2]
    )


def _explained(one: Found, ledger: LedgerView, surroundings: Surroundings) -> dict[float, float]:
    """Return the presses that a habit accounts for, each with its minutes from the firing."""
    habit = one.habit
    times = [press.ts for press in ledger.presses[habit.entity_id] if press.state == habit.state]
    moments = [occasion.ts for occasion in one.occasions]
    before, after = window(habit) if habit.is_cued else (habit.reach * MINUTE,) * 2
    if habit.shape is Shape.INTERVAL:
        # A press that comes just before the end of the wait leaves no firing, and is still its own.
        moments = [ts + habit.offset for ts in surroundings.cues.get(habit.trigger[:2], ())]
    explained = {}
    for moment in moments:
        near = times[bisect_left(times, moment - before) : bisect_left(times, moment + after)]
        if near:
            _, ts = min((abs(ts - moment), ts) for ts in near)
            explained[ts] = (ts - moment) / MINUTE
    return explained
