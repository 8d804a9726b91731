"""Checks on readings against their own past."""

from typing import Final

from ..check import Check
from . import decline, unusual

CHECKS: Final[tuple[Check, ...]] = (decline.CHECK, unusual.CHECK)
