"""Checks on devices and their readings."""

from typing import Final

from ..check import Check

CHECKS: Final[tuple[Check, ...]] = ()
