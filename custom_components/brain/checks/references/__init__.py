"""Checks on what configs name, and on what nothing names."""

from typing import Final

from ..check import Check
from . import missing_reference, unused_helper

CHECKS: Final[tuple[Check, ...]] = (missing_reference.CHECK, unused_helper.CHECK)
