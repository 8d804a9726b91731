"""The ledger as the rules read it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Final, Self

from ..const import MINUTE
from .change import Cause, Change, Press
from .options import Options
from .patterns import matches
from .span import Span, merge

# A restart is not an outage: nobody's habit is hidden by it.
RESTART_SECONDS: Final = 5 * MINUTE


class Reading:
    """Applies the options to the ledger's rows, so that changing one also changes the past."""

    def __init__(self, options: Options) -> None:
        self._ignored = frozenset(options.ignored_users)
        self._by_hand = cache(lambda entity_id: matches(entity_id, options.hand_operated_entities))

    def cause(self, change: Change) -> Cause:
        """Return a change's cause."""
        if change.cause is Cause.PERSON and change.by in self._ignored:
            return Cause.PROGRAM
        if change.cause is Cause.UNATTRIBUTED and self._by_hand(change.entity_id):
            return Cause.PERSON
        return change.cause

    def is_press(self, change: Change) -> bool:
        """Tell whether a person made a change, by hand or by voice."""
        return not change.echo and self.cause(change) in (Cause.PERSON, Cause.VOICE)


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
        reading = Reading(options)
        presses: dict[str, list[Press]] = {}
        movers: dict[tuple[str, str], set[str]] = {}
        relays: dict[tuple[str, str], set[str]] = {}
        causes: Counter[Cause] = Counter()
        for change in changes:
            cause = reading.cause(change)
            if cause is Cause.AUTOMATION:
                movers.setdefault((change.entity_id, change.state), set()).add(change.by)
            elif cause is Cause.PERSON and change.by.startswith("automation."):
                relays.setdefault((change.entity_id, change.state), set()).add(change.by)
            if change.echo:
                continue
            causes[cause] += 1
            if cause is Cause.PERSON or cause is Cause.VOICE:
                press = Press(change.ts, change.state, change.brightness)
                presses.setdefault(change.entity_id, []).append(press)
        return cls(
            presses=presses,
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
        return sum(map(len, self.presses.values()))

    @property
    def seconds_seen(self) -> float:
        """Return for how long brAIn could see."""
        return sum(span.end - span.start for span in self.seen)

    def without(self, left_out: AbstractSet[tuple[str, float | None]]) -> Self:
        """Return the view less some presses, each given as its entity and its time."""
        presses = dict(self.presses)
        for entity_id in {entity_id for entity_id, _ in left_out} & presses.keys():
            presses[entity_id] = [
                p for p in presses[entity_id] if (entity_id, p.ts) not in left_out
            ]
        return replace(self, presses=presses)

    def seen_for(self, entity_id: str) -> tuple[Span, ...]:
        """Return when brAIn could see one entity."""
        since = self.heard_since.get(entity_id, 0)
        return tuple(Span(max(start, since), end) for start, end in self.seen if end > since)
