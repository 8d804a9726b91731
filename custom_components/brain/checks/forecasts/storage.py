"""A disk that has room today, but will be full soon."""

from collections.abc import Iterator
from typing import Final

from ...base.message import Message
from ...const import DAY
from ...house.snapshot import Snapshot
from ..check import Check
from ..hit import Hit
from ..system.disk_low import MIN_FREE
from ..system.section import DISK, GIGABYTE
from . import free_space
from .section import FREE_SPACE
from .wording import Wording

HORIZON_SECONDS: Final = 30 * DAY

_WORDING: Final = Wording(
    detail="forecasts_storage_detail",
    description="forecasts_storage_chart",
    level="forecasts_storage_level",
    end="forecasts_storage_full",
    unit="GB",
    per_unit=GIGABYTE,
)


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    free, space = snapshot[DISK].free, snapshot[FREE_SPACE]
    if free < MIN_FREE:
        return
    # A check that is skipped would leave the row of the disk that was replaced.
    if not space.replaced:
        free_space.progress(space, snapshot).require_collected()
    fall = free_space.forecast(space, free, snapshot.now)
    if fall and fall.empty_at - snapshot.now <= HORIZON_SECONDS:
        detail, chart = _WORDING.explain(fall, space.points, free, snapshot)
        yield Hit(
            subject="disk",
            name="disk",
            title=Message("forecasts_storage_title"),
            detail=detail,
            link="/config/storage",
            chart=chart,
        )


CHECK: Final = Check(
    id="forecasts.storage",
    label=Message("forecasts_storage_label"),
    summary=Message("forecasts_storage_title"),
    run=_run,
    needs=(DISK, FREE_SPACE),
)
