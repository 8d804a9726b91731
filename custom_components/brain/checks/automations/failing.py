"""An automation or a script whose latest run ended in an error."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from typing import Final

from ...model.finding import Hit, Severity
from ...model.message import Message
from ...model.sections.configs import CONFIGS
from ...model.sections.runs import FAILURES
from ...model.snapshot import Snapshot
from ..check import Check
from .house import House, place


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    house = House(snapshot)
    for entity_id, failure in snapshot[FAILURES].items():
        loaded = house.configs.get(entity_id)
        if loaded is None or (loaded.is_automation and loaded.state != "on"):
            continue
        hit = house.hit(
            loaded,
            title=Message.of("automations_failing_title", name=loaded.name),
            detail=Message.of(
                "automations_failing_detail",
                when=f"{datetime.fromtimestamp(failure.at, snapshot.zone):%Y-%m-%d %H:%M}",
                error=failure.error,
                place=place(loaded),
            ),
        )
        issue = ("automation", failure.issue) if failure.issue else None
        yield replace(hit, core_issue=issue, happened=failure.at)


CHECK: Final = Check(
    id="automations.failing",
    label=Message("automations_failing_label"),
    summary=Message("automations_failing_summary"),
    run=_run,
    needs=(CONFIGS, FAILURES),
    severity=Severity.SERIOUS,
)
