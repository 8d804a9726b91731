"""Devices that keep dropping out and coming back, all in one row."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from ...base.message import Message
from ...base.severity import Severity
from ...house.equipment import Equipment
from ...house.inventory import UNREGISTERED, EntityRecord
from ...house.snapshot import Snapshot
from ..check import Check
from ..hit import Group, Hit, entity_hit
from .outages import answers, should_answer
from .section import CALM_SECONDS, FLAPS
from .zwave_dead import is_node_status

_SEVERAL: Final = Group(
    key="flapping",
    title=Message("devices_flapping_summary"),
    detail=Message("devices_flapping_several_detail"),
)


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    equipment, flaps = Equipment(snapshot), snapshot[FLAPS]
    found: dict[str, Hit] = {}
    for entity in equipment.entities:
        device = equipment.device_of(entity)
        subject = device.device_id if device else entity.subject
        if entity.entity_id not in flaps or subject in found:
            continue
        if is_node_status(entity) or _is_whole_device(entity, equipment, snapshot):
            name = (device or entity).name
            title = Message.of("devices_flapping_title", name=name)
            hit = entity_hit(entity, title, Message("devices_flapping_detail"), _SEVERAL)
            found[subject] = replace(hit, subject=subject, name=name)
    yield from found.values()


def _is_whole_device(entity: EntityRecord, equipment: Equipment, snapshot: Snapshot) -> bool:
    """Tell a device that drops out from one that withdraws a reading while it has none."""
    return should_answer(entity, equipment, snapshot) and all(
        other.entity_id in snapshot[FLAPS] or not answers(other)
        for other in equipment.siblings(entity)
        if should_answer(other, equipment, snapshot)
    )


def _due(snapshot: Snapshot) -> float | None:
    return min((last + CALM_SECONDS for last in snapshot[FLAPS].values()), default=None)


CHECK: Final = Check(
    id="devices.flapping",
    label=Message("devices_flapping_label"),
    summary=Message("devices_flapping_summary"),
    run=_run,
    needs=(FLAPS, UNREGISTERED),
    severity=Severity.SERIOUS,
    due=_due,
)
