"""What a kind of condition has to say for itself."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final

from ....base.message import Message
from ..past import Past
from ..routine import Term
from ..subject import Subject
from ..words import Entities

# The level of a moment at which it could not be read. No condition holds then.
UNREAD: Final = -1


@dataclass(frozen=True, kw_only=True)
class Condition:
    """A condition reads a small whole number at each moment, and holds at some of those levels."""

    kind: str
    # The presses that it must be worth, since each is one more thing to read and to go wrong.
    cost: float
    # What it could read for a subject, as terms with no numbers yet.
    sources: Callable[[Subject], Iterable[Term]]
    read: Callable[[Term, Past, Sequence[float]], list[int]]
    # The numbers that do best, given what the firings at each level gain or lose.
    fit: Callable[[Term, Past, Mapping[int, float]], tuple[int, ...] | None]
    holds: Callable[[Term, int], bool]
    config: Callable[[Term], dict[str, Any]]
    # Words that follow the trigger's, as in "on weekdays".
    words: Callable[[Term, Entities], Message]
    # How much of a free choice it is, which may have fitted the past by luck.
    freedom: float = 1
    # Two conditions on one matter would only confuse.
    topic: str = ""


def best_ceiling(gains: Mapping[int, float], numbers: Sequence[int]) -> tuple[int] | None:
    """Return the number of the level up to which firings gain most: of equals, the middle one."""
    totals = {
        number: sum(gain for level, gain in gains.items() if UNREAD < level <= ceiling)
        for ceiling, number in enumerate(numbers)
    }
    best = max(totals.values())
    equal = [number for number, total in totals.items() if total == best]
    return (equal[(len(equal) - 1) // 2],) if best > 0 else None
