"""An event that the recorder holds."""

from typing import NamedTuple


class Occurrence(NamedTuple):
    """One recorded event."""

    at: float
    # As JSON, or None for an event without data.
    data: str | None
    context_id: str | None
    user_id: str | None
    parent_id: str | None
    remote: bool
