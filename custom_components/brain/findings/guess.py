"""A yes-or-no question about something that brAIn may have wrong."""

from dataclasses import dataclass
from typing import Final

from ..base.message import Message
from ..const import DAY

MAX_OPEN: Final = 3
LAPSE_SECONDS: Final = 14 * DAY


@dataclass(frozen=True, slots=True, kw_only=True)
class Guess:
    """A question. Its key says what it asks, so that it is never asked twice."""

    id: str
    key: str
    question: Message
    asked: float
    entity_ids: tuple[str, ...] = ()
    answer: bool | None = None
    # The analyst's run that asked it.
    run_id: str | None = None
    # For one that stands while its reason does: when that was last found to hold.
    renewed: float | None = None

    @property
    def lapses(self) -> float:
        """Return when it leaves the list unanswered."""
        return (self.renewed or self.asked) + LAPSE_SECONDS

    def is_open(self, now: float) -> bool:
        """Tell whether it still waits for an answer."""
        return self.answer is None and now < self.lapses
