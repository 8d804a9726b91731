"""Keeps what comes and goes from being pushed at each turn."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from ...checks import catalogue
from ...const import HOUR, MINUTE
from ..finding import Finding
from ..store import FindingStore
from .store import hit_keys

# What was pushed, cleared by itself and came back is not pushed again before this.
REPEAT_SECONDS: Final = 6 * HOUR
# After this many pushes in an hour about things that then cleared, a check's news has to stand.
FLEETING_PUSHES: Final = 2
STAND_SECONDS: Final = 15 * MINUTE


class _Push(NamedTuple):
    at: float
    check: str
    keys: frozenset[str]


class Repeats:
    """Remembers the latest pushes."""

    def __init__(self, findings: FindingStore) -> None:
        self._findings = findings
        self._pushes: list[_Push] = []

    def note(self, rows: Sequence[Finding], now: float) -> None:
        """Record a push, unless each turn of what it is about is news."""
        recurring = {check.id for check in catalogue.CATALOGUE if check.recurs or check.urgent}
        for check in {row.check for row in rows} - recurring:
            self._pushes.append(_Push(now, check, hit_keys(*(r for r in rows if r.check == check))))

    def follow(self, now: float) -> None:
        """Forget what is old, and what has been answered: its return is news."""
        answered = {f"{item.check} {item.subject}" for item in self._findings.data.settled}
        self._pushes = [
            push._replace(keys=push.keys - answered)
            for push in self._pushes
            if 0 <= now - push.at < REPEAT_SECONDS and push.keys - answered
        ]

    def held_until(self, row: Finding, waiting: frozenset[str]) -> float:
        """Return the earliest that a row's waiting members may be pushed."""
        pushes = [push for push in self._pushes if push.check == row.check]
        if not pushes:
            return 0
        told = {key: push.at + REPEAT_SECONDS for push in pushes for key in push.keys}
        standing = hit_keys(*self._findings.of(row.check)) - waiting
        fleeting = sum(row.first_seen - p.at < HOUR and p.keys.isdisjoint(standing) for p in pushes)
        stood = row.first_seen + STAND_SECONDS if fleeting >= FLEETING_PUSHES else 0
        return max(stood, min((told.get(key, 0) for key in hit_keys(row) & waiting), default=0))
