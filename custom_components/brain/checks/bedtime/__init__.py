"""Checks made as the house goes to bed."""

from typing import Final

from ..check import Check

CHECKS: Final[tuple[Check, ...]] = ()
