"""A washer, dryer or dishwasher that has finished and has not been emptied."""

from collections.abc import Iterator
from datetime import datetime
from typing import Final

from ...base.message import Message
from ...base.severity import Severity
from ...const import MINUTE
from ...house.inventory import DEVICES, ENTITIES
from ...house.snapshot import Snapshot
from ..chart import Chart, Line, Role
from ..check import CannotLookError, Check
from ..hit import Hit
from ..progress import Readiness
from .appliances import SETTLING_SECONDS, WAITS_SECONDS
from .power import WATTS
from .profile import progress
from .section import APPLIANCES, Appliance, ApplianceKind, Load

_TITLES: Final = {
    ApplianceKind.WASHER: "chores_washer_title",
    ApplianceKind.DRYER: "chores_dryer_title",
    ApplianceKind.DISHWASHER: "chores_dishwasher_title",
    ApplianceKind.UNNAMED: "chores_unnamed_title",
}


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    appliances = snapshot[APPLIANCES]
    # One that was ready once may have a row, which only a check that runs can clear.
    if appliances and not any(appliance.had_load for appliance in appliances.values()):
        state = progress(appliances, snapshot)
        if state.readiness is not Readiness.READY:
            raise CannotLookError(state.detail)
    for subject, appliance in appliances.items():
        if appliance.waiting and not appliance.waiting.held_back:
            yield _hit(subject, appliance, appliance.waiting, snapshot)


def _hit(subject: str, appliance: Appliance, load: Load, snapshot: Snapshot) -> Hit:
    sensor = snapshot[ENTITIES].get(appliance.entity_id)
    device = snapshot[DEVICES].get((sensor and sensor.device_id) or "")
    name = sensor.name if sensor else appliance.entity_id
    return Hit(
        # The machine, not the cycle: "wrong" then silences it, and "fixed" lapses with the load.
        subject=subject,
        name=name,
        title=Message.of(_TITLES[appliance.kind], name=name),
        detail=Message.of(
            "chores_detail_door" if appliance.doors else "chores_detail",
            name=name,
            time=f"{datetime.fromtimestamp(load.end, snapshot.zone):%H:%M}",
            minutes=round((load.end - load.start) / MINUTE),
        ),
        entity_ids=(appliance.entity_id,),
        device_id=device.device_id if device else None,
        link=f"/history?entity_id={appliance.entity_id}",
        chart=_chart(load, name, sensor.unit if sensor else None),
    )


def _chart(load: Load, name: str, unit: str | None) -> Chart:
    unit = unit if unit in WATTS else "W"
    points = tuple((at, watts and round(watts / WATTS[unit], 3)) for at, watts in load.points)
    return Chart(
        description=Message.of("chores_chart", name=name),
        unit=unit,
        lines=(Line(role=Role.READING, label=Message("chores_chart_power"), points=points),),
        moment=load.end,
        moment_label=Message("chores_chart_end"),
    )


def _watches(snapshot: Snapshot) -> Iterator[str]:
    for appliance in snapshot[APPLIANCES].values():
        yield appliance.entity_id
        yield from appliance.doors


def _due(snapshot: Snapshot) -> float | None:
    moments = []
    for appliance in snapshot[APPLIANCES].values():
        if appliance.busy:
            moments.append(appliance.ends_at or snapshot.now + SETTLING_SECONDS)
        if load := appliance.waiting:
            moments.append(snapshot.now + 1 if load.held_back else load.end + WAITS_SECONDS)
    return min(moments, default=None)


CHECK: Final = Check(
    id="chores.waiting",
    label=Message("chores_label"),
    summary=Message("chores_summary"),
    run=_run,
    recurs=True,
    needs=(APPLIANCES,),
    severity=Severity.INFO,
    watches=_watches,
    due=_due,
)
