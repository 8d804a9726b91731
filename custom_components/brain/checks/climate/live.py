"""What the two checks that follow a fall as it happens share."""

from collections.abc import Iterator, Mapping
from typing import Final

from ...const import MINUTE
from ...measures.temperature_series import trace_times
from ...measures.thermal import MIN_HOURS
from ...model.chart import Line, Role
from ...model.message import Message
from ...model.sections.climate import CHILLS, ROOM_TRACES, ROOMS, THERMAL, Chill, Room
from ...model.snapshot import Snapshot
from ...model.states import domain_of
from ..check import CannotLookError
from .evidence import line

# They are wanted and not needed, so that a busy recorder does not end the watch on the sensors.
SECTIONS: Final = (THERMAL, ROOM_TRACES, CHILLS)
THERMOSTAT_POLL_SECONDS: Final = 5 * MINUTE
OPEN_POLL_SECONDS: Final = 15 * MINUTE


def require_history(snapshot: Snapshot) -> None:
    """Raise unless what is usual is known for some room."""
    if reason := snapshot.obstacle(SECTIONS):
        raise CannotLookError(reason)
    if not snapshot[THERMAL].models:
        raise CannotLookError(Message.of("climate_too_new", days=MIN_HOURS // 24))


def falling(snapshot: Snapshot, chills: Mapping[str, Chill]) -> Iterator[tuple[Room, Chill]]:
    """Yield the rooms whose fall is not over."""
    for room in snapshot[ROOMS].rooms:
        if (chill := chills.get(room.entity_id)) and chill.ended is None:
            yield room, chill


def reading_line(snapshot: Snapshot, room: Room, chill: Chill) -> Line:
    """Return a room's last hours, or the two ends of its fall if those were not read."""
    ends = [(chill.began, chill.start), (chill.noticed, chill.reading)]
    trace = snapshot[ROOM_TRACES].get(room.entity_id)
    points = zip(trace_times(snapshot.now), trace, strict=True) if trace else ends
    return line(Role.READING, "climate_line_room", points, room)


def watches(snapshot: Snapshot) -> Iterator[str]:
    """Yield each room's thermometer."""
    return (room.entity_id for room in snapshot[ROOMS].rooms)


def due(snapshot: Snapshot) -> float | None:
    """Return when to look again, for what no change of state announces."""
    chills = snapshot.get(CHILLS)
    # A thermostat's temperature is an attribute.
    if any(domain_of(name) == "climate" for name in watches(snapshot)):
        wait = THERMOSTAT_POLL_SECONDS
    elif chills and any(chill.ended is None for chill in chills.windows.values()):
        wait = OPEN_POLL_SECONDS
    else:
        return None
    # On a fixed grid, so that both checks share one snapshot.
    return (snapshot.now // wait + 1) * wait
