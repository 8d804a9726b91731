"""What each sensor usually reads. Values are in °C, hPa, W and the like, whatever is shown."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Final, Self

from ...house.snapshot import Section

type Values = tuple[float | None, ...]

_GAP: Final = "_"


class Gauge(StrEnum):
    """A kind of sensor, whose members share their floors and may move together."""

    ROOM = "room"
    # Only there to explain the others.
    OUTDOOR = "outdoor"
    COLD_STORE = "cold_store"
    PLANT = "plant"
    HUMIDITY = "humidity"
    CARBON_DIOXIDE = "carbon_dioxide"
    PRESSURE = "pressure"
    TYRE = "tyre"
    POWER = "power"
    CURRENT = "current"
    VOLTAGE = "voltage"


@dataclass(frozen=True, slots=True, kw_only=True)
class Baseline:
    """One sensor's past. Its lists are packed, as the store gives each list item a line."""

    gauge: Gauge
    # Its level on each of the days before `Baselines.until`, oldest first.
    levels: str = ""
    # For each hour of the house's day. Empty until there is enough to go on.
    medians: str = ""
    spreads: str = ""

    @property
    def days_seen(self) -> int:
        """Return how many days have a level."""
        return len(self.levels.split()) - self.levels.count(_GAP)

    @property
    def has_whole_band(self) -> bool:
        """Tell whether every hour of the day has a median."""
        return bool(self.medians) and _GAP not in self.medians

    def extended(self, levels: Values, days: int) -> Self:
        """Return it with the levels of the days that followed, cut to the latest so many."""
        words = f"{self.levels} {pack(levels)}".split()
        return replace(self, levels=" ".join(words[-days:]))


@dataclass(frozen=True, slots=True, kw_only=True)
class Baselines:
    """Every measured sensor's past, up to a midnight in UTC."""

    until: float = 0
    sensors: Mapping[str, Baseline] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class Departures:
    """Where the sensors stand against their baselines, up to a whole hour."""

    until: float = 0
    # How far each sensor's latest hours are from their medians.
    shifts: Mapping[str, float] = field(default_factory=dict)
    # The hourly means before `until`, oldest first, of the few that deserve a closer look.
    hours: Mapping[str, Values] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Drift:
    """A line through the levels of the latest days. Day -1 is the last whole one."""

    days: int
    per_day: float
    at_zero: float

    @property
    def change(self) -> float:
        """Return how far it moved in all."""
        return self.per_day * self.days

    def at(self, day: float) -> float:
        """Return the line's value in the middle of a day."""
        return self.at_zero + self.per_day * day


@dataclass(frozen=True, slots=True, kw_only=True)
class SeenDrift:
    """A drift as it was last seen."""

    line: Drift
    # The midnight that ends the line's day -1.
    until: float


type Drifts = Mapping[str, SeenDrift]


def pack(values: Iterable[float | None]) -> str:
    """Return values as one short text."""
    return " ".join([_GAP if value is None else f"{round(value, 2):.5g}" for value in values])


def unpack(text: str) -> Values:
    """Return the values in a packed text."""
    if _GAP not in text:
        return tuple(map(float, text.split()))
    return tuple(None if word == _GAP else float(word) for word in text.split())


BASELINES: Final = Section[Baselines]("baselines", Baselines)
DEPARTURES: Final = Section[Departures]("departures", Departures)
DRIFTS: Final = Section[Drifts]("drifts", Mapping[str, SeenDrift])
