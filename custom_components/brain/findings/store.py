"""The open findings, their endings, the guesses, and how each check last ended."""

from dataclasses import dataclass, field, replace

from ..base.renaming import Rename
from ..base.store.file import ValueStore
from ..checks.trail import Trail
from .finding import Ending, Finding, Settled
from .guess import Guess


@dataclass(slots=True, kw_only=True)
class FindingsData:
    """What the file holds."""

    rows: dict[str, Finding] = field(default_factory=dict)
    settled: list[Settled] = field(default_factory=list)
    # Per check. Counted apart from `settled`, in which a fix lapses.
    endings: dict[str, dict[Ending, int]] = field(default_factory=dict)
    last_ran: dict[str, float] = field(default_factory=dict)
    guesses: list[Guess] = field(default_factory=list)
    # By check and subject.
    trails: dict[str, dict[str, Trail]] = field(default_factory=dict)


class FindingStore(ValueStore[FindingsData]):
    """Holds everything that is shown on the Findings tab."""

    name = "findings"
    kind = FindingsData

    def of(self, check_id: str) -> list[Finding]:
        """Return one check's rows."""
        return [row for row in self.data.rows.values() if row.check == check_id]

    def listed(self, now: float) -> list[Finding]:
        """Return the rows that are not snoozed, the most severe first and then the newest."""
        rows = (row for row in self.data.rows.values() if not row.is_snoozed(now))
        return sorted(rows, key=lambda row: (-row.severity.rank, -row.first_seen))

    def rename(self, rename: Rename) -> bool:
        """Give an entity its new id. A row's identity is a registry id, which stays."""
        data, before = self.data, replace(self.data)
        data.rows = {row.id: row for row in map(rename.applied, data.rows.values())}
        data.settled = [rename.applied(item) for item in data.settled]
        data.guesses = [replace(rename.applied(g), key=rename.within(g.key)) for g in data.guesses]
        data.trails = rename.applied(data.trails)
        return data != before

    def count(self, check_id: str, ending: Ending, step: int) -> None:
        """Move a check's scorecard."""
        counts = self.data.endings.setdefault(check_id, {})
        counts[ending] = max(0, counts.get(ending, 0) + step)
