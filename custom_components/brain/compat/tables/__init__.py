"""Selects from the recorder's tables, which are private to Core and touched nowhere else.

Everything here blocks: call it through `recording.async_read`. Rows are streamed as tuples,
because holding a window of Core's row objects sets off a full garbage collection.
Building a select takes longer than running a short one, so the frequent ones are built once.
"""

from .activity import change_rows, count_rows, event_data, event_rows, recorded_keys
from .events import event_times, whole_event_rows
from .layout import has_times, is_known, probe
from .runs import is_unpurged, last_written, oldest_and_downtime, size_and_oldest
from .states import (
    StateRow,
    TimelineRow,
    recorded_entity_ids,
    rows_before,
    rows_by_id,
    rows_since_other_state,
    state_rows,
    states_at,
    timeline_index,
    timeline_rows,
)
from .statistics import statistic_rows

__all__ = [
    "StateRow",
    "TimelineRow",
    "change_rows",
    "count_rows",
    "event_data",
    "event_rows",
    "event_times",
    "has_times",
    "is_known",
    "is_unpurged",
    "last_written",
    "oldest_and_downtime",
    "probe",
    "recorded_entity_ids",
    "recorded_keys",
    "rows_before",
    "rows_by_id",
    "rows_since_other_state",
    "size_and_oldest",
    "state_rows",
    "states_at",
    "statistic_rows",
    "timeline_index",
    "timeline_rows",
    "whole_event_rows",
]
