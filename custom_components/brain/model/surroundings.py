"""What went on around the presses: the sun, who was home, and what might have prompted them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from .habit import Shape
from .span import Span


@dataclass(frozen=True, slots=True, kw_only=True)
class Surroundings:
    """Whatever is absent here was not recorded, and no habit is measured against it."""

    # For sunrise and sunset: the moment on each day that has one, by the day's ordinal.
    sun: Mapping[Shape, Mapping[int, float]] = field(default_factory=dict)
    # When each entity reached each state, oldest first, whatever the cause: doors and the like,
    # people (`home`), and the ledger's own entities.
    cues: Mapping[tuple[str, str], Sequence[float]] = field(default_factory=dict)
    # When the cues that are not the ledger's could be seen.
    cues_seen: tuple[Span, ...] = ()
    # When someone was home, and when it is known that nobody was.
    home: tuple[Span, ...] = ()
    away: tuple[Span, ...] = ()
