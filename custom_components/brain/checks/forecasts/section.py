"""Daily levels of what runs out: batteries and the disk."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, NamedTuple

from ...house.snapshot import Section


class Point(NamedTuple):
    """How much was left at a moment."""

    ts: float
    level: float


@dataclass(frozen=True, slots=True, kw_only=True)
class BatteryLevels:
    """A battery's median percentage on each day before `until`, oldest first."""

    until: float = 0
    points: tuple[Point, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class FreeSpace:
    """A disk's size, and its free space once a day, in bytes."""

    total: float
    points: tuple[Point, ...] = ()
    # The only sample so far is the first of another disk.
    replaced: bool = False


# By subject.
BATTERIES: Final = Section[Mapping[str, BatteryLevels]]("batteries", Mapping[str, BatteryLevels])
FREE_SPACE: Final = Section[FreeSpace]("free_space", FreeSpace)
