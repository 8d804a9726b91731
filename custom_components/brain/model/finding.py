"""Something wrong in the house: from a check's hit, to a row, to its ending."""

from dataclasses import dataclass
from enum import StrEnum
from hashlib import sha256
from typing import Final

from ..const import DAY
from .chart import Chart
from .message import Message

# What stands for the check on the analyst's rows.
ANALYST: Final = "analyst.finding"
# No check watches an analyst's row go, and the history shows the fault for a while after a fix.
ANALYST_FIX_SECONDS: Final = 7 * DAY


class Severity(StrEnum):
    """How much a finding matters, least first."""

    INFO = "info"
    WARNING = "warning"
    SERIOUS = "serious"
    CRITICAL = "critical"

    @property
    def rank(self) -> int:
        """Return a number that grows with the severity."""
        return _RANKS[self]


_RANKS: Final = {severity: rank for rank, severity in enumerate(Severity)}


class Ending(StrEnum):
    """What a person said of a finding."""

    FIXED = "fixed"
    WRONG = "wrong"


@dataclass(frozen=True, slots=True, kw_only=True)
class Group:
    """What several hits have in common, such as a dead device. They share one row."""

    key: str
    title: Message
    detail: Message
    link: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Hit:
    """One thing that a check saw. A number that changes belongs in the detail, not the title."""

    # Its identity within the check: a registry id where there is one, and never wording.
    subject: str
    # What it is called in a list of several.
    name: str
    title: Message
    detail: Message
    entity_ids: tuple[str, ...] = ()
    device_id: str | None = None
    # The page of Home Assistant on which to fix it.
    link: str | None = None
    group: Group | None = None
    # The domain and id of a repair in which Core would report the same thing.
    core_issue: tuple[str, str] | None = None
    chart: Chart | None = None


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

    @property
    def id(self) -> str:
        """Return an id that is the same whenever this row exists."""
        return sha256(f"{self.check} {self.key}".encode()).hexdigest()[:16]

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

    def has_lapsed(self, now: float) -> bool:
        """Tell whether it is a fix of an analyst's row that is too old to hold anything back."""
        fix = self.check == ANALYST and self.ending is Ending.FIXED
        return fix and now - self.at >= ANALYST_FIX_SECONDS
