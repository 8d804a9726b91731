"""Entities' recorded history, in columns so that a chatty sensor stays small."""

from array import array
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from ..base.occurrence import Occurrence
from ..base.span import Span

REMOVED: Final = ""
# The state of a row that stands for itself and those after it, which were not read.
UNREAD: Final = "\0"
# Among a timeline's unrecorded attributes: any attribute that a row lacks may have been left out.
ANY_ATTRIBUTE: Final = "*"
# In place of a row's last change, when the recorder gave the state but not its age.
UNDATED: Final = -1.0


@dataclass(frozen=True, slots=True, kw_only=True)
class Timeline:
    """One entity's rows, oldest first. The first may precede the window that was read."""

    entity_id: str
    updated: array[float] = field(default_factory=lambda: array("d"))
    changed: array[float] = field(default_factory=lambda: array("d"))
    # The order in which the recorder wrote rows, across entities; 0 where that is not known.
    written: array[int] = field(default_factory=lambda: array("q"))
    states: list[str] = field(default_factory=list)
    # Each row's attributes as JSON, or None when they were not read.
    attributes: list[str] | None = None
    unrecorded: frozenset[str] = frozenset()
    # Whether the entity may have had a state before its first row, which a purge has since taken.
    purged: bool = False
    # Whether only the rows in force at some moments were read, so that others are `UNREAD`.
    sampled: bool = False


class EventLog(NamedTuple):
    """The recorded events of one type, oldest first."""

    rows: tuple[Occurrence, ...] = ()
    # Whether the recorder may have dropped some for being about an entity that it excludes.
    filtered: bool = False


@dataclass(frozen=True, slots=True)
class Needs:
    """The history that a replay has asked for."""

    entities: frozenset[str] = frozenset()
    attributes_of: frozenset[str] = frozenset()
    domains: frozenset[str] = frozenset()
    event_types: frozenset[str] = frozenset()
    # Entities whose events must have been recorded.
    subjects: frozenset[str] = frozenset()
    # Those of the entities that will be looked at only when one of the others changes.
    sampled: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True, kw_only=True)
class History:
    """All that a replay knows of the past."""

    # When the house was running, and where the search for such spans began.
    spans: tuple[Span, ...]
    since: float
    # The moments at which Core finished starting.
    starts: tuple[float, ...] = ()
    timelines: Mapping[str, Timeline] = field(default_factory=dict)
    # The members of each domain that was read whole.
    domains: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    events: Mapping[str, EventLog] = field(default_factory=dict)
    # Entities whose events the recorder is known to keep.
    subjects: frozenset[str] = frozenset()
    # Roughly the bytes that the timelines hold.
    size: int = 0
