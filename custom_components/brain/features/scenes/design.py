"""Four moods for a room: the lights that it has, and what each does in each mood."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Final, NamedTuple, Self

from ...base.message import Message

type Rgb = tuple[int, int, int]


class Mood(NamedTuple):
    """The light that is wanted at a time of day."""

    name: str
    label: Message
    icon: str
    kelvin: int
    brightness_pct: int


MORNING: Final = Mood("morning", Message("scenes_morning"), "mdi:weather-sunset-up", 5000, 80)
DAYTIME: Final = Mood("day", Message("scenes_day"), "mdi:white-balance-sunny", 4000, 100)
EVENING: Final = Mood("evening", Message("scenes_evening"), "mdi:weather-sunset-down", 2400, 45)
NIGHT: Final = Mood("night", Message("scenes_night"), "mdi:weather-night", 2000, 10)
MOODS: Final = (MORNING, DAYTIME, EVENING, NIGHT)


class LightColor(NamedTuple):
    """The nearest that a bulb gets to a colour temperature."""

    # What a scene must hold to ask for it.
    attributes: Mapping[str, Any]
    rgb: Rgb
    # None for a bulb that mixes it as a colour.
    kelvin: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Skipped:
    """A light that the scenes leave alone, and why."""

    entity_id: str
    name: str
    reason: Message


@dataclass(frozen=True, slots=True, kw_only=True)
class Lamp:
    """A light that written scenes set, as their schedule sees it."""

    entity_id: str
    name: str
    lights_the_room: bool
    is_provided: bool
    off_at_night: bool
    # The brightness that Night gives it, out of 255.
    night_level: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Swatch:
    """What one light does in one mood. What it cannot be told is None."""

    on: bool
    rgb: Rgb | None = None
    kelvin: int | None = None
    brightness_pct: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Light:
    """A light that a scene may set, with its swatches in the order of the moods."""

    entity_id: str
    name: str
    swatches: tuple[Swatch, ...]
    ticked: bool = True
    # Why it may not be a room light.
    doubt: Message | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Design:
    """An area's lights, and what each does in each mood."""

    area_id: str
    area: str
    rows: tuple[Light, ...]
    skipped: tuple[Skipped, ...]

    @property
    def ticked(self) -> list[Light]:
        """Return the lights that its scenes set."""
        return [light for light in self.rows if light.ticked]

    def choosing(self, choices: Mapping[str, bool]) -> Self:
        """Return the design with its owner's ticks."""
        chosen = (replace(row, ticked=choices.get(row.entity_id, row.ticked)) for row in self.rows)
        return replace(self, rows=tuple(chosen))
