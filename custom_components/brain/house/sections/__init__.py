"""Reads the sections of a snapshot."""

from typing import Any, Final

from . import automations, configs, devices, inventory, references, system
from .reader import Reader

READERS: Final[tuple[Reader[Any], ...]] = (
    *inventory.READERS,
    *configs.READERS,
    *references.READERS,
    *devices.READERS,
    *automations.READERS,
    *system.READERS,
)
