"""Reads the household's rhythm, and how often its doors stand open."""

from collections.abc import Iterator
from typing import Any, Final

from ...const import DAY, HOUR
from ...measures import rhythm
from ...model.change import Change
from ...model.ledger import Reading
from ...model.message import Message
from ...model.sections.rhythm import RHYTHM, Rhythm
from ...model.span import Span
from .reader import Look, Reader

# Each update walks weeks of the ledger, and rewrites the store.
REFRESH_SECONDS: Final = 3 * HOUR


async def _rhythm(look: Look[Rhythm]) -> Rhythm:
    now, zone = look.snapshot.now, look.snapshot.zone
    if look.previous and 0 <= now - look.previous.measured < REFRESH_SECONDS:
        return look.previous

    def measure(changes: Iterator[Change], reading: Reading) -> Rhythm:
        return rhythm.measure((c.ts for c in changes if reading.is_press(c)), zone, now)

    return await look.ledger.async_measure(measure, Span(now - (rhythm.WINDOW_DAYS + 2) * DAY, now))


READERS: Final[tuple[Reader[Any], ...]] = (
    Reader(
        section=RHYTHM,
        read=_rhythm,
        kept=True,
        label=Message("rhythm_label"),
        progress=rhythm.progress,
    ),
)
