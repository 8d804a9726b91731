"""Washers, dryers and dishwashers: what each has done, and whether it waits to be emptied."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Final, NamedTuple

from ...house.snapshot import Section


class ApplianceKind(StrEnum):
    """What a machine is called."""

    WASHER = "washer"
    DRYER = "dryer"
    DISHWASHER = "dishwasher"
    # Known only by being in the laundry.
    UNNAMED = "unnamed"


class Run(NamedTuple):
    """A stretch of work without a pause. A cycle is one or more of them."""

    start: float
    end: float
    watt_hours: float
    # The watts of its busiest minute.
    peak: int
    heating_minutes: int = 0
    motor_minutes: int = 0
    # Its end was not seen: the sensor went away, or only hourly figures were left.
    cut: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Load:
    """A cycle that has finished."""

    start: float
    end: float
    # Times and watts, from a little before it to a little after.
    points: tuple[tuple[float, float | None], ...]
    # It took the place of a load that was still listed, whose row has to go first.
    held_back: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Appliance:
    """What is known of the machine on one power sensor."""

    entity_id: str
    kind: ApplianceKind
    doors: tuple[str, ...] = ()
    # Its first reading, and the moment up to which readings have become `runs`.
    since: float | None = None
    read_until: float | None = None
    idle_watts: float = 0
    runs: tuple[Run, ...] = ()
    # It has worked since `read_until`, and if it stays quiet that is over at `ends_at`.
    busy: bool = False
    ends_at: float | None = None
    waiting: Load | None = None
    had_load: bool = False


# By the power sensor's subject.
APPLIANCES: Final = Section[Mapping[str, Appliance]]("appliances", Mapping[str, Appliance])
