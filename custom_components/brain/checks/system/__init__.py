"""Checks on Home Assistant itself."""

from typing import Final

from ..check import Check
from . import addon_stopped, backup_stale, disk_low, integration_failed, recorder_growth

CHECKS: Final[tuple[Check, ...]] = (
    addon_stopped.CHECK,
    integration_failed.CHECK,
    recorder_growth.CHECK,
    backup_stale.CHECK,
    disk_low.CHECK,
)
