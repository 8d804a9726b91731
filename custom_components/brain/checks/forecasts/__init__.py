"""Checks on where things are heading."""

from typing import Final

from ..check import Check
from . import battery, storage

CHECKS: Final[tuple[Check, ...]] = (battery.CHECK, storage.CHECK)
