"""How much of each hour the ways into the house stand open."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from ...house.snapshot import Section

NO_HOURS: Final = (0,) * 24


@dataclass(frozen=True, slots=True, kw_only=True)
class Tally:
    """Seconds in each hour of the wall clock, with older days counting for less."""

    until: float = 0
    seen: tuple[int, ...] = NO_HOURS
    open: tuple[int, ...] = NO_HOURS


# By subject, for those that the recorder keeps.
CLOSURES: Final = Section[Mapping[str, Tally]]("closures", Mapping[str, Tally])
# The entities that have lately gone away, and were open when last heard from.
LOST_OPEN: Final = Section[frozenset[str]]("lost_open", frozenset[str])
