"""Checks on how automations behave."""

from typing import Final

from ..check import Check
from . import (
    cannot_fire,
    conflict,
    dead_trigger,
    duplicate,
    failing,
    forgotten_off,
    never_fired,
    overridden,
)

CHECKS: Final[tuple[Check, ...]] = (
    cannot_fire.CHECK,
    dead_trigger.CHECK,
    conflict.CHECK,
    overridden.CHECK,
    failing.CHECK,
    never_fired.CHECK,
    forgotten_off.CHECK,
    duplicate.CHECK,
)
