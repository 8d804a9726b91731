"""The state machine as it was, moved through history one row at a time."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Container
from itertools import count
from typing import NamedTuple, cast

from homeassistant.core import State, valid_entity_id

from ..base.errors import Unknowable
from ..base.occurrence import Occurrence
from ..history.timeline import REMOVED, UNREAD, EventLog, History, Needs, Timeline
from .states import PastState, RecordedEntity
from .unknown import Opaque, Unseen

# Rows go by time, then as written, and failing that by a rank, which puts unwatched ones first.
type Place = tuple[float, int, int, Cursor]


class Change(NamedTuple):
    """One `state_changed` event. `old` is opaque when a purge has taken it."""

    entity_id: str
    old: State | None
    new: State | None


class Cursor:
    """A place in one entity's timeline."""

    def __init__(
        self, timeline: Timeline, attributes_missed: set[str], rows_missed: set[str]
    ) -> None:
        self.timeline = timeline
        self._rows_missed = rows_missed
        domain, _, name = timeline.entity_id.partition(".")
        self._entity = RecordedEntity(
            timeline.entity_id, domain, name, timeline.unrecorded, attributes_missed
        )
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
        if timeline.sampled and row >= 0 and timeline.states[row] == UNREAD:
            self._rows_missed.add(timeline.entity_id)
            return None
        if row < self._first:
            if timeline.purged and not self._booted:
                raise Unseen(timeline.entity_id, timeline.updated[0])
            return None
        if self._made[0] != row:
            removed = timeline.states[row] == REMOVED
            self._made = row, None if removed else PastState(self._entity, timeline, row)
        return self._made[1]

    def text(self) -> str | None:
        """Return the bare state at this place, if there is a row and it was read."""
        state = self.timeline.states[self.row] if self.row >= self._first else None
        return None if state == UNREAD else state

    def coming(self, rank: int) -> Place | None:
        """Return the place of the next row, if there is one."""
        row, timeline = self.row + 1, self.timeline
        if row == len(timeline.states):
            return None
        return timeline.updated[row], timeline.written[row], rank, self

    def skip(self, limit: float, idle: Callable[[str], bool] | None = None) -> int:
        """Pass the next row and those before a moment, as long as they are idle. Count them."""
        first = row = self.row + 1
        stop, states = bisect_left(self.timeline.updated, limit, first + 1), self.timeline.states
        if idle is None:
            row = stop
        else:
            while row < stop and idle(states[row]):
                row += 1
        self.row = row - 1
        return row - first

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
        # By the fields of `Needs`.
        self._missed: defaultdict[str, set[str]] = defaultdict(set)
        self.followed: set[str] = set()
        self._history = history
        self._cursors = {
            entity_id: Cursor(timeline, self._missed["attributes_of"], self._missed["entities"])
            for entity_id, timeline in history.timelines.items()
        }

    @property
    def incomplete(self) -> bool:
        """Tell whether any answer so far was a placeholder."""
        return any(self._missed.values())

    def needs(self) -> Needs:
        """Return what must be read before the run can be trusted."""
        sampled = {name for name, cursor in self._cursors.items() if cursor.timeline.sampled}
        # Where one sample fell short, the others are likely to.
        if sampled & self._missed["entities"]:
            self._missed["entities"] |= sampled
        return Needs(**{kind: frozenset(names) for kind, names in self._missed.items()})

    def follow(self, entity_id: str) -> None:
        """Declare an entity of which every row is needed."""
        self.followed.add(entity_id)
        cursor = self._cursors.get(entity_id)
        if cursor is None or cursor.timeline.sampled:
            self._missed["entities"].add(entity_id)

    def require(self, entity_id: str, attribute: object = None) -> None:
        """Declare an entity, and an attribute of it, that a config names."""
        cursor = self._cursors.get(entity_id)
        if cursor is None:
            self._missed["entities"].add(entity_id)
        if attribute is None:
            return
        if cursor is None or cursor.timeline.attributes is None:
            self._missed["attributes_of"].add(entity_id)
        elif attribute in cursor.timeline.unrecorded:
            raise Unknowable("replay_attribute", entity_id=entity_id, attribute=str(attribute))

    def get(self, entity_id: str) -> State | None:
        """Return an entity's state at the replay's present."""
        if cursor := self._cursors.get(entity_id) or self._cursors.get(entity_id.lower()):
            return cursor.state()
        if valid_entity_id(entity_id.lower()):
            self._missed["entities"].add(entity_id.lower())
        return None

    def text(self, entity_id: str) -> str | None:
        """Return an entity's bare state, which costs less. For None, only `get` can say why."""
        cursor = self._cursors.get(entity_id)
        return cursor.text() if cursor else None

    def members(self, domain: str) -> tuple[str, ...]:
        """Return every entity id that a domain has had."""
        if domain not in self._history.domains:
            self._missed["domains"].add(domain)
        return self._history.domains.get(domain, ())

    def events(self, event_type: str) -> EventLog:
        """Return the events of a type that the recorder kept."""
        if event_type not in self._history.events:
            self._missed["event_types"].add(event_type)
        return self._history.events.get(event_type, EventLog())

    def whole_events(self, event_type: str, about: object) -> tuple[Occurrence, ...]:
        """Return the events of a type, if none can be missing: none about an entity, given one."""
        log = self.events(event_type)
        if isinstance(about, str) and valid_entity_id(about):
            self._missed["subjects"].update({about} - self._history.subjects)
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

    def queue(self, watched: Container[str]) -> list[Place]:
        """Return each entity's coming row, as a heap."""
        cursors = sorted(self._cursors.values(), key=lambda c: c.timeline.entity_id in watched)
        return sorted(filter(None, map(Cursor.coming, cursors, count())))
