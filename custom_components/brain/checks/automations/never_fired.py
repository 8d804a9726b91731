"""An automation that has been on for a month and has not run once."""

from collections.abc import Iterator
from typing import Final

from ...base.message import Message
from ...base.severity import Severity
from ...house.snapshot import Snapshot
from ..check import Check
from ..configs import CONFIGS
from ..hit import Hit
from .house import House, is_own, place
from .section import ON_OFF_PERIODS
from .triggers import Triggers

MIN_DAYS: Final = 30


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    house = House(snapshot)
    for loaded in house.automations():
        period = house.period(loaded)
        if period is None or is_own(loaded):
            continue
        days = house.days_since(max(period.since, period.edited))
        if days < MIN_DAYS or house.entities[loaded.entity_id].attributes.get("last_triggered"):
            continue
        triggers = Triggers(house, loaded)
        if not (triggers.is_safety or triggers.is_event_driven):
            yield house.hit(
                loaded,
                title=Message.of("automations_never_fired_title", name=loaded.name),
                detail=Message.of("automations_never_fired_detail", days=days, place=place(loaded)),
            )


CHECK: Final = Check(
    id="automations.never_fired",
    label=Message("automations_never_fired_label"),
    summary=Message("automations_never_fired_summary"),
    run=_run,
    needs=(CONFIGS, ON_OFF_PERIODS),
    severity=Severity.INFO,
)
