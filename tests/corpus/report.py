"""How an entry scored, as lines for the log and as JSON for the report."""

from dataclasses import dataclass, field
from typing import Any

from custom_components.brain.base import codec
from custom_components.brain.findings.scoring import Marks


@dataclass(frozen=True)
class Result:
    """An entry has marks, or was skipped, or has only faults. A fault fails the command."""

    title: str
    marks: Marks[Any] | None = None
    skipped: str | None = None
    faults: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    # What only the report holds.
    details: dict[str, Any] = field(default_factory=dict)

    def __str__(self):
        if self.marks:
            outcome = (
                f"{len(self.marks.hits)} found, {len(self.marks.misses)} missed, "
                f"{len(self.marks.false_alarms)} false; "
                f"precision {self.marks.precision:.2f}, recall {self.marks.recall:.2f}"
            )
        else:
            outcome = f"skipped: {self.skipped}" if self.skipped else "not scored"
        return "\n  ".join((f"{self.title}: {outcome}", *self.faults, *self.remarks))

    def encode(self):
        encoded = codec.encode(self)
        details, scored = encoded.pop("details"), encoded.pop("marks")
        if self.marks:
            encoded |= scored | {"precision": self.marks.precision, "recall": self.marks.recall}
        return encoded | details
