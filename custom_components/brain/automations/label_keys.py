"""The sentences for an automation's fields, which a replay and a one-off's description share."""

from typing import Final

ZONE_EVENTS: Final = {"enter": "replay_label_enters", "leave": "replay_label_leaves"}
BOUNDS: Final = {"above": "replay_label_above", "below": "replay_label_below"}
SIDES: Final = {"after": "replay_label_after", "before": "replay_label_before"}
DAYS: Final = {
    "mon": "replay_label_monday",
    "tue": "replay_label_tuesday",
    "wed": "replay_label_wednesday",
    "thu": "replay_label_thursday",
    "fri": "replay_label_friday",
    "sat": "replay_label_saturday",
    "sun": "replay_label_sunday",
}
