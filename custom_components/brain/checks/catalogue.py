"""Every check, in the order shown."""

from typing import Final

from . import (
    automations,
    baselines,
    bedtime,
    chores,
    climate,
    devices,
    forecasts,
    references,
    registry,
    system,
)
from .check import Check

CATALOGUE: Final[tuple[Check, ...]] = (
    *references.CHECKS,
    *automations.CHECKS,
    *devices.CHECKS,
    *registry.CHECKS,
    *system.CHECKS,
    *forecasts.CHECKS,
    *baselines.CHECKS,
    *bedtime.CHECKS,
    *chores.CHECKS,
    *climate.CHECKS,
)

# The ids of checks on trial: they run, and file where nobody is shown. Moving one out is a
# decision for a person who has read its agreement in Diagnostics.
SHADOW: Final[frozenset[str]] = frozenset()
