"""Checks made as the house goes to bed."""

from typing import Final

from ..check import Check
from . import left_open

CHECKS: Final[tuple[Check, ...]] = (left_open.CHECK,)
