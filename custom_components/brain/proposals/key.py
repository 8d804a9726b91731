"""Tells when two proposals describe one change."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from ..base.days import MINUTES_PER_DAY, minutes_apart
from ..base.renaming import Rename

# Two times this close are one time of day, so a declined habit that drifts stays declined.
SAME_TIME_MINUTES: Final = 60


class Key(NamedTuple):
    """The change that a proposal describes, whatever its wording."""

    subject: str
    # Minutes since the day turned, for a change that belongs to a time of day.
    minute: int | None = None
    # Minutes either side, for a change that belongs to some hours.
    reach: int = 0
    # For a time that follows the sun: the event, and the minutes after it.
    sun: str | None = None
    offset: int = 0
    # The other subjects of a change to several things, with spaces between.
    also: str = ""
    # Its minute before the time zone changed: people who move house keep their hours.
    former: int | None = None
    # What sets off a routine that keeps to no time. Two such may share an entity and its hours.
    cue: str = ""

    def is_about(self, other: Key) -> bool:
        """Tell whether two keys share a subject, at whatever time."""
        return not {self.subject, *self.also.split()}.isdisjoint(
            (other.subject, *other.also.split())
        )

    def is_same(self, other: Key) -> bool:
        """Tell whether two keys describe one change."""
        if not self.is_about(other):
            return False
        if self.minute is None or other.minute is None:
            return True
        if self.sun and self.sun == other.sun:
            return abs(self.offset - other.offset) <= SAME_TIME_MINUTES
        near = max(SAME_TIME_MINUTES, self.reach + other.reach)
        return any(minutes_apart(a, b) <= near for a in self._minutes for b in other._minutes)

    def is_same_card(self, other: Key) -> bool:
        """Tell whether two keys describe one change that is set off by the same thing."""
        return self.cue == other.cue and self.is_same(other)

    @property
    def is_all_day(self) -> bool:
        """Tell whether its hours are all that there are."""
        return 2 * self.reach >= MINUTES_PER_DAY

    @property
    def _minutes(self) -> list[int]:
        return [minute for minute in (self.minute, self.former) if minute is not None]

    def moved(self, minutes: int) -> Key:
        """Return the key on a wall clock that has been put forward."""
        if self.minute is None or self.is_all_day:
            return self
        return self._replace(minute=(self.minute + minutes) % MINUTES_PER_DAY, former=self.minute)

    def renamed(self, rename: Rename) -> Key:
        """Return the key with an entity's new id."""
        subject, also, cue = map(rename.within, (self.subject, self.also, self.cue))
        return self._replace(subject=subject, also=also, cue=cue)

    def under(self, sun: Mapping[str, float]) -> Key:
        """Return the key on a day whose sun rises and sets at the given minutes."""
        if self.sun is None or self.sun not in sun:
            return self
        return self._replace(minute=round(sun[self.sun]) + self.offset)
