"""A database that keeps growing although its purge window has filled."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Final

from ...base.message import Message
from ...const import DAY
from ...house.snapshot import Snapshot
from ..check import Check
from ..hit import Hit
from .section import DATABASE, GIGABYTE

# A gigabyte is ordinary, and long-term statistics add to it for ever by design.
MIN_SIZE: Final = 2 * GIGABYTE
MIN_DAYS: Final = 7
LOOK_BACK_DAYS: Final = 21
# In each half of the time, so that one step up, as after adding an integration, is not growth.
MIN_WEEKLY_GROWTH: Final = 0.05


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    database = snapshot[DATABASE]
    horizon = snapshot.now - LOOK_BACK_DAYS * DAY
    samples = list(takewhile(lambda s: s.filled and s.ts >= horizon, reversed(database.samples)))
    if len(samples) < 3:
        return
    last, middle, first = samples[0], samples[len(samples) // 2], samples[-1]
    days = (last.ts - first.ts) / DAY
    growing = all(
        (later.size / earlier.size - 1) * 7 * DAY / (later.ts - earlier.ts) >= MIN_WEEKLY_GROWTH
        for earlier, later in ((first, middle), (middle, last))
    )
    if growing and days >= MIN_DAYS and last.size >= MIN_SIZE:
        advice = "system_database_advice" if database.auto_purge else "system_database_no_purge"
        yield Hit(
            subject="recorder",
            name="recorder",
            title=Message("system_database_title"),
            detail=Message.of(
                "system_database_detail",
                before=round(first.size / GIGABYTE, 1),
                size=round(last.size / GIGABYTE, 1),
                days=round(days),
                keep_days=database.keep_days,
                advice=Message(advice),
            ),
        )


CHECK: Final = Check(
    id="system.recorder_growth",
    label=Message("system_database_label"),
    summary=Message("system_database_title"),
    run=_run,
    needs=(DATABASE,),
)
