"""Checks on how rooms warm and cool."""

from typing import Final

from ..check import Check

CHECKS: Final[tuple[Check, ...]] = ()
