"""What a routine was measured as: what a person does, and what sets its moment."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple, get_type_hints

from . import codec
from .clock import Days
from .states import OPPOSITE


class Shape(StrEnum):
    """What sets a habit's moment."""

    CLOCK = "clock"
    SUNSET = "sunset"
    SUNRISE = "sunrise"
    # Soon after another entity reaches a state.
    AFTER = "after"
    # Off again, a steady time after it came on.
    INTERVAL = "interval"


class Effect(NamedTuple):
    """An entity in a state."""

    entity_id: str
    state: str
    # 1 to 255, for a light that is usually turned on at one level.
    brightness: int | None = None


class Habit(NamedTuple):
    """A habit. Its config, its grading and its picture all follow from this."""

    entity_id: str
    state: str
    days: Days
    # Minutes since the day turned. A sun habit holds its latest time here, and a cued habit the
    # middle of its hours.
    minute: int
    # Minutes either side of `minute`: a timed habit's window, or a cued habit's hours.
    reach: int
    first_day: int
    shape: Shape = Shape.CLOCK
    # Seconds from the sun's event or the cue to the firing.
    offset: int = 0
    cue: Effect | None = None
    at_home: bool = False
    brightness: int | None = None
    # What is done in the same go.
    companions: tuple[Effect, ...] = ()

    @property
    def effects(self) -> tuple[Effect, ...]:
        """Return all that it does."""
        return (Effect(self.entity_id, self.state, self.brightness), *self.companions)

    @property
    def is_cued(self) -> bool:
        """Tell whether a change of state sets it off, rather than the time."""
        return self.shape in (Shape.AFTER, Shape.INTERVAL)

    @property
    def trigger(self) -> Effect:
        """Return the change that sets off a cued habit. An interval starts with its own entity."""
        return self.cue or Effect(self.entity_id, OPPOSITE[self.state])

    @property
    def hours(self) -> tuple[int, int]:
        """Return the minutes of the day from which, and before which, a cued habit fires."""
        return self.minute - self.reach, self.minute + self.reach

    def encode(self) -> dict[str, Any]:
        """Return the stored form."""
        return {name: codec.encode(value) for name, value in self._asdict().items()}

    @classmethod
    def decode(cls, data: Mapping[str, Any]) -> Habit:
        """Rebuild a habit from its stored form. A field that it lacks takes its default."""
        hints = get_type_hints(cls)
        return cls(**{name: codec.decode(hints[name], value) for name, value in data.items()})
