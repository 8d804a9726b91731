"""The run journal, and the tokens spent today."""

from dataclasses import dataclass, field
from typing import Final

from homeassistant.util import dt as dt_util

from ..base.store.file import ValueStore
from .run import Run

MAX_RUNS: Final = 50


@dataclass(slots=True, kw_only=True)
class RunsData:
    """What the file holds. The day's tokens are kept apart, since the journal drops old runs."""

    runs: list[Run] = field(default_factory=list)
    day: str = ""
    tokens: int = 0


class RunStore(ValueStore[RunsData]):
    """Holds the journal, oldest first."""

    name = "runs"
    kind = RunsData

    def tokens_today(self) -> int:
        """Return what has been spent since midnight."""
        return self.data.tokens if self.data.day == dt_util.now().date().isoformat() else 0

    async def async_spend(self, tokens: int) -> None:
        """Add to today's tokens."""
        self.data.tokens = self.tokens_today() + tokens
        self.data.day = dt_util.now().date().isoformat()
        await self.async_save()

    async def async_add(self, run: Run) -> None:
        """Add a run that has ended."""
        self.data.runs = [*self.data.runs, run][-MAX_RUNS:]
        await self.async_save()
