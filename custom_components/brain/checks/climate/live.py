"""What the two checks that follow a fall as it happens share."""

from collections.abc import Iterator, Mapping
from typing import Final

from ...base.message import Message
from ...base.states import domain_of
from ...const import MINUTE
from ...house.snapshot import Snapshot
from ..chart import Line, Role
from ..check import CannotLookError
from .evidence import line
from .section import ROOM_CURVES, ROOMS, TEMPERATURE_DROPS, THERMAL, Room, TemperatureDrop
from .temperature_series import curve_times
from .thermal import MIN_HOURS

# They are wanted and not needed, so that a busy recorder does not end the watch on the sensors.
SECTIONS: Final = (THERMAL, ROOM_CURVES, TEMPERATURE_DROPS)
THERMOSTAT_POLL_SECONDS: Final = 5 * MINUTE
OPEN_POLL_SECONDS: Final = 15 * MINUTE


def require_history(snapshot: Snapshot) -> None:
    """Raise unless what is usual is known for some room."""
    if reason := snapshot.obstacle(SECTIONS):
        raise CannotLookError(reason)
    if not snapshot[THERMAL].models:
        raise CannotLookError(Message.of("climate_too_new", days=MIN_HOURS // 24))


def falling(
    snapshot: Snapshot, drops: Mapping[str, TemperatureDrop]
) -> Iterator[tuple[Room, TemperatureDrop]]:
    """Yield the rooms whose fall is not over."""
    for room in snapshot[ROOMS].rooms:
        if (drop := drops.get(room.entity_id)) and drop.ended is None:
            yield room, drop


def reading_line(snapshot: Snapshot, room: Room, drop: TemperatureDrop) -> Line:
    """Return a room's last hours, or the two ends of its fall if those were not read."""
    ends = [(drop.began, drop.start), (drop.noticed, drop.reading)]
    curve = snapshot[ROOM_CURVES].get(room.entity_id)
    points = zip(curve_times(snapshot.now), curve, strict=True) if curve else ends
    return line(Role.READING, "climate_line_room", points, room)


def watches(snapshot: Snapshot) -> Iterator[str]:
    """Yield each room's thermometer."""
    return (room.entity_id for room in snapshot[ROOMS].rooms)


def due(snapshot: Snapshot) -> float | None:
    """Return when to look again, for what no change of state announces."""
    drops = snapshot.get(TEMPERATURE_DROPS)
    # A thermostat's temperature is an attribute.
    if any(domain_of(name) == "climate" for name in watches(snapshot)):
        wait = THERMOSTAT_POLL_SECONDS
    elif drops and any(drop.ended is None for drop in drops.windows.values()):
        wait = OPEN_POLL_SECONDS
    else:
        return None
    # On a fixed grid, so that both checks share one snapshot.
    return (snapshot.now // wait + 1) * wait
