"""An automation that has been switched off for a month."""

from collections.abc import Iterator
from typing import Final

from ...automations.gates import entities_in, parts_of
from ...automations.targets import calls_of
from ...base.message import Message
from ...base.severity import Severity
from ...house.snapshot import Snapshot
from ..check import Check
from ..configs import CONFIGS, Loaded
from ..hit import Hit
from .house import House, is_own, place
from .section import ON_OFF_PERIODS

MIN_DAYS: Final = 30


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    house = House(snapshot)
    managed = house.targets_of(
        "automation.turn_on", "automation.toggle", "automation.trigger", "homeassistant.turn_on"
    )
    for loaded in house.automations("off"):
        period = house.period(loaded)
        if period is None or (days := house.days_since(period.since)) < MIN_DAYS:
            continue
        if not (is_own(loaded) or loaded.entity_id in managed or _uses_absent(house, loaded)):
            yield house.hit(
                loaded,
                title=Message.of("automations_forgotten_off_title", name=loaded.name),
                detail=Message.of(
                    "automations_forgotten_off_detail", days=days, place=place(loaded)
                ),
            )


def _uses_absent(house: House, loaded: Loaded) -> bool:
    """Tell whether something that it uses is away too, as a pool pump is in winter."""
    names = [name for part in parts_of(loaded.config) for name in entities_in(part)]
    names += [name for call in calls_of(loaded.config) for name in call.target.entities]
    return any(e.disabled or e.state == "unavailable" for e in house.records(names))


CHECK: Final = Check(
    id="automations.forgotten_off",
    label=Message("automations_forgotten_off_label"),
    summary=Message("automations_forgotten_off_summary"),
    run=_run,
    needs=(CONFIGS, ON_OFF_PERIODS),
    severity=Severity.INFO,
    waits_for_start=True,
)
