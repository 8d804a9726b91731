"""A finding's evidence as a small chart. Times are Unix seconds; values are in `unit`."""

from dataclasses import dataclass
from enum import StrEnum

from ..base.message import Message


class Role(StrEnum):
    """What a line shows, which decides how it is drawn."""

    READING = "reading"
    # What the measure expected, or foresees.
    MODEL = "model"
    # A level that matters, such as a setpoint or empty.
    LIMIT = "limit"


@dataclass(frozen=True, slots=True, kw_only=True)
class Line:
    """A line through points, oldest first. A value of None is a gap."""

    role: Role
    label: Message
    points: tuple[tuple[float, float | None], ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Chart:
    """Lines, and perhaps a band behind them and a moment to point at."""

    # What it shows, in a sentence, for those who cannot see it.
    description: Message
    unit: str
    lines: tuple[Line, ...]
    # Each point is a time, a low and a high.
    band: tuple[tuple[float, float, float], ...] = ()
    band_label: Message | None = None
    moment: float | None = None
    moment_label: Message | None = None
