"""Checks on how rooms warm and cool."""

from typing import Final

from ..check import Check
from . import freeze, heat_loss, preheat, underheated, window

CHECKS: Final[tuple[Check, ...]] = (
    underheated.CHECK,
    heat_loss.CHECK,
    preheat.CHECK,
    window.CHECK,
    freeze.CHECK,
)
