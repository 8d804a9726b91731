"""Something wrong in the house: from a check's hit, to a row, to its ending."""

from dataclasses import dataclass
from enum import StrEnum
from hashlib import sha256
from typing import Final

from ..base.message import Message
from ..base.severity import Severity
from ..checks.hit import Hit
from ..const import DAY

# What stands for the check on the analyst's rows.
ANALYST: Final = "analyst.finding"
# No check watches an analyst's row go, and the history shows the fault for a while after a fix.
ANALYST_FIX_SECONDS: Final = 7 * DAY
# How long a check may go on seeing a fault that is said to be fixed.
FIX_SECONDS: Final = DAY


def row_id(check: str, key: str) -> str:
    """Return the id of a check's row."""
    return sha256(f"{check} {key}".encode()).hexdigest()[:16]


class Ending(StrEnum):
    """What a person said of a finding."""

    FIXED = "fixed"
    WRONG = "wrong"


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    """A row on the list: one hit, a group of them, or a check's summary."""

    check: str
    key: str
    severity: Severity
    # It matters now, so its notification passes quiet hours.
    urgent: bool = False
    title: Message
    detail: Message
    link: str | None = None
    members: tuple[Hit, ...]
    first_seen: float
    snoozed_until: float | None = None
    # The analyst's run that raised it. A check's row has none.
    run_id: str | None = None
    # The revisions since which it has only lost members. An answer to one still covers it.
    shrunk_from: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        """Return an id that is the same whenever this row exists."""
        return row_id(self.check, self.key)

    @property
    def revision(self) -> str:
        """Return a digest of its members, which binds an answer to the row that was shown."""
        return row_id(self.check, " ".join(sorted(hit.subject for hit in self.members)))

    @property
    def family(self) -> str:
        """Return the first half of the check's id."""
        return self.check.partition(".")[0]

    @property
    def subjects(self) -> tuple[str, ...]:
        """Return the entities that it is about, or the subjects of members that have none."""
        named = (name for hit in self.members for name in hit.entity_ids or (hit.subject,))
        return tuple(dict.fromkeys(named))

    def is_snoozed(self, now: float) -> bool:
        """Tell whether it is off the list for the moment."""
        return self.snoozed_until is not None and now < self.snoozed_until


@dataclass(frozen=True, slots=True, kw_only=True)
class Settled:
    """An ending, for one member of a row."""

    check: str
    subject: str
    ending: Ending
    at: float
    title: Message
    entity_ids: tuple[str, ...] = ()
    note: str | None = None
    run_id: str | None = None
    # Shared by the members that were answered together.
    ending_id: str | None = None
    memory_line: str | None = None
    # The hit's, when it was answered.
    happened: float | None = None
    depth: float | None = None

    def is_disproved(self, hit: Hit, now: float) -> bool:
        """Tell whether a hit that is still seen shows that a fix did not work."""
        if hit.happened is not None:
            return hit.happened > (self.at if self.happened is None else self.happened)
        is_worse = hit.depth is not None and self.depth is not None and hit.depth >= self.depth + 1
        return is_worse or now - self.at >= FIX_SECONDS

    def is_with(self, other: Settled) -> bool:
        """Tell whether one answer settled both."""
        return all(
            getattr(self, name) == getattr(other, name)
            for name in ("check", "ending_id", "ending", "at", "note")
        )

    def has_lapsed(self, now: float) -> bool:
        """Tell whether it is a fix of an analyst's row that is too old to hold anything back."""
        fix = self.check == ANALYST and self.ending is Ending.FIXED
        return fix and now - self.at >= ANALYST_FIX_SECONDS
