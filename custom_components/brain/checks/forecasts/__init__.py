"""Checks on where things are heading."""

from typing import Final

from ..check import Check

CHECKS: Final[tuple[Check, ...]] = ()
