"""Checks on what waits to be emptied."""

from typing import Final

from ..check import Check

CHECKS: Final[tuple[Check, ...]] = ()
