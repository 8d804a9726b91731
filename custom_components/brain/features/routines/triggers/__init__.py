"""The triggers that a routine may have. A new one is a file here and a line below."""

from typing import Final

from .binary_sensor import BINARY_SENSOR
from .clock import CLOCK
from .everyone_left import EVERYONE_LEFT
from .first_stir import FIRST_STIR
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
        FIRST_STIR,
        LIGHT_LEVEL,
        PERSON,
        EVERYONE_LEFT,
        PLAYER,
        OTHER_LAMP,
        SINCE_ON,
    )
}
