"""Checks on how tidy the registries are."""

from typing import Final

from ..check import Check
from . import empty_device, hardware_name, no_area

CHECKS: Final[tuple[Check, ...]] = (no_area.CHECK, empty_device.CHECK, hardware_name.CHECK)
