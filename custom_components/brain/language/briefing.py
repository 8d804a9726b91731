"""What the analyst is told. It is already in words, so a prompt can be rebuilt without Core."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ..base.severity import Severity
from ..checks.progress import Readiness
from ..findings.finding import Ending


@dataclass(frozen=True, slots=True, kw_only=True)
class KnownFinding:
    """A finding that is open, or one that has an ending."""

    check: str
    title: str
    entity_ids: tuple[str, ...] = ()
    # Its members' identities, which survive a rename.
    subjects: tuple[str, ...] = ()
    at: float
    severity: Severity | None = None
    ending: Ending | None = None
    # An open row's detail, or the note that came with the ending.
    detail: str | None = None


@dataclass(frozen=True, slots=True)
class AskedGuess:
    """A guess that has been put to the owner."""

    question: str
    answer: bool | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Measure:
    """How far a measure has got, and its figures by entity."""

    label: str
    state: Readiness
    detail: str
    figures: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class Briefing:
    """All that the analyst's prompt is built from. Each list has what matters most first."""

    now: float
    time_zone: str
    language: str = "en"
    question: str | None = None
    areas: tuple[str, ...] = ()
    # How many entities each domain has.
    # In a capture, the count of a domain named like a credential is redacted.
    domains: Mapping[str, int | str] = field(default_factory=dict)
    open: tuple[KnownFinding, ...] = ()
    settled: tuple[KnownFinding, ...] = ()
    guesses: tuple[AskedGuess, ...] = ()
    memory: tuple[str, ...] = ()
    measures: tuple[Measure, ...] = ()
    # What could not be looked at, with why.
    blind: Mapping[str, str] = field(default_factory=dict)
    # How many items were cut from each part, so that a cut list never passes for a whole one.
    omitted: Mapping[str, int] = field(default_factory=dict)
