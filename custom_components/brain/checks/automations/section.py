"""How automations and scripts have fared over time."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Final, NamedTuple

from ...history.change import Cause, Change
from ...history.ledger import PressFilter
from ...history.overrides import OVERRIDE_SECONDS
from ...house.snapshot import Section


@dataclass(frozen=True, slots=True, kw_only=True)
class OnOffPeriod:
    """For how long an automation has been on, or off."""

    state: str
    # Exact for one that is off or has never run. For the others, no earlier than the truth.
    since: float
    # The `last_changed` up to which that is known.
    changed: float
    # The fingerprint of what it does, and when brAIn saw that change.
    body: str
    edited: float = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Failure:
    """A run that ended in an error, with no good run after it."""

    at: float
    error: str
    body: str
    # The id of Core's own repair for it.
    issue: str | None = None


class Reversal(NamedTuple):
    """One automation put back what another had just done."""

    ts: float
    entity_id: str
    by: str
    of: str
    after_seconds: float


class AttributeSearch(NamedTuple):
    """Whether an entity has been seen with an attribute, and how far the search has come."""

    seen: bool
    until: float


# By the automation's `subject`.
ON_OFF_PERIODS: Final = Section[Mapping[str, OnOffPeriod]](
    "automation_spells", Mapping[str, OnOffPeriod]
)
# By entity id.
FAILURES: Final = Section[Mapping[str, Failure]]("failures", Mapping[str, Failure])
# Those of the last day, oldest first.
REVERSALS: Final = Section[tuple[Reversal, ...]]("undoings", tuple[Reversal, ...])
type AttributeSearches = Mapping[str, Mapping[str, AttributeSearch]]
# By entity id and attribute, for the attributes that a trigger or a condition tests.
ATTRIBUTE_SEARCHES: Final = Section[AttributeSearches]("attribute_sightings", AttributeSearches)


def reversals(changes: Iterable[Change], _press_filter: PressFilter) -> tuple[Reversal, ...]:
    """Return the reversals, oldest first. Only an entity's next change can undo one."""
    found = []
    latest: dict[str, Change] = {}
    for change in changes:
        before = latest.get(change.entity_id)
        latest[change.entity_id] = change
        if before is None or change.echo or before.by == change.by or before.state == change.state:
            continue
        gap = change.ts - before.ts
        if gap <= OVERRIDE_SECONDS and _is_automated(before) and _is_automated(change):
            found.append(Reversal(change.ts, change.entity_id, change.by, before.by, gap))
    return tuple(found)


def _is_automated(change: Change) -> bool:
    return change.cause in (Cause.AUTOMATION, Cause.BRAIN)
