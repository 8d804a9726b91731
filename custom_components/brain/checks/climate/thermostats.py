"""The hours of the rooms that have a thermostat."""

from dataclasses import dataclass
from typing import Final

from ...base.message import Message
from ...house.snapshot import Snapshot
from ..chart import Line, Role
from ..check import CannotLookError
from .evidence import hourly_line
from .section import ROOMS, THERMAL, Hours, PackedHours, Room

SHORT_BY: Final = 1
MIN_DAYS: Final = 7


@dataclass(frozen=True, slots=True, kw_only=True)
class HeatedRoom:
    """A room's hourly means beside its thermostat's."""

    room: Room
    temperatures: Hours
    targets: Hours
    heating: Hours

    def lines(self, span: range) -> tuple[Line, Line]:
        """Return the room and its setpoint over some hours."""
        return (
            hourly_line(Role.READING, "climate_line_room", self.temperatures, span, self.room),
            hourly_line(Role.LIMIT, "climate_line_target", self.targets, span, self.room),
        )


def heated_rooms(snapshot: Snapshot) -> list[HeatedRoom]:
    """Return the rooms with a thermostat, or raise if none has been followed for long enough."""
    thermal, found = snapshot[THERMAL], []
    for room in snapshot[ROOMS].rooms:
        if room.thermostat:
            sensed = thermal.temperatures.get(room.entity_id, PackedHours()).hours()
            own = thermal.temperatures.get(room.thermostat, PackedHours()).hours()
            # A room is only short of heat if its sensor and its thermostat both say so.
            warmer = own | {h: max(value, own.get(h, value)) for h, value in sensed.items()}
            targets = thermal.targets.get(room.thermostat, PackedHours()).hours()
            heating = thermal.heating.get(room.thermostat, PackedHours()).hours()
            found.append(
                HeatedRoom(room=room, temperatures=warmer, targets=targets, heating=heating)
            )
    if found and all(len(heated.temperatures) < (MIN_DAYS - 1) * 24 for heated in found):
        raise CannotLookError(Message.of("climate_too_new", days=MIN_DAYS))
    return found
