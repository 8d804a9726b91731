"""Which readings cannot be true of what their sensor measures."""

from collections.abc import Callable
from math import exp
from typing import Final, NamedTuple

from ...base.states import number
from ...house.equipment import Equipment
from ...house.inventory import EntityRecord
from ...house.kinds.sensors import Kind, kind_of
from ...house.units import to_standard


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
    entity: EntityRecord,
    equipment: Equipment,
    elevation: float | None = None,
    *,
    classify: Callable[[EntityRecord, Equipment], Kind] = kind_of,
) -> Limits | None:
    """Return the limits that a sensor's reading is outside of, if it is."""
    reading = number(entity.state) if entity.domain == "sensor" else None
    value = None if reading is None else to_standard(reading, str(entity.unit))
    if value is None or equipment.is_derived(entity):
        return None
    kind = classify(entity, equipment)
    limits = LIMITS.get(kind)
    if limits is None or (kind in _IN_PERCENT and entity.unit != "%"):
        return None
    if kind is Kind.AIR_PRESSURE and elevation and elevation > 0:
        limits = Limits(limits.low * exp(-elevation / _SCALE_HEIGHT), limits.high)
    return None if limits.low <= value <= limits.high else limits
