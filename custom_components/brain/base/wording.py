"""Phrases that more than one producer uses."""

from collections.abc import Sequence
from typing import Final

from .days import Days, is_after_midnight
from .message import Message

_WHEN: Final = {
    Days.WEEKDAYS: "routine_on_weekdays",
    Days.WEEKENDS: "routine_on_weekends",
    Days.DAILY: "routine_on_daily",
}
_WHEN_AFTER_MIDNIGHT: Final = {
    Days.WEEKDAYS: "routine_on_weekday_nights",
    Days.WEEKENDS: "routine_on_weekend_nights",
    Days.DAILY: "routine_on_daily",
}


def when(days: Days, minute: int) -> Message:
    """Name a part of the week, for something that happens at a minute of the day."""
    return Message((_WHEN_AFTER_MIDNIGHT if is_after_midnight(minute) else _WHEN)[days])


def listed(items: Sequence[Message | str]) -> Message | str:
    """Join one or more things, the last with "and"."""
    *others, last = items
    return Message.of("card_and", others=tuple(others), last=last) if others else last
