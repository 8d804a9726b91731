"""Reads the sections of a snapshot."""

from typing import Any, Final

from . import (
    automations,
    baselines,
    bedtime,
    chores,
    climate,
    configs,
    devices,
    forecasts,
    inventory,
    references,
    system,
)
from .reader import Reader

READERS: Final[tuple[Reader[Any], ...]] = (
    *inventory.READERS,
    *configs.READERS,
    *references.READERS,
    *devices.READERS,
    *automations.READERS,
    *system.READERS,
    *forecasts.READERS,
    *baselines.READERS,
    *bedtime.READERS,
    *chores.READERS,
    *climate.READERS,
)
