"""A measurement that has not changed for a week."""

from collections.abc import Iterator
from typing import Final

from ...base.message import Message
from ...base.states import number
from ...const import DAY
from ...house.equipment import Equipment
from ...house.inventory import UNREGISTERED, EntityRecord
from ...house.kinds.sensors import Kind, kind_of
from ...house.snapshot import Snapshot
from ...house.units import to_standard
from ..check import Check
from ..hit import Hit, device_group, duration, entity_hit, reading
from .implausible import broken_limits
from .section import ELEVATION, STEADY, ZHA_LAST_SEEN
from .zigbee_silent import silent_devices
from .zwave_dead import dead_nodes

FROZEN_SECONDS: Final = 7 * DAY
# A dark cupboard, a standby load and filtered air are as good as zero.
_RESTING: Final = {"lx": 10, "W": 10, "kW": 0.01, "µg/m³": 5, "μg/m³": 5}
# Settings, sealed circuits, and machines that repeat a last or a set value while not in use.
_LEVEL_KINDS: Final = frozenset(
    {Kind.FIGURE, Kind.OTHER_PRESSURE, Kind.TYRE_PRESSURE, Kind.VEHICLE, Kind.OVEN, Kind.PRINTER}
)


def _should_have_moved(entity: EntityRecord, equipment: Equipment) -> bool:
    value, unit, kind = number(entity.state) or 0, str(entity.unit), kind_of(entity, equipment)
    # A smart fridge gives its setting, in whole degrees, as its temperature.
    is_setting = kind is Kind.COLD_STORE and value == round(value)
    return (
        not (entity.category or is_setting or kind in _LEVEL_KINDS or equipment.is_derived(entity))
        and abs(value) > _RESTING.get(unit, 0)
        and to_standard(value, unit) != 0
    )


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    equipment, steady = Equipment(snapshot), snapshot[STEADY]
    gone = dead_nodes(equipment) | silent_devices(snapshot, equipment)
    for entity in equipment.entities:
        period, device = steady.get(entity.entity_id), equipment.device_of(entity)
        if (
            period is None
            or period.state != entity.state
            or snapshot.age(period.since) < FROZEN_SECONDS
            or (device and device.device_id in gone)
            or not _should_have_moved(entity, equipment)
            or broken_limits(entity, equipment, snapshot.get(ELEVATION))
        ):
            continue
        time = duration(snapshot.age(period.since))
        yield entity_hit(
            entity,
            Message.of("devices_frozen_title", name=entity.name),
            Message.of("devices_frozen_detail", reading=reading(entity), time=time),
            device_group(
                device,
                "devices_frozen_title",
                Message("devices_frozen_device_detail"),
            ),
        )


CHECK: Final = Check(
    id="devices.frozen",
    label=Message("devices_frozen_label"),
    summary=Message("devices_frozen_summary"),
    run=_run,
    reads_values=True,
    needs=(STEADY, UNREGISTERED),
    wants=(ELEVATION, ZHA_LAST_SEEN),
    waits_for_start=True,
)
