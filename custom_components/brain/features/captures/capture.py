"""One run of the analyst as a file. An exported capture is a corpus entry as it is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Final, Self

from ...base import codec
from ...base.severity import Severity
from ...base.store.migration import require_readable
from ...findings.finding import Ending
from ...house.inventory import ENTITIES, PLACES
from ...house.snapshot import Snapshot
from ...language.briefing import Briefing
from ...language.run import Lookup, Window

VERSION: Final = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class SentPrompt:
    """The prompt as that release built it. A replay builds its own from the briefing."""

    system: str
    prompt: str


@dataclass(frozen=True, slots=True, kw_only=True)
class FiledFinding:
    """A finding that the run put on the list."""

    id: str
    title: str
    severity: Severity
    # The first is the one that has the problem.
    entity_ids: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Label:
    """The ending that a person gave one of the run's findings."""

    finding_id: str
    ending: Ending
    at: float
    # As in the finding.
    entity_ids: tuple[str, ...]
    note: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class FiledGuess:
    """A question that the run put on the list, with its answer once there is one."""

    id: str
    question: str
    entity_ids: tuple[str, ...] = ()
    answer: bool | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Capture:
    """What was sent, what came back and what it cost. Entities go by their entity ids alone."""

    version: int = VERSION
    # For a contributor to fill in: what the entry is, and what it is meant to catch.
    title: str = ""
    note: str = ""
    run_id: str
    at: float
    model: str
    # None when the provider does not say.
    tokens: int | None = None
    # Why there is no answer.
    failure: str | None = None
    # How many `entities`, `history` windows and `lookups` were cut to keep the file small.
    omitted: Mapping[str, int] = field(default_factory=dict)
    findings: tuple[FiledFinding, ...] = ()
    labels: tuple[Label, ...] = ()
    guesses: tuple[FiledGuess, ...] = ()
    answer: Mapping[str, Any] | None = None
    sent: SentPrompt
    briefing: Briefing
    lookups: tuple[Lookup, ...] = ()
    # By entity id, the longest window that the run looked up.
    history: Mapping[str, Window] = field(default_factory=dict)
    # An encoded snapshot, of what the tools may show. `house` decodes it.
    snapshot: Mapping[str, Any]

    def house(self) -> Snapshot:
        """Return the snapshot for the tools to answer from."""
        return Snapshot.decode(self.snapshot, (ENTITIES, PLACES))

    @classmethod
    def decode(cls, data: Mapping[str, Any]) -> Self:
        """Rebuild a capture from a file's JSON."""
        require_readable(data["version"], VERSION)
        capture: Self = codec.decode(cls, data)
        return capture
