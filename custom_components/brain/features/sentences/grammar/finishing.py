"""Finds what shows that a machine has finished: its own word for it, else its learned power."""

from typing import Any, Final

from ....base.states import NO_READING
from ....checks.chores.power import WATTS
from ....checks.chores.profile import learn
from ....checks.chores.runs import ABOVE_IDLE_WATTS, DRYING_WATTS, MIN_WORKING_WATTS
from ....checks.chores.section import APPLIANCES, Appliance, ApplianceKind
from ....house.inventory import EntityRecord
from ....house.kinds.machines import finished_state
from .names import Found, Names

_CALLED: Final = {
    ApplianceKind.DRYER: ("dryer", "tumble dryer", "drier", "tumble drier", "clothes dryer"),
    ApplianceKind.WASHER: ("washer", "washing machine"),
    ApplianceKind.DISHWASHER: ("dishwasher", "dish washer"),
}
_ENDINGS: Final = ("running", "status", "state", "job state", "operation state", "current status")


def trigger(said: str, names: Names) -> Found[dict[str, Any]]:
    """Return the trigger for the end of a machine's work."""
    kind = next((kind for kind, called in _CALLED.items() if said in called), None)
    for name in (said, *(_CALLED[kind] if kind else ())):
        # A machine that is no longer running may only be paused.
        sensor = names.one(name, _tells_its_end, _ENDINGS) or names.one(
            name, lambda e: bool(finished_state(e)), _ENDINGS
        )
        if isinstance(sensor, EntityRecord):
            since = {"not_from": list(NO_READING)} if _tells_its_end(sensor) else {"from": "on"}
            change = {**since, "to": finished_state(sensor)}
            return {"trigger": "state", "entity_id": sensor.entity_id, **change}
        if sensor:
            return sensor
    return _by_power(said, kind, names)


def _tells_its_end(entity: EntityRecord) -> bool:
    return entity.domain == "sensor" and bool(finished_state(entity))


def _by_power(said: str, kind: ApplianceKind | None, names: Names) -> Found[dict[str, Any]]:
    machines = {m.entity_id: m for m in (names.snapshot.get(APPLIANCES) or {}).values()}
    if kind:
        of_kind = {entity_id for entity_id, machine in machines.items() if machine.kind is kind}
        meter = names.only(said, [e for e in names.entities if e.entity_id in of_kind])
    else:
        meter = names.one(said, lambda e: e.entity_id in machines, ("power",))
    if not isinstance(meter, EntityRecord):
        return meter
    machine = machines[meter.entity_id]
    profile = learn(machine, machine.runs, names.snapshot.now)
    if not profile.ready or meter.unit not in WATTS:
        return None
    return {
        "trigger": "numeric_state",
        "entity_id": meter.entity_id,
        "below": round(_working_watts(machine) / WATTS[meter.unit], 4),
        "for": profile.wait,
    }


def _working_watts(machine: Appliance) -> float:
    if machine.kind is ApplianceKind.DRYER:
        return DRYING_WATTS
    return max(MIN_WORKING_WATTS, machine.idle_watts + ABOVE_IDLE_WATTS)
