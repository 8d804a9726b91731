"""The times at which one automation put back what another had done."""

from collections.abc import Iterable

from ...history.change import Cause, Change
from ...history.ledger import PressFilter
from ...history.overrides import OVERRIDE_SECONDS
from .section import Reversal


def reversals(changes: Iterable[Change], _reading: PressFilter) -> tuple[Reversal, ...]:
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
            found.append(Reversal(change.ts, change.entity_id, change.by, before.by, gap))
    return tuple(found)


def _is_automated(change: Change) -> bool:
    return change.cause in (Cause.AUTOMATION, Cause.BRAIN)
