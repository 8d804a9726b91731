"""An automation whose work people keep putting back."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from ...base.message import Message
from ...base.severity import Severity
from ...history.overrides import patterns
from ...house.snapshot import Snapshot
from ..check import Check
from ..configs import CONFIGS, OVERRIDES
from ..hit import Hit
from .house import House, place
from .section import ON_OFF_PERIODS


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    house = House(snapshot)
    edited = {loaded.entity_id: house.edited(loaded) for loaded in house.automations()}
    moves = [
        m for m in snapshot[OVERRIDES] if m.automation in edited and m.ts >= edited[m.automation]
    ]
    for automation, pattern in patterns(moves, snapshot.zone, snapshot.now).items():
        loaded = house.configs[automation]
        hit = house.hit(
            loaded,
            title=Message.of("automations_overridden_title", name=loaded.name),
            detail=Message.of(
                "automations_overridden_detail",
                targets=tuple(dict.fromkeys(move.entity_id for move in pattern.overrides)),
                count=len(pattern.overrides),
                days=pattern.days,
                place=place(loaded),
            ),
        )
        yield replace(hit, happened=max(move.ts for move in pattern.overrides))


CHECK: Final = Check(
    id="automations.overridden",
    label=Message("automations_overridden_label"),
    summary=Message("automations_overridden_summary"),
    run=_run,
    needs=(CONFIGS, OVERRIDES, ON_OFF_PERIODS),
    severity=Severity.INFO,
)
