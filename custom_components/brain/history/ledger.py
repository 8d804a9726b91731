"""The ledger as the rules read it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Final, Self

from ..base.options import Options
from ..base.patterns import matcher
from ..base.span import Span, merge
from ..const import MINUTE
from .change import BRIDGE, Cause, Change
from .columns import Columns

# A restart is not an outage: nobody's habit is hidden by it.
RESTART_SECONDS: Final = 5 * MINUTE
# A wall press just after a rule's call on a hub is taken for the rule's. So a rule moves an entity
# only if it made at least this many changes for each that has no cause.
MIN_MOVES_PER_UNATTRIBUTED: Final = 0.2


class PressFilter:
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


@dataclass(frozen=True, slots=True, kw_only=True)
class LedgerView:
    """The counts of the changes, what made them, and when brAIn could see."""

    causes: Mapping[Cause, int] = field(default_factory=dict)
    # The automations that were seen putting an entity into a state.
    movers: Mapping[tuple[str, str], set[str]] = field(default_factory=dict)
    seen: tuple[Span, ...] = ()
    # For entities that were excluded, or changed too often to keep: when their rows begin.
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
        columns, by_hand = Columns.of(changes), PressFilter(options)
        moves: Counter[tuple[str, str, str]] = Counter()
        uncaused: Counter[tuple[str, str]] = Counter()
        causes: Counter[Cause] = Counter()
        for row, count in columns.counts.items():
            cause = by_hand.cause(change := columns.kind(row))
            if cause is Cause.AUTOMATION:
                moves[change.entity_id, change.state, change.by] += count
            elif change.cause is Cause.UNATTRIBUTED:
                uncaused[change.entity_id, change.state] += count
            if not change.echo:
                causes[cause] += count
        movers: dict[tuple[str, str], set[str]] = {}
        for (entity_id, state, by), count in moves.items():
            if count >= MIN_MOVES_PER_UNATTRIBUTED * uncaused[entity_id, state]:
                movers.setdefault((entity_id, state), set()).add(by)
        return cls(
            causes=causes,
            movers=movers,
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

    def seen_for(self, entity_id: str) -> tuple[Span, ...]:
        """Return when brAIn could see one entity."""
        since = self.heard_since.get(entity_id, 0)
        return tuple(Span(max(start, since), end) for start, end in self.seen if end > since)
