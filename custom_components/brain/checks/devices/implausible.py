"""A reading that cannot be true of what the sensor measures."""

from collections.abc import Iterator
from math import exp
from typing import Final, NamedTuple

from ...base.message import Message
from ...base.states import number
from ...house.equipment import Equipment
from ...house.inventory import UNREGISTERED, EntityRecord
from ...house.kinds.sensors import Kind, close_kind_of
from ...house.snapshot import Snapshot
from ...house.units import from_standard, to_standard
from ..check import Check
from ..hit import Hit, device_group, entity_hit, reading
from .section import ELEVATION


class Limits(NamedTuple):
    """The lowest and the highest true reading, in °C, hPa or percent."""

    low: float
    high: float


LIMITS: Final = {
    Kind.ROOM_AIR: Limits(-40, 60),
    Kind.OUTDOOR_AIR: Limits(-40, 60),
    Kind.APPARENT: Limits(-90, 90),
    Kind.SUNLIT: Limits(-50, 100),
    Kind.COLD_STORE: Limits(-90, 60),
    Kind.SAUNA: Limits(-50, 200),
    Kind.ELECTRONICS: Limits(-50, 150),
    Kind.PLANT: Limits(-60, 300),
    Kind.PRINTER: Limits(-50, 550),
    Kind.OVEN: Limits(-50, 650),
    Kind.VEHICLE: Limits(-60, 1000),
    Kind.FIRE: Limits(-50, 1400),
    Kind.HUMIDITY: Limits(0, 100),
    Kind.BATTERY: Limits(0, 100),
    Kind.RECHARGED_BATTERY: Limits(0, 100),
    Kind.AIR_PRESSURE: Limits(800, 1100),
    Kind.TYRE_PRESSURE: Limits(0, 15_000),
}
# The climb, in metres, over which air pressure falls by a factor of e.
_SCALE_HEIGHT: Final = 8400
_IN_PERCENT: Final = frozenset({Kind.HUMIDITY, Kind.BATTERY, Kind.RECHARGED_BATTERY})


def broken_limits(
    entity: EntityRecord, equipment: Equipment, elevation: float | None = None
) -> Limits | None:
    """Return the limits that a sensor's reading is outside of, if it is."""
    figure = number(entity.state) if entity.domain == "sensor" else None
    value = None if figure is None else to_standard(figure, str(entity.unit))
    if value is None or equipment.is_derived(entity):
        return None
    kind = close_kind_of(entity, equipment)
    limits = LIMITS.get(kind)
    if limits is None or (kind in _IN_PERCENT and entity.unit != "%"):
        return None
    if kind is Kind.AIR_PRESSURE and elevation and elevation > 0:
        limits = Limits(limits.low * exp(-elevation / _SCALE_HEIGHT), limits.high)
    return None if limits.low <= value <= limits.high else limits


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    equipment = Equipment(snapshot)
    for entity in equipment.entities:
        limits = broken_limits(entity, equipment, snapshot.get(ELEVATION))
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
