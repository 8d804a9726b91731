"""Decides which targets a pass searches again, so that its cost follows what is new."""

from collections.abc import Hashable, Mapping
from typing import Final, NamedTuple

from ...base.span import Span
from ...const import DAY, HOUR
from .floors import LAST_SEEN_DAYS
from .learner import Learnt
from .subject import within

# A target is searched at once when its presses have grown by this share.
MUCH_MORE: Final = 0.25
# Or by one, while it has so few that each may complete a habit, and a search costs little.
FEW: Final = 40
# The others that have something new take turns, so that each is searched in about this time.
ROUND_SECONDS: Final = 6 * DAY
_SMALLEST_ROUND: Final = 6
# So many of those that have a routine take turns too, and none of them is left past a round.
LEADING: Final = 5
OVERDUE_SECONDS: Final = ROUND_SECONDS + DAY / 2
# The presses of so long before a search show whether its past has been rewritten since.
_CHECKED: Final = 30 * DAY


class Searched(NamedTuple):
    """A search, and what it went by."""

    learnt: Learnt
    at: float
    # All but the presses: its twins, its sensors, its other routines.
    setting: Hashable
    recent_presses: int

    @classmethod
    def of(cls, learnt: Learnt, setting: Hashable, presses: list[float], now: float) -> Searched:
        """Remember a search."""
        return cls(learnt, now, setting, len(within(presses, Span(now - _CHECKED, now + 1))))


class Schedule:
    """Remembers each target's latest search."""

    def __init__(self, head_start: float = 0) -> None:
        """With half a turn's `head_start`, its turns fall between those of another."""
        self.searched: dict[str, Searched] = {}
        self._turns, self._asked = head_start, 0.0

    def due(self, targets: Mapping[str, tuple[Hashable, list[float]]], now: float) -> set[str]:
        """Return the targets to search, given each one's setting and presses."""
        self.searched = {name: own for name, own in self.searched.items() if name in targets}
        urgent = {n for n, own in targets.items() if _is_urgent(self.searched.get(n), *own, now)}
        leading = self._leading()
        urgent |= self.overdue(now)
        taking_turns = leading | {n for n, own in self.searched.items() if not own.learnt.found}
        waiting = sorted(
            (at, name)
            for name in taking_turns - urgent
            if (at := self.searched[name].at) < now
            if name in leading or targets[name][1][-1:] > [at]
        )
        passed = max(0, now - self._asked) if self.searched else 0
        turns = self._turns + max(_SMALLEST_ROUND, len(taking_turns)) * passed / ROUND_SECONDS
        # Turns that nothing waited for are not saved up, or they would all be spent in one pass.
        self._turns, self._asked = turns % 1, now
        return urgent | {name for _, name in waiting[: int(turns)]}

    def overdue(self, now: float) -> set[str]:
        """Return the targets whose routines are near the list, and were found too long ago."""
        return {name for name in self._leading() if now - self.searched[name].at > OVERDUE_SECONDS}

    def _leading(self) -> set[str]:
        """Return those with the strongest routines. One far down the queue can wait."""
        found = ((name, own.learnt.found) for name, own in self.searched.items())
        ranked = sorted((-own[0].strength, name) for name, own in found if own)
        return {name for _, name in ranked[:LEADING]}


def _is_urgent(known: Searched | None, setting: Hashable, presses: list[float], now: float) -> bool:
    if known is None or known.setting != setting or now < known.at:
        return True
    # A search just after a press could not yet judge the firing that the press belongs to.
    was_early = now > known.at and within(presses, Span(known.at - HOUR, known.at + 1))
    if was_early and len(presses) <= FEW:
        return True
    new = len(within(presses, Span(known.at + 1, now + 1)))
    # The past itself changes with the options, and when the recorder fills a gap.
    before = len(within(presses, Span(known.at - _CHECKED, known.at + 1)))
    changed = new + abs(before - known.recent_presses)
    if changed > (0 if len(presses) <= FEW else MUCH_MORE * len(presses)):
        return True
    lapses = max(presses, default=0) + LAST_SEEN_DAYS * DAY
    return bool(known.learnt.found) and known.at <= lapses < now
