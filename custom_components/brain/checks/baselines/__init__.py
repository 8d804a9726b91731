"""Checks on readings against their own past."""

from typing import Final

from ..check import Check

CHECKS: Final[tuple[Check, ...]] = ()
