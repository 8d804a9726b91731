"""Times as the public surface gives them: ISO 8601, with the house's offset."""

from collections.abc import Iterable
from datetime import datetime

from homeassistant.util import dt as dt_util

from .span import Span


def iso(ts: float) -> str:
    """Format a moment."""
    return datetime.fromtimestamp(ts, dt_util.get_default_time_zone()).isoformat()


def iso_or_none(ts: float | None) -> str | None:
    """Format a moment that may not have happened."""
    return None if ts is None else iso(ts)


def spans(stretches: Iterable[Span]) -> list[dict[str, str]]:
    """Format stretches of time."""
    return [{"start": iso(start), "end": iso(end)} for start, end in stretches]
