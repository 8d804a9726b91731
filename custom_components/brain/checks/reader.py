"""How a section of the snapshot is read."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from homeassistant.core import HomeAssistant

from ..base.message import Message
from ..base.options import Options
from ..history.presses import Presses
from ..house.snapshot import Section, Snapshot
from .progress import Progress


@dataclass(frozen=True, slots=True, kw_only=True)
class ReadContext[T]:
    """What a reader is given."""

    hass: HomeAssistant
    options: Options
    ledger: Presses
    # Holds the time, and the sections that the reader needs.
    snapshot: Snapshot
    # For a stored section: what the reader returned last time, even before a restart.
    previous: T | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Reader[T]:
    """Reads one section, or raises `UnreadableError` with the reason."""

    section: Section[T]
    read: Callable[[ReadContext[T]], Awaitable[T]]
    needs: tuple[Section[Any], ...] = ()
    # brAIn stores it, because Core forgets it at a restart or a purge.
    stored: bool = False
    # It is neither stamped nor aged, so it is read on a clock in doubt although it is stored.
    timeless: bool = False
    # It is held against the time, so it is not read on a clock in doubt even if it is not stored.
    dated: bool = False
    # For a measure that Diagnostics lists: its name, and how far it has got.
    label: Message | None = None
    progress: Callable[[T, Snapshot], Progress] | None = None
