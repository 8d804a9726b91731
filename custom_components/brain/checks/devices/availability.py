"""How long entities have been as they are, which Core forgets at a restart or a purge."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from ...const import DAY
from ...house.snapshot import Section

UNAVAILABLE: Final = "unavailable"
# A device may flap only at certain hours, so it takes a day to tell that it has stopped.
CALM_SECONDS: Final = DAY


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
