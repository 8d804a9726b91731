"""Which sensors have a normal of their own, and how large a move matters for each."""

from math import inf
from typing import Final, NamedTuple

from ...house.equipment import Equipment
from ...house.inventory import EntityRecord
from ...house.kinds.influences import is_driven
from ...house.kinds.sensors import Kind, close_kind_of, kind_as_thermometer
from ...house.units import from_standard, quantity_of, to_standard
from ..devices.implausible import LIMITS, Limits
from .section import Gauge


class Floors(NamedTuple):
    """The least spread and the least drift, each also as a share of the level, and what is true."""

    spread: float
    drift: float
    spread_share: float = 0
    drift_share: float = 0
    limits: Limits = Limits(-inf, inf)


FLOORS: Final = {
    Gauge.ROOM: Floors(0.6, 2.5, limits=LIMITS[Kind.ROOM_AIR]),
    Gauge.OUTDOOR: Floors(inf, inf, limits=LIMITS[Kind.OUTDOOR_AIR]),
    Gauge.COLD_STORE: Floors(0.6, 2, limits=LIMITS[Kind.COLD_STORE]),
    Gauge.PLANT: Floors(1.5, 5, limits=LIMITS[Kind.PLANT]),
    Gauge.HUMIDITY: Floors(3, 15, limits=LIMITS[Kind.HUMIDITY]),
    Gauge.CARBON_DIOXIDE: Floors(100, 300),
    Gauge.PRESSURE: Floors(0.1, 0.2, 0.04, 0.12),
    Gauge.TYRE: Floors(60, 200, limits=LIMITS[Kind.TYRE_PRESSURE]),
    Gauge.POWER: Floors(10, 15, 0.1, 0.25),
    Gauge.CURRENT: Floors(0.1, 0.2, 0.1, 0.25),
    Gauge.VOLTAGE: Floors(0.1, 0.5, 0.015, 0.05),
}
# Each unit's gauge, and its size in that gauge's standard unit.
_OTHER_UNITS: Final = {
    "W": (Gauge.POWER, 1),
    "kW": (Gauge.POWER, 1000),
    "A": (Gauge.CURRENT, 1),
    "mA": (Gauge.CURRENT, 0.001),
    "V": (Gauge.VOLTAGE, 1),
    "mV": (Gauge.VOLTAGE, 0.001),
    "ppm": (Gauge.CARBON_DIOXIDE, 1),
}
_BY_KIND: Final = {
    Kind.ROOM_AIR: Gauge.ROOM,
    Kind.OUTDOOR_AIR: Gauge.OUTDOOR,
    Kind.COLD_STORE: Gauge.COLD_STORE,
    Kind.PLANT: Gauge.PLANT,
    Kind.HUMIDITY: Gauge.HUMIDITY,
    Kind.OTHER_PRESSURE: Gauge.PRESSURE,
    Kind.TYRE_PRESSURE: Gauge.TYRE,
}
_INDOORS: Final = frozenset({Kind.ROOM_AIR, Kind.COLD_STORE, Kind.PLANT, Kind.ELECTRONICS})


def gauge_of(entity: EntityRecord, equipment: Equipment) -> Gauge | None:
    """Return the kind of a sensor that has a normal, or that tells the weather."""
    if (
        entity.domain != "sensor"
        or entity.category
        or entity.attributes.get("state_class") not in (None, "measurement")
        or standard(0, entity.unit) is None
    ):
        return None
    kind = close_kind_of(entity, equipment)
    gauge = _BY_KIND.get(kind)
    if gauge is Gauge.OUTDOOR:
        return gauge
    if kind is Kind.OTHER and entity.unit in _OTHER_UNITS:
        gauge = _OTHER_UNITS[entity.unit][0]
    device = equipment.device_of(entity)
    if gauge is None or equipment.is_derived(entity) or (device and device.is_service):
        return None
    if is_driven(entity, equipment) and gauge is not Gauge.ROOM:
        return None
    if gauge is Gauge.TYRE or quantity_of(entity.unit) == "temperature":
        return gauge
    # Where it is, and on what, is told by the same signs as for a thermometer.
    return gauge if kind_as_thermometer(entity, equipment) in _INDOORS else None


def standard(value: float, unit: str | None) -> float | None:
    """Return a reading in its gauge's standard unit, if its unit is known."""
    return value * _OTHER_UNITS[unit][1] if unit in _OTHER_UNITS else to_standard(value, unit)


def shown(value: float, unit: str | None) -> float:
    """Return a value in a standard unit as a sensor would show it."""
    return value / _OTHER_UNITS[unit][1] if unit in _OTHER_UNITS else from_standard(value, unit)


def are_alike(unit: str | None, other: str | None) -> bool:
    """Tell whether two units measure the same thing."""
    if unit in _OTHER_UNITS and other in _OTHER_UNITS:
        return _OTHER_UNITS[unit][0] is _OTHER_UNITS[other][0]
    return unit == other or (bool(quantity_of(unit)) and quantity_of(unit) == quantity_of(other))
