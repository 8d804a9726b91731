"""The sensors that deserve a closer look, and how their values are shown."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import floor, log10
from typing import Final

from ...base.states import number
from ...house.equipment import Equipment
from ...house.inventory import ENTITIES, UNREGISTERED, EntityRecord
from ...house.snapshot import Snapshot
from ..devices.implausible import broken_limits
from .gauges import shown, standard
from .section import BASELINES, DEPARTURES, Gauge, Values

SECTIONS: Final = (BASELINES, DEPARTURES, UNREGISTERED)


@dataclass(frozen=True, slots=True)
class Suspect:
    """A sensor with its present value and its hourly means, in its gauge's standard unit."""

    entity: EntityRecord
    gauge: Gauge
    value: float
    hours: Values
    equipment: Equipment


def as_shown(value: float, entity: EntityRecord) -> float:
    """Return a value in a sensor's own unit: three figures, whole units, hundredths at most."""
    own = shown(value, entity.unit)
    return round(own, max(0, 2 - floor(log10(max(abs(own), 1)))))


def in_words(value: float, entity: EntityRecord) -> str:
    """Return a value with a sensor's own unit."""
    return f"{as_shown(value, entity):g} {entity.unit}"


def suspects(snapshot: Snapshot) -> Iterator[Suspect]:
    """Yield those that have a reading now. An impossible one is `devices.implausible`."""
    hours = snapshot[DEPARTURES].hours
    if not hours:
        return
    equipment = Equipment(snapshot)
    for name, values in hours.items():
        entity, gauge = snapshot[ENTITIES][name], snapshot[BASELINES].sensors[name].gauge
        reading = number(entity.state)
        value = None if reading is None else standard(reading, entity.unit)
        if value is not None and not broken_limits(entity, equipment):
            yield Suspect(entity, gauge, value, values, equipment)
