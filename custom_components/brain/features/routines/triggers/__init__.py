"""The triggers that a routine may have. A new one is a file here and a line below."""

from typing import Final

from ..past import Past
from ..routine import Step
from .binary_sensor import BINARY_SENSOR
from .clock import CLOCK
from .everyone_left import EVERYONE_LEFT
from .first_motion import FIRST_MOTION
from .light_level import LIGHT_LEVEL
from .other_lamp import OTHER_LAMP
from .person import PERSON
from .player import PLAYER
from .since_on import SINCE_ON
from .still_room import STILL_ROOM
from .sun import SUN

TRIGGERS: Final = {
    trigger.kind: trigger
    for trigger in (
        CLOCK,
        SUN,
        BINARY_SENSOR,
        STILL_ROOM,
        FIRST_MOTION,
        LIGHT_LEVEL,
        PERSON,
        EVERYONE_LEFT,
        PLAYER,
        OTHER_LAMP,
        SINCE_ON,
    )
}


def is_timed(step: Step) -> bool:
    """Tell whether a step keeps to the clock or the sun."""
    return TRIGGERS[step.trigger.kind].minute is not None


def minute_of(step: Step, past: Past) -> int | None:
    """Return a step's minute of today, if it keeps to a time and today has that time."""
    minute = TRIGGERS[step.trigger.kind].minute
    return minute(step.trigger, past) if minute else None
