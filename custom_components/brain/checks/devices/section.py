"""How long entities have been as they are, and what else is needed to judge their states."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from ...const import DAY
from ...house.snapshot import Section

UNAVAILABLE: Final = "unavailable"
# A device may flap only at certain hours, so it takes a day to tell that it has stopped.
CALM_SECONDS: Final = DAY
# Two devices may fail by chance. This many, with none left working, share a cause.
MIN_SHARING_A_CAUSE: Final = 3
# The device classes of which a working sensor cannot keep one value for long.
MOVING_CLASSES: Final = frozenset(
    {
        "atmospheric_pressure",
        "carbon_dioxide",
        "humidity",
        "illuminance",
        "moisture",
        "pm1",
        "pm10",
        "pm25",
        "power",
        "pressure",
        "temperature",
        "volatile_organic_compounds",
        "volatile_organic_compounds_parts",
        "wind_speed",
    }
)


@dataclass(frozen=True, slots=True, kw_only=True)
class StatePeriod:
    """An entity's stay in one state."""

    state: str
    # When it began, moved later by the time in which nothing was known of the entity.
    since: float
    # The `last_changed` up to which `since` has been worked out.
    changed: float
    # When it was last looked at, for an entity that the recorder cannot answer for.
    seen: float | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerHabit:
    """What a media player's history said of it, during its present outage."""

    judged: float
    always_reachable: bool


OUTAGES: Final = Section[Mapping[str, StatePeriod]]("outages", Mapping[str, StatePeriod])
# For each entity that is unavailable now. Time when Core was down is not counted.
UNAVAILABLE_SINCE: Final = Section[Mapping[str, float]]("unavailable_since", Mapping[str, float])
# For each entity that keeps dropping out: the hour in which it last did.
FLAPS: Final = Section[Mapping[str, float]]("flaps", Mapping[str, float])
# For each media player that has been unavailable for a day.
PLAYERS: Final = Section[Mapping[str, PlayerHabit]]("players", Mapping[str, PlayerHabit])
# When ZHA last heard from each of its devices, by device id.
ZHA_LAST_SEEN: Final = Section[Mapping[str, float]]("zha_last_seen", Mapping[str, float])
# Measurements of `MOVING_CLASSES` that have kept one value, other than zero, for a day or more.
STEADY: Final = Section[Mapping[str, StatePeriod]]("steady", Mapping[str, StatePeriod])
# The battery sensors that have ever been seen above zero.
ONCE_CHARGED: Final = Section[frozenset[str]]("once_charged", frozenset[str])
# The house's height above the sea, in metres.
ELEVATION: Final = Section[float]("elevation", float)
