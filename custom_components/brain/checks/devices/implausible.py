"""A reading that cannot be true of what the sensor measures."""

from collections.abc import Iterator
from typing import Final

from ...base.message import Message
from ...house.equipment import Equipment
from ...house.inventory import UNREGISTERED
from ...house.kinds.sensors import close_kind_of
from ...house.snapshot import Snapshot
from ...house.units import from_standard
from ..check import Check
from ..hit import Hit
from .hits import device_group, entity_hit, reading
from .plausibility import broken_limits
from .readings import ELEVATION


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    equipment = Equipment(snapshot)
    for entity in equipment.entities:
        limits = broken_limits(entity, equipment, snapshot.get(ELEVATION), classify=close_kind_of)
        if not limits:
            continue
        low, high = (f"{round(from_standard(end, entity.unit), 1):g}" for end in limits)
        device = equipment.device_of(entity)
        yield entity_hit(
            entity,
            Message.of("devices_implausible_title", name=entity.name),
            Message.of(
                "devices_implausible_detail",
                reading=reading(entity),
                low=low,
                high=f"{high} {entity.unit}",
            ),
            device_group(
                device,
                "devices_implausible_device_title",
                Message("devices_implausible_device_detail"),
            ),
        )


CHECK: Final = Check(
    id="devices.implausible",
    label=Message("devices_implausible_label"),
    summary=Message("devices_implausible_summary"),
    run=_run,
    may_flap=True,
    reads_values=True,
    needs=(UNREGISTERED,),
    wants=(ELEVATION,),
    waits_for_start=True,
)
