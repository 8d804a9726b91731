"""The times at which one automation put back what another had done."""

from collections.abc import Iterable

from ..model.change import Cause, Change
from ..model.ledger import Reading
from ..model.sections.runs import Undoing
from .overrides import OVERRIDE_SECONDS


def undoings(changes: Iterable[Change], _reading: Reading) -> tuple[Undoing, ...]:
    """Return them oldest first. Only an entity's next change can undo one."""
    found = []
    latest: dict[str, Change] = {}
    for change in changes:
        before = latest.get(change.entity_id)
        latest[change.entity_id] = change
        if before is None or change.echo or before.by == change.by or before.state == change.state:
            continue
        gap = change.ts - before.ts
        if gap <= OVERRIDE_SECONDS and _is_automated(before) and _is_automated(change):
            found.append(Undoing(change.ts, change.entity_id, change.by, before.by, gap))
    return tuple(found)


def _is_automated(change: Change) -> bool:
    return change.cause in (Cause.AUTOMATION, Cause.BRAIN)
