"""The house's rooms and how they warm and cool. Temperatures are in °C, rates per hour."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final, Self

from ...house.snapshot import Section

# Values by the hour, counted from the epoch.
type Hours = Mapping[int, float]
# A reading every `CURVE_STEP_SECONDS`, of which the last is now. None is a gap.
type Curve = tuple[float | None, ...]

CURVE_STEP_SECONDS: Final = 300
CURVE_STEPS: Final = 48


@dataclass(frozen=True, slots=True, kw_only=True)
class Room:
    """A room, known by the sensor or the thermostat that gives its temperature."""

    entity_id: str
    name: str
    # The unit in which the user sees it.
    unit: str
    thermostat: str | None = None
    is_bathroom: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Survey:
    """The rooms, and the sensor or weather entity that stands for outdoors."""

    rooms: tuple[Room, ...] = ()
    outdoor: str | None = None
    # The unit of every thermostat, whose state names none.
    unit: str = "°C"


@dataclass(frozen=True, slots=True)
class PackedHours:
    """Hourly values as one line of text, a quarter of the size of a stored list."""

    first: int = 0
    text: str = ""

    @classmethod
    def of(cls, hours: Hours) -> Self:
        """Pack some hours."""
        if not hours:
            return cls()
        span = range(min(hours), max(hours) + 1)
        return cls(span[0], ",".join(f"{round(hours[h], 2):g}" if h in hours else "" for h in span))

    def hours(self) -> dict[int, float]:
        """Unpack the hours."""
        return {h: float(word) for h, word in enumerate(self.text.split(","), self.first) if word}


@dataclass(frozen=True, slots=True, kw_only=True)
class RoomModel:
    """What a room usually does, and its constants in dT/dt = gain - loss * (T - T_out)."""

    # By local hour from midnight: its median, and what it is at or above on 19 days in 20.
    usual: tuple[float, ...]
    floor: tuple[float, ...]
    # What it gets down to on its colder days.
    low: float
    # Its median lead over outdoors.
    lead: float | None = None
    loss: float | None = None
    gain: float | None = None
    # Where a setback catches the fall too soon to fit `loss`, what that is at the least.
    least_loss: float = 0
    nights: int = 0
    # The night that is nearest to `loss`, indoors and out.
    night: PackedHours = field(default_factory=PackedHours)
    night_outdoors: PackedHours = field(default_factory=PackedHours)


@dataclass(frozen=True, slots=True, kw_only=True)
class Thermal:
    """Each room's model, and the hours that the recorder does not keep for long."""

    survey: Survey = field(default_factory=Survey)
    # The first hour that has not been read, and the first that any room has a value for.
    until: int = 0
    since: int | None = None
    models: Mapping[str, RoomModel] = field(default_factory=dict)
    # By entity: what has no statistics, and what a thermostat is judged against.
    temperatures: Mapping[str, PackedHours] = field(default_factory=dict)
    # By thermostat: what it was set to heat to, and the share of each hour in which it heated.
    targets: Mapping[str, PackedHours] = field(default_factory=dict)
    heating: Mapping[str, PackedHours] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class TemperatureDrop:
    """A fall that was reported. It is kept until it is over, so that its row does not flap."""

    noticed: float
    # When the fall began, and from what.
    began: float
    start: float
    # The room and outdoors when it was noticed.
    reading: float
    outdoor: float | None
    # The share of its lead over outdoors that the model takes from it in an hour.
    loss: float | None
    # When it will be at the freezing limit.
    reaches: float | None = None
    ended: float | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class TemperatureDrops:
    """The open and the lately ended falls, by room."""

    windows: Mapping[str, TemperatureDrop] = field(default_factory=dict)
    freezes: Mapping[str, TemperatureDrop] = field(default_factory=dict)


ROOMS: Final = Section[Survey]("rooms", Survey)
THERMAL: Final = Section[Thermal]("thermal", Thermal)
# The last hours of those rooms that are colder than usual.
ROOM_CURVES: Final = Section[Mapping[str, Curve]]("room_traces", Mapping[str, Curve])
TEMPERATURE_DROPS: Final = Section[TemperatureDrops]("chills", TemperatureDrops)
