"""Reads only those rows of an entity that were in force at some moments.

A condition is asked when a trigger fires, so most rows of its sensor are never looked at.
Finding rows in the index costs a fraction of fetching them, as they lie all over the file.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Collection
from typing import Final

from homeassistant.core import HomeAssistant

from ..base.span import Span
from ..compat import tables
from .timeline import UNREAD

# Each row's time and id are held while the sample is taken: 32 MB for this many.
MAX_ROWS: Final = 2_000_000


def rows_at(
    hass: HomeAssistant,
    entity_id: str,
    window: Span,
    moments: Collection[float],
    spans: Collection[Span],
) -> list[tables.TimelineRow] | None:
    """Return a timeline's rows with the rest left `UNREAD`, or None if all should be read."""
    times, row_ids = array("d"), array("q")
    for rows in tables.timeline_index(hass, entity_id, window):
        times.fromlist([row[0] for row in rows])
        row_ids.fromlist([row[1] for row in rows])
        if len(times) > MAX_ROWS:
            return None
    wanted: set[int] = set()
    for moment in moments:
        wanted.add(last := bisect_right(times, moment) - 1)
        # Rows of that very moment may come before the trigger, or after it.
        while last >= 0 and times[last] == moment:
            wanted.add(last := last - 1)
    # The first row after a start of Core tells when that start was over.
    wanted.update(bisect_left(times, span.start) for span in spans)
    wanted -= {-1, len(times)}
    if 2 * len(wanted) >= len(times):
        return None
    found = tables.rows_by_id(hass, [row_ids[place] for place in wanted])
    # The row after a wanted one says where that one ends.
    places = wanted.union([0], [place + 1 for place in wanted]) - {len(times)}
    return [
        found.get(row_ids[place]) or (UNREAD, times[place], None, None, row_ids[place])
        for place in sorted(places)
    ]
