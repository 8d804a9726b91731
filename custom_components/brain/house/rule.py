"""One of the user's automations, and the hours in which it may be unwanted."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, tzinfo
from typing import Any, NamedTuple

from ..base.days import DAY_TURNS_AT, Days


@dataclass(frozen=True, slots=True, kw_only=True)
class Rule:
    """An automation as Core has loaded it. A blueprint's config is expanded."""

    entity_id: str
    name: str
    entry_id: str | None
    config: Mapping[str, Any]
    is_on: bool = True
    from_blueprint: bool = False
    # Motion or presence sets it off, so whoever leaves the room may well switch off behind them.
    follows_presence: bool = False
    is_for_emergencies: bool = False


class Band(NamedTuple):
    """Some whole hours of the day, which may run over midnight, in one part of the week."""

    start: int
    hours: int
    days: Days

    @property
    def end(self) -> int:
        """Return the hour at which the band is over."""
        return (self.start + self.hours) % 24

    def day_of(self, ts: float, zone: tzinfo) -> int | None:
        """Return the ordinal of the day that a moment in these hours belongs to."""
        local = datetime.fromtimestamp(ts, zone)
        if (local.hour - self.start) % 24 >= self.hours:
            return None
        return local.toordinal() - (local.hour < self.start) - self._is_in_the_small_hours

    def holds(self, ts: float, zone: tzinfo) -> bool:
        """Tell whether a moment is in these hours on one of these days."""
        day = self.day_of(ts, zone)
        return day is not None and self.days.holds(day)

    def parts(self) -> list[tuple[int, int, list[str]]]:
        """Return the first hour, the end hour and the weekdays of each calendar day's part."""
        first = self.days.names(after_midnight=self._is_in_the_small_hours)
        if self.start + self.hours <= 24:
            return [(self.start, self.start + self.hours, first)]
        return [(self.start, 24, first), (0, self.end, self.days.names(after_midnight=True))]

    @property
    def _is_in_the_small_hours(self) -> bool:
        return (self.start + self.hours) * 60 <= DAY_TURNS_AT
