"""The past of the things that are switched, and which of their changes were presses."""

from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ...base.states import OPPOSITE
from ...history.change import BRIDGE, Cause, Change
from ...history.columns import Columns


@dataclass(frozen=True, slots=True)
class Switched:
    """One entity's changes, oldest first, as parallel columns."""

    times: list[float]
    states: list[str]
    by_hand: list[bool]
    # The ledger's kind of each row, without its time. None for a change that was not seen.
    kinds: list[Change | None]

    def state_at(self, row: int) -> str:
        """Return the state that a row left. Before the first, it was the opposite."""
        if row >= 0:
            return self.states[row]
        return OPPOSITE.get(self.states[0], "") if self.states else ""

    def row_at(self, ts: float) -> int:
        """Return the latest row up to a moment, or -1."""
        return bisect_right(self.times, ts) - 1

    def entered(self, state: str) -> list[float]:
        """Return when it was seen going into a state, by whatever cause."""
        rows = zip(self.times, self.states, self.kinds, strict=True)
        return [ts for ts, own, kind in rows if own == state and kind]

    def presses(self, state: str | None = None) -> list[float]:
        """Return when it was switched by hand, to one state or to any."""
        rows = zip(self.times, self.states, self.by_hand, strict=True)
        return [ts for ts, own, by_hand in rows if by_hand and state in (None, own)]

    def uncaused(self, state: str) -> list[float]:
        """Return those of the presses to a state that count only on the owner's word."""
        rows = zip(self.times, self.by_hand, self.kinds, strict=True)
        return [
            ts
            for ts, by_hand, kind in rows
            if by_hand and kind and kind.state == state and _has_no_cause(kind)
        ]

    def unautomated(self) -> list[tuple[float, str]]:
        """Return the changes that a person made, or may have."""
        return [
            (ts, kind.state)
            for ts, kind in zip(self.times, self.kinds, strict=True)
            if kind and is_unautomated(kind)
        ]


class Switches:
    """The ledger by entity. An entity's columns are made when it is first asked for."""

    def __init__(self, changes: Iterable[Change], is_press: Callable[[Change], bool]) -> None:
        self._columns = columns = Columns.of(changes)
        self.is_press = is_press
        self._left_out: set[tuple[str, float | None]] = set()
        self._kinds = columns.each_kind(lambda kind: kind)
        self._places = {self._kinds[row].entity_id: array("I") for row in columns.counts}
        own = [self._places.get(kind.entity_id, array("I")).append for kind in self._kinds]
        for place, row in enumerate(columns.rows):
            own[row](place)
        self.entity_ids = self._places.keys()
        # Each entity with each state that it was seen going into.
        self.states = sorted({self._kinds[row][1:3] for row in columns.counts})
        self._made: dict[str, Switched] = {}

    def of(self, entity_id: str) -> Switched:
        """Return an entity's changes, which may be none."""
        if entity_id not in self._made:
            self._made[entity_id] = self.read(entity_id, self.is_press)
        return self._made[entity_id]

    def leave_out(self, presses: Iterable[tuple[str, float | None]]) -> None:
        """Take some presses, each given as its entity and its time, for no habit's."""
        for press in presses:
            self._left_out.add(press)
            self._made.pop(press[0], None)

    def counts(self, test: Callable[[Change], bool]) -> dict[str, int]:
        """Return how many of each entity's changes pass a test, without making its columns."""
        counts: dict[str, int] = {}
        for row, count in self._columns.counts.items():
            if test(kind := self._kinds[row]):
                counts[kind.entity_id] = counts.get(kind.entity_id, 0) + count
        return counts

    def read(self, entity_id: str, is_press: Callable[[Change], bool]) -> Switched:
        """Return an entity's changes, with some test of which are presses."""
        made, columns = Switched([], [], [], []), self._columns
        pressed: dict[int, bool] = {}
        for place in self._places.get(entity_id, ()):
            ts, row = columns.times[place], columns.rows[place]
            kind = self._kinds[row]
            if made.states[-1:] == [kind.state] and kind.state in OPPOSITE:
                # It went back at some time that nobody saw, as a lamp does when it has no power.
                _append(made, (made.times[-1] + ts) / 2, OPPOSITE[kind.state], False, None)
            if row not in pressed:
                pressed[row] = is_press(kind)
            by_hand = pressed[row] and (entity_id, ts) not in self._left_out
            _append(made, ts, kind.state, by_hand, kind)
        return made


def is_unautomated(kind: Change) -> bool:
    """Tell a change that no automation, script or program is known to have made."""
    return kind.cause in (Cause.PERSON, Cause.VOICE) or _has_no_cause(kind)


def _has_no_cause(kind: Change) -> bool:
    return kind.cause is Cause.UNATTRIBUTED or kind.by == BRIDGE


def _append(made: Switched, ts: float, state: str, by_hand: bool, kind: Change | None) -> None:
    made.times.append(ts)
    made.states.append(state)
    made.by_hand.append(by_hand)
    made.kinds.append(kind)
