"""Automations that are the same in all but name."""

from collections.abc import Iterator
from typing import Final

from ...automations.body import fingerprint
from ...automations.config import actions_of
from ...automations.gates import live_triggers
from ...base.message import Message
from ...base.severity import Severity
from ...house.snapshot import Snapshot
from ..check import Check
from ..configs import CONFIGS, Loaded
from ..hit import Hit
from .house import House, is_own, place


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    house = House(snapshot)
    alike: dict[str, list[Loaded]] = {}
    for loaded in sorted(house.automations(), key=lambda loaded: loaded.entity_id):
        if live_triggers(loaded.config) and actions_of(loaded.config) and not is_own(loaded):
            alike.setdefault(fingerprint(loaded.config), []).append(loaded)
    for first, *copies in alike.values():
        if copies:
            names = tuple(copy.name for copy in copies)
            places = tuple(map(place, (first, *copies)))
            yield house.hit(
                first,
                *copies,
                title=Message.of("automations_duplicate_title", name=first.name, copies=names),
                detail=Message.of("automations_duplicate_detail", places=places),
            )


CHECK: Final = Check(
    id="automations.duplicate",
    label=Message("automations_duplicate_label"),
    summary=Message("automations_duplicate_summary"),
    run=_run,
    needs=(CONFIGS,),
    severity=Severity.INFO,
)
