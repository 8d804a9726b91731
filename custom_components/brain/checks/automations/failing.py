"""An automation or a script whose latest run ended in an error."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from typing import Final

from ...base.message import Message
from ...base.severity import Severity
from ...house.snapshot import Snapshot
from ..check import Check
from ..configs import CONFIGS
from ..hit import Hit
from .house import House, place
from .section import FAILURES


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
