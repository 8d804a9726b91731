"""Checks on Home Assistant itself."""

from typing import Final

from ..check import Check

CHECKS: Final[tuple[Check, ...]] = ()
