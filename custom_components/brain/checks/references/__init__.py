"""Checks on what configs name, and on what nothing names."""

from typing import Final

from ..check import Check

CHECKS: Final[tuple[Check, ...]] = ()
