"""An automation that has been on for a month and has not run once."""

from collections.abc import Iterator
from typing import Final

from ...model.finding import Hit, Severity
from ...model.message import Message
from ...model.sections.configs import CONFIGS
from ...model.sections.runs import SPELLS
from ...model.snapshot import Snapshot
from ..check import Check
from .house import House, is_own, place
from .kinds import Kinds

MIN_DAYS: Final = 30


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    house = House(snapshot)
    for loaded in house.automations():
        spell = house.spell(loaded)
        if spell is None or is_own(loaded):
            continue
        days = house.days_since(max(spell.since, spell.edited))
        if days < MIN_DAYS or house.entities[loaded.entity_id].attributes.get("last_triggered"):
            continue
        kinds = Kinds(house, loaded)
        if not (kinds.is_safety or kinds.is_event_driven):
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
    needs=(CONFIGS, SPELLS),
    severity=Severity.INFO,
)
