"""No backup of Home Assistant, in any location, for a fortnight."""

from collections.abc import Iterator
from typing import Final

from ...base.message import Message
from ...const import DAY
from ...house.inventory import ENTITIES
from ...house.snapshot import Snapshot
from ..check import CannotLookError, Check
from ..hit import Hit
from .section import BACKUPS

STALE_DAYS: Final = 14


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    backups = snapshot[BACKUPS]
    # A house that has never had a backup is as overdue as it is old.
    created = (e.created or 0 for e in snapshot[ENTITIES].values() if e.registry_id)
    since = min(created, default=snapshot.now) if backups.newest is None else backups.newest
    days = int(snapshot.age(since) // DAY)
    if days < STALE_DAYS:
        return
    if backups.unreachable:
        raise CannotLookError(Message.of("system_backups_unreachable", names=backups.unreachable))
    yield Hit(
        subject="backup",
        name="backup",
        title=Message("system_backup_title"),
        detail=(
            Message("system_backup_never")
            if backups.newest is None
            else Message.of("system_backup_detail", days=days)
        ),
        link="/config/backup/overview",
    )


CHECK: Final = Check(
    id="system.backup_stale",
    label=Message("system_backup_label"),
    summary=Message("system_backup_title"),
    run=_run,
    needs=(BACKUPS, ENTITIES),
    # A cloud location registers some time after the start, and is not an error until then.
    waits_for_start=True,
)
