"""The ledger as the rules read it."""

from array import array
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from typing import Final, Self

from ..const import MINUTE
from .change import BRIDGE, Cause, Change, Press
from .columns import Columns
from .options import Options
from .patterns import matcher
from .span import Span, merge

# A restart is not an outage: nobody's habit is hidden by it.
RESTART_SECONDS: Final = 5 * MINUTE


class Reading:
    """Applies the options to the ledger's rows, so that changing one also changes the past."""

    def __init__(self, options: Options) -> None:
        self._ignored = frozenset(options.ignored_users)
        self._by_hand = cache(matcher(options.hand_operated_entities))

    def cause(self, change: Change) -> Cause:
        """Return a change's cause."""
        if change.cause is Cause.PERSON and change.by in self._ignored:
            return Cause.PROGRAM
        if change.cause is Cause.UNATTRIBUTED or change.by == BRIDGE:
            return Cause.PERSON if self._by_hand(change.entity_id) else Cause.UNATTRIBUTED
        return change.cause

    def is_press(self, change: Change) -> bool:
        """Tell whether a person made a change, by hand or by voice."""
        return not change.echo and self.cause(change) in (Cause.PERSON, Cause.VOICE)


class _OnDemand(Mapping[str, list[Press]]):
    """Makes an entity's presses when asked. A house's all at once would set off a full GC."""

    def __init__(self, entity_ids: Collection[str], make: Callable[[str], list[Press]]) -> None:
        self._entity_ids, self._make = entity_ids, lru_cache(maxsize=1)(make)

    def __getitem__(self, entity_id: str) -> list[Press]:
        if entity_id not in self._entity_ids:
            raise KeyError(entity_id)
        return self._make(entity_id)

    def __contains__(self, entity_id: object) -> bool:
        return entity_id in self._entity_ids

    def __iter__(self) -> Iterator[str]:
        return iter(self._entity_ids)

    def __len__(self) -> int:
        return len(self._entity_ids)


@dataclass(frozen=True, slots=True, kw_only=True)
class LedgerView:
    """The presses, the counts behind them, and when brAIn could see."""

    presses: Mapping[str, list[Press]] = field(default_factory=dict)
    causes: Mapping[Cause, int] = field(default_factory=dict)
    # The automations that were seen putting an entity into a state.
    movers: Mapping[tuple[str, str], set[str]] = field(default_factory=dict)
    # And those that did so for a button, whose changes are presses.
    relays: Mapping[tuple[str, str], set[str]] = field(default_factory=dict)
    seen: tuple[Span, ...] = ()
    # For entities that the recorder leaves out: when brAIn itself began to listen.
    heard_since: Mapping[str, float] = field(default_factory=dict)

    @classmethod
    def of(
        cls,
        changes: Iterable[Change],
        seen: Iterable[Span],
        heard_since: Mapping[str, float],
        options: Options,
    ) -> Self:
        """Read the ledger's rows, which are oldest first."""
        columns, reading = Columns.of(changes), Reading(options)
        movers: dict[tuple[str, str], set[str]] = {}
        relays: dict[tuple[str, str], set[str]] = {}
        causes: Counter[Cause] = Counter()
        for row, count in columns.counts.items():
            cause = reading.cause(change := columns.kind(row))
            if cause is Cause.AUTOMATION:
                movers.setdefault((change.entity_id, change.state), set()).add(change.by)
            elif cause is Cause.PERSON and change.by.startswith("automation."):
                relays.setdefault((change.entity_id, change.state), set()).add(change.by)
            if not change.echo:
                causes[cause] += count
        return cls(
            presses=_presses(columns, reading),
            causes=causes,
            movers=movers,
            relays=relays,
            seen=merge(seen, bridge=RESTART_SECONDS),
            heard_since=dict(heard_since),
        )

    @property
    def changes(self) -> int:
        """Return how many changes were seen."""
        return sum(self.causes.values())

    @property
    def by_hand(self) -> int:
        """Return how many of the changes were presses."""
        return self.causes.get(Cause.PERSON, 0) + self.causes.get(Cause.VOICE, 0)

    @property
    def seconds_seen(self) -> float:
        """Return for how long brAIn could see."""
        return sum(span.end - span.start for span in self.seen)

    def without(self, left_out: Iterable[tuple[str, float | None]]) -> Self:
        """Return the view less some presses, each given as its entity and its time."""
        presses = self.presses
        dropped: dict[str, set[float | None]] = {}
        for entity_id, ts in left_out:
            dropped.setdefault(entity_id, set()).add(ts)

        def kept(entity_id: str) -> list[Press]:
            own, times = presses[entity_id], dropped.get(entity_id)
            return [press for press in own if press.ts not in times] if times else own

        return replace(self, presses=_OnDemand(presses, kept))

    def only(self, entity_ids: Iterable[str]) -> Self:
        """Return the view with the presses of some entities alone."""
        wanted = dict.fromkeys(entity_ids)
        return replace(self, presses=_OnDemand(wanted, self.presses.__getitem__))

    def seen_for(self, entity_id: str) -> tuple[Span, ...]:
        """Return when brAIn could see one entity."""
        since = self.heard_since.get(entity_id, 0)
        return tuple(Span(max(start, since), end) for start, end in self.seen if end > since)


def _presses(columns: Columns, reading: Reading) -> _OnDemand:
    times, rows, new = columns.times, columns.rows, tuple.__new__
    pressed = columns.each_kind(lambda change: reading.is_press(change) and change.entity_id)
    details = columns.each_kind(lambda change: (change.state, change.brightness))
    places: dict[str, array[int]] = {}
    for place, row in enumerate(rows):
        if entity_id := pressed[row]:
            if entity_id not in places:
                places[entity_id] = array("I")
            places[entity_id].append(place)
    return _OnDemand(
        places, lambda own: [new(Press, (times[at], *details[rows[at]])) for at in places[own]]
    )
