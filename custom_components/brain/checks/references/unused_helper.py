"""A helper that nothing names and nobody operates."""

from collections.abc import Iterator
from typing import Final

from ...base.message import Message
from ...base.severity import Severity
from ...const import DAY
from ...house.inventory import ENTITIES
from ...house.snapshot import Snapshot
from ..check import Check
from ..hit import Hit
from .section import UNNAMED_HELPERS

IDLE_DAYS: Final = 30


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    for entity_id, activity in snapshot[UNNAMED_HELPERS].items():
        helper = snapshot[ENTITIES][entity_id]
        # A registry entry with no date is older than Core's record of dates.
        made = (helper.created or 0) if helper.registry_id else activity.first_seen
        if snapshot.age(max(made, activity.operated or 0)) > IDLE_DAYS * DAY:
            yield Hit(
                subject=helper.subject,
                name=helper.name,
                title=Message.of("unused_title", name=helper.name),
                detail=Message.of("unused_detail", entity_id=entity_id),
                entity_ids=(entity_id,),
                link="/config/helpers",
            )


CHECK: Final = Check(
    id="registry.unused_helper",
    label=Message("unused_label"),
    summary=Message("unused_summary"),
    run=_run,
    needs=(UNNAMED_HELPERS,),
    severity=Severity.INFO,
    max_rows=1,
    waits_for_start=True,
)
