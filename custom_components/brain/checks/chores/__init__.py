"""Checks on what waits to be emptied."""

from typing import Final

from ..check import Check
from . import waiting

CHECKS: Final[tuple[Check, ...]] = (waiting.CHECK,)
