"""The state machine as it was, moved through history one row at a time."""

from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterator
from heapq import merge
from itertools import islice, repeat
from typing import NamedTuple, cast

from homeassistant.core import State, valid_entity_id

from ..model.timeline import REMOVED, EventLog, History, Needs, Occurrence, Timeline
from .states import Origin, PastState
from .unknown import Opaque, Unknowable, Unseen


class Change(NamedTuple):
    """One `state_changed` event. `old` is opaque when a purge has taken it."""

    entity_id: str
    old: State | None
    new: State | None


class Cursor:
    """A place in one entity's timeline."""

    def __init__(self, timeline: Timeline, attributes_missed: set[str]) -> None:
        self.timeline = timeline
        self._origin = Origin(timeline.entity_id, timeline.unrecorded, attributes_missed)
        self.row = -1
        # Rows before this one belong to an earlier run of Core.
        self._first = 0
        self._booted = False
        self._made: tuple[int, State | None] = (-1, None)

    def seek(self, moment: float, boot: float | None) -> None:
        """Move to the last row at or before a moment, forgetting what came before a boot."""
        updated = self.timeline.updated
        self.row = bisect_right(updated, moment) - 1
        self._first = 0 if boot is None else bisect_left(updated, boot)
        self._booted = boot is not None

    def state(self) -> State | None:
        """Return the state at this place."""
        row, timeline = self.row, self.timeline
        if row < self._first:
            if timeline.purged and not self._booted:
                raise Unseen(timeline.entity_id, timeline.updated[0])
            return None
        if self._made[0] != row:
            removed = timeline.states[row] == REMOVED
            self._made = row, None if removed else PastState(self._origin, timeline, row)
        return self._made[1]

    def step(self) -> Change:
        """Move on one row, and return the change that it made."""
        try:
            old = self.state()
        except Unseen as unseen:
            old = cast(State, Opaque(unseen))
        self.row += 1
        return Change(self.timeline.entity_id, old, self.state())


class Past:
    """Answers as `hass.states` does. What has not been read yet is noted, and the run repeated."""

    def __init__(self, history: History) -> None:
        self._entities_missed: set[str] = set()
        self._attributes_missed: set[str] = set()
        self._domains_missed: set[str] = set()
        self._events_missed: set[str] = set()
        self._subjects_missed: set[str] = set()
        self._missed = (
            self._entities_missed,
            self._attributes_missed,
            self._domains_missed,
            self._events_missed,
            self._subjects_missed,
        )
        self._domains, self._events = history.domains, history.events
        self._subjects = history.subjects
        self._cursors = {
            entity_id: Cursor(timeline, self._attributes_missed)
            for entity_id, timeline in history.timelines.items()
        }

    @property
    def incomplete(self) -> bool:
        """Tell whether any answer so far was a placeholder."""
        return any(self._missed)

    def needs(self) -> Needs:
        """Return what must be read before the run can be trusted."""
        return Needs(*map(frozenset, self._missed))

    def require(self, entity_id: str, attribute: object = None) -> None:
        """Declare an entity, and an attribute of it, that a config names."""
        cursor = self._cursors.get(entity_id)
        if cursor is None:
            self._entities_missed.add(entity_id)
        if attribute is None:
            return
        if cursor is None or cursor.timeline.attributes is None:
            self._attributes_missed.add(entity_id)
        elif attribute in cursor.timeline.unrecorded:
            raise Unknowable("replay_attribute", entity_id=entity_id, attribute=str(attribute))

    def get(self, entity_id: str) -> State | None:
        """Return an entity's state at the replay's present."""
        if cursor := self._cursors.get(entity_id) or self._cursors.get(entity_id.lower()):
            return cursor.state()
        if valid_entity_id(entity_id.lower()):
            self._entities_missed.add(entity_id.lower())
        return None

    def members(self, domain: str) -> tuple[str, ...]:
        """Return every entity id that a domain has had."""
        if domain not in self._domains:
            self._domains_missed.add(domain)
        return self._domains.get(domain, ())

    def events(self, event_type: str) -> EventLog:
        """Return the events of a type that the recorder kept."""
        if event_type not in self._events:
            self._events_missed.add(event_type)
        return self._events.get(event_type, EventLog())

    def whole_events(self, event_type: str, about: object) -> tuple[Occurrence, ...]:
        """Return the events of a type, if none can be missing: none about an entity, given one."""
        log = self.events(event_type)
        if isinstance(about, str) and valid_entity_id(about):
            self._subjects_missed.update({about} - self._subjects)
        elif log.filtered:
            raise Unknowable("replay_event_filtered", event_type=event_type)
        return log.rows

    def async_all(self, domain: str | None = None) -> list[State]:
        """Return the states of a domain."""
        if domain is None:
            raise Unknowable("replay_all_states")
        return [state for member in self.members(domain) if (state := self.get(member))]

    def async_entity_ids_count(self, domain: str | None = None) -> int:
        """Return the number of states in a domain."""
        return len(self.async_all(domain))

    def __getattr__(self, name: str) -> object:
        # Core reaches past the methods above only to walk the whole house.
        raise Unknowable("replay_all_states")

    def seek(self, moment: float, boot: float | None) -> None:
        """Move every entity to a moment."""
        for cursor in self._cursors.values():
            cursor.seek(moment, boot)

    def rows(self, watched: Container[str]) -> Iterator[tuple[float, int, int, Cursor]]:
        """Yield the coming rows by time, then as written; failing that, unwatched ones first."""
        cursors = sorted(self._cursors.values(), key=lambda c: c.timeline.entity_id in watched)
        return merge(
            *(
                zip(
                    islice(cursor.timeline.updated, cursor.row + 1, None),
                    islice(cursor.timeline.written, cursor.row + 1, None),
                    repeat(n),
                    repeat(cursor),
                )
                for n, cursor in enumerate(cursors)
            )
        )
