"""The sensors that deserve a closer look, and how their values are shown."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import floor, log10
from typing import Final

from ...measures.baselines import progress_of
from ...measures.equipment import Equipment
from ...measures.gauges import FLOORS, shown, standard
from ...model.progress import Readiness
from ...model.sections.baselines import BASELINES, DEPARTURES, Gauge, Values
from ...model.sections.inventory import ENTITIES, EntityRecord
from ...model.sections.readings import UNREGISTERED
from ...model.snapshot import Snapshot
from ...model.states import number
from ..check import CannotLookError

SECTIONS: Final = (BASELINES, DEPARTURES, UNREGISTERED)


@dataclass(frozen=True, slots=True)
class Suspect:
    """A sensor with its present value and its hourly means, in its gauge's standard unit."""

    entity: EntityRecord
    gauge: Gauge
    value: float
    hours: Values
    equipment: Equipment

    def shown(self, value: float) -> float:
        """Return a value in the sensor's own unit, rounded."""
        return _rounded(shown(value, self.entity.unit))

    def words(self, value: float) -> str:
        """Return a value with the sensor's own unit."""
        return f"{self.shown(value):g} {self.entity.unit}"


def _rounded(value: float) -> float:
    """Round to three figures, but keep whole units, and hundredths at the most under one."""
    return round(value, max(0, 2 - floor(log10(max(abs(value), 1)))))


def require_days(snapshot: Snapshot, days: int) -> None:
    """Refuse to judge a house whose sensors have all been seen for too short a time."""
    progress = progress_of(snapshot[BASELINES], days)
    if progress.readiness is Readiness.COLLECTING:
        raise CannotLookError(progress.detail)


def suspects(snapshot: Snapshot) -> Iterator[Suspect]:
    """Yield those that have a reading now. An impossible one is `devices.implausible`."""
    hours = snapshot[DEPARTURES].hours
    if not hours:
        return
    equipment = Equipment(snapshot)
    for name, values in hours.items():
        entity, gauge = snapshot[ENTITIES][name], snapshot[BASELINES].sensors[name].gauge
        reading, limits = number(entity.state), FLOORS[gauge].limits
        value = None if reading is None else standard(reading, entity.unit)
        if value is not None and limits.low <= value <= limits.high:
            yield Suspect(entity, gauge, value, values, equipment)
