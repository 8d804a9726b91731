"""Sets this process's wall clock to where the generated history ends. It still runs on."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, tzinfo
import time

_real = time.time
_offset = 0.0


def install() -> None:
    """Replace the clock. Core binds these names as it is imported, so this comes first."""
    time.time = lambda: _real() + _offset
    from homeassistant import util  # noqa: PLC0415
    from homeassistant.util import dt  # noqa: PLC0415

    def now(time_zone: tzinfo | None = None) -> datetime:
        return datetime.fromtimestamp(time.time(), time_zone or dt.get_default_time_zone())

    vars(dt).update(now=now, utcnow=lambda: now(UTC))
    vars(util).update(utcnow=dt.utcnow)


def move_to(moment: float) -> None:
    """Set the clock."""
    global _offset  # noqa: PLW0603
    _offset = moment - _real()


@contextmanager
def real() -> Iterator[None]:
    """Put the real clock back for a while, where the cost of reading it would show."""
    time.time, moved = _real, time.time
    try:
        yield
    finally:
        time.time = moved
