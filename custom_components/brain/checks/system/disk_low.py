"""Too little room for an update or a backup."""

from collections.abc import Iterator
from typing import Final

from ...base.message import Message
from ...base.severity import Severity
from ...house.snapshot import Snapshot
from ..check import Check
from ..hit import Hit
from .section import DISK, GIGABYTE

MIN_FREE: Final = 2 * GIGABYTE


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    disk = snapshot[DISK]
    if disk.free < MIN_FREE:
        free, total = (round(size / GIGABYTE, 1) for size in (disk.free, disk.total))
        yield Hit(
            subject="disk",
            name="disk",
            title=Message("system_disk_title"),
            detail=Message.of("system_disk_detail", free=free, total=total),
            link="/config/storage",
            core_issue=disk.core_issue,
        )


CHECK: Final = Check(
    id="system.disk_low",
    label=Message("system_disk_label"),
    summary=Message("system_disk_title"),
    run=_run,
    may_flap=True,
    needs=(DISK,),
    severity=Severity.SERIOUS,
)
