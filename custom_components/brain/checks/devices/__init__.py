"""Checks on devices and their readings."""

from typing import Final

from ..check import Check
from . import battery_low, flapping, frozen, implausible, unavailable, zigbee_silent, zwave_dead

CHECKS: Final[tuple[Check, ...]] = (
    unavailable.CHECK,
    zwave_dead.CHECK,
    flapping.CHECK,
    zigbee_silent.CHECK,
    implausible.CHECK,
    frozen.CHECK,
    battery_low.CHECK,
)
