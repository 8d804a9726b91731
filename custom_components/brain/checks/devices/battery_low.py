"""A battery that someone has to change soon."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final

from ...base.message import Message
from ...base.states import number
from ...house.equipment import Equipment
from ...house.inventory import UNREGISTERED, EntityRecord
from ...house.kinds.sensors import Kind, close_kind_of
from ...house.snapshot import Snapshot
from ..check import Check
from ..hit import Hit, device_group, entity_hit, reading
from .section import ONCE_CHARGED

LOW_PERCENT: Final = 15


def _level(entity: EntityRecord) -> float | None:
    is_level = entity.domain == "sensor" and entity.device_class == "battery" and entity.unit == "%"
    return number(entity.state) if is_level else None


def _why_low(
    entity: EntityRecord, siblings: Sequence[EntityRecord], once_charged: frozenset[str]
) -> Message | None:
    if (level := _level(entity)) is not None:
        # A mains device with a battery sensor has never read anything but zero.
        is_low = 0 < level <= LOW_PERCENT or (level == 0 and entity.entity_id in once_charged)
        return Message.of("devices_battery_detail", reading=reading(entity)) if is_low else None
    is_flag = entity.domain == "binary_sensor" and entity.state == "on"
    if is_flag and all(_level(other) is None for other in siblings):
        return Message("devices_battery_flag_detail")
    return None


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    equipment = Equipment(snapshot)
    for entity in equipment.entities:
        if entity.device_class != "battery" or equipment.is_derived(entity):
            continue
        why = _why_low(entity, equipment.siblings(entity), snapshot[ONCE_CHARGED])
        if why and close_kind_of(entity, equipment) is Kind.BATTERY:
            device = equipment.device_of(entity)
            title = Message.of("devices_battery_title", name=(device or entity).name)
            several = Message("devices_battery_flag_detail")
            group = device_group(device, "devices_battery_title", several)
            hit, level = entity_hit(entity, title, why, group), _level(entity)
            yield replace(hit, depth=None if level is None else -level)


CHECK: Final = Check(
    id="devices.battery_low",
    label=Message("devices_battery_label"),
    summary=Message("devices_battery_summary"),
    run=_run,
    may_flap=True,
    reads_values=True,
    needs=(ONCE_CHARGED, UNREGISTERED),
    waits_for_start=True,
)
