"""Every check, in the order shown."""

from typing import Final

from .automations import (
    cannot_fire,
    conflict,
    dead_trigger,
    duplicate,
    failing,
    forgotten_off,
    never_fired,
    overridden,
)
from .baselines import decline, unusual
from .bedtime import left_open
from .check import Check
from .chores import waiting
from .climate import freeze, heat_loss, preheat, underheated, window
from .devices import (
    battery_low,
    flapping,
    frozen,
    implausible,
    unavailable,
    zigbee_silent,
    zwave_dead,
)
from .forecasts import battery, storage
from .references import missing_reference, unused_helper
from .registry import empty_device, hardware_name, no_area
from .system import addon_stopped, backup_stale, disk_low, integration_failed, recorder_growth

CATALOGUE: Final[tuple[Check, ...]] = (
    missing_reference.CHECK,
    unused_helper.CHECK,
    cannot_fire.CHECK,
    dead_trigger.CHECK,
    conflict.CHECK,
    overridden.CHECK,
    failing.CHECK,
    never_fired.CHECK,
    forgotten_off.CHECK,
    duplicate.CHECK,
    unavailable.CHECK,
    zwave_dead.CHECK,
    flapping.CHECK,
    zigbee_silent.CHECK,
    implausible.CHECK,
    frozen.CHECK,
    battery_low.CHECK,
    no_area.CHECK,
    empty_device.CHECK,
    hardware_name.CHECK,
    addon_stopped.CHECK,
    integration_failed.CHECK,
    recorder_growth.CHECK,
    backup_stale.CHECK,
    disk_low.CHECK,
    battery.CHECK,
    storage.CHECK,
    decline.CHECK,
    unusual.CHECK,
    left_open.CHECK,
    waiting.CHECK,
    underheated.CHECK,
    heat_loss.CHECK,
    preheat.CHECK,
    window.CHECK,
    freeze.CHECK,
)

# The ids of checks on trial: they run, and file where nobody is shown. Moving one out is a
# decision for a person who has read its agreement in Diagnostics.
SHADOW: Final[frozenset[str]] = frozenset()
