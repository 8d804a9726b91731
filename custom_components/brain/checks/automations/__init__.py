"""Checks on how automations behave."""

from typing import Final

from ..check import Check

CHECKS: Final[tuple[Check, ...]] = ()
