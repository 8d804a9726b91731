"""Checks on how tidy the registries are."""

from typing import Final

from ..check import Check

CHECKS: Final[tuple[Check, ...]] = ()
