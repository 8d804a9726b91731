"""The one classifier that gives each change its cause, for history and live events alike."""

from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile
from operator import itemgetter
from typing import Final, NamedTuple

from ..automations.buttons import Relay
from ..const import DAY
from ..model.change import Cause, Change
from ..model.states import ABSENT, MOVING, OPPOSITE, PARTLY_OPEN, TOGGLE, domain_of, settled_state

# An entity keeps a call's context this long, whatever changes it meanwhile.
CONTEXT_REUSE_SECONDS: Final = 5
# Sleepy radios and slow motors report well after the context has lapsed.
LATE_REPORT_SECONDS: Final = 90
# A run may wait for hours between its start and its call.
CONTEXT_MEMORY_SECONDS: Final = DAY
# A relay may wait its turn behind slow devices. Any later, and it has waited on purpose.
RELAY_SECONDS: Final = 5

_AUTOMATIONS: Final = (Cause.AUTOMATION, Cause.BRAIN)
_RANK: Final = {Cause.AUTOMATION: 0, Cause.SCRIPT: 1, Cause.SCENE: 2, Cause.VOICE: 3}

type ContextId = str | bytes | None


class Origin(NamedTuple):
    """An event that says what started a context."""

    cause: Cause
    by: str
    # Core's words for the trigger that began a run.
    source: str = ""


class Call(NamedTuple):
    """A service call, with its targets resolved."""

    targets: frozenset[str]
    asked: str | None
    brightness: int | None = None


class Signal(NamedTuple):
    """An origin or a call, at its time and in its context."""

    ts: float
    context: ContextId
    user_id: str | None
    what: Origin | Call


class Transition(NamedTuple):
    """A change of state whose cause is not known yet."""

    ts: float
    entity_id: str
    old: str
    new: str
    context: ContextId
    user_id: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Cast:
    """Who is who in the house today."""

    system_users: AbstractSet[str] = frozenset()
    own_automations: AbstractSet[str] = frozenset()
    members: Mapping[str, AbstractSet[str]] = field(default_factory=dict)
    # Entities that obey a call by making calls of their own, and list no members.
    wrappers: AbstractSet[str] = frozenset()
    # The automations that pass a button on, whose changes are a person's.
    relays: Mapping[str, Relay] = field(default_factory=dict)


class Classifier:
    """Takes batches in time order, and remembers contexts from one batch to the next."""

    def __init__(self) -> None:
        self._origins: dict[ContextId, tuple[float, Origin]] = {}
        self._calls: dict[ContextId, list[Signal]] = {}
        # Per entity: the latest call that no change has answered, and the latest change.
        self._awaiting: dict[str, Signal] = {}
        self._latest: dict[str, Transition] = {}

    def classify(self, items: Iterable[Signal | Transition], cast: Cast) -> list[Change]:
        """Return the changes in a batch. Items of the same moment keep their order."""
        ordered = sorted(items, key=itemgetter(0))
        # Origins first: Alexa fires its event after the call that it explains.
        for item in ordered:
            if isinstance(item, Signal) and isinstance(item.what, Origin):
                self._note_origin(item, item.what)
        changes = []
        for item in ordered:
            if isinstance(item, Transition):
                if change := self._change(item, cast):
                    changes.append(change)
            elif isinstance(item.what, Call):
                self._calls.setdefault(item.context, []).append(item)
                self._awaiting.update(dict.fromkeys(item.what.targets, item))
        if ordered:
            self._forget(ordered[-1].ts)
        return changes

    def _note_origin(self, signal: Signal, origin: Origin) -> None:
        known = self._origins.get(signal.context)
        if known is None or _RANK[origin.cause] < _RANK[known[1].cause]:
            self._origins[signal.context] = signal.ts, origin

    def _change(self, moved: Transition, cast: Cast) -> Change | None:
        domain = domain_of(moved.entity_id)
        if (state := _reached(domain, moved.old, moved.new)) is None:
            return None
        previous = self._latest.get(moved.entity_id)
        self._latest[moved.entity_id] = moved
        signal = self._awaiting.pop(moved.entity_id, None)
        if signal and self._answers(moved, state, signal):
            change = self._called(moved, state, signal, cast)
        elif signal and signal.context == moved.context:
            change = Change(moved.ts, moved.entity_id, state, Cause.UNATTRIBUTED)
        else:
            change = self._uncalled(moved, state, previous, cast)
        if change.cause is Cause.UNATTRIBUTED and moved.entity_id in cast.members:
            change = change._replace(echo=True)
        # An old-style group only mirrors its members, unless it was the thing pressed.
        if domain == "group" and change.echo:
            return None
        return change

    def _answers(self, moved: Transition, state: str, signal: Signal) -> bool:
        """Tell whether a change is a device doing what a call asked."""
        assert isinstance(signal.what, Call)
        asked = signal.what.asked
        if signal.context == moved.context:
            return asked is None or OPPOSITE.get(asked) != state
        owned = moved.user_id or moved.context in self._calls or moved.context in self._origins
        late = moved.ts - signal.ts > LATE_REPORT_SECONDS
        return not owned and not late and asked in (state, TOGGLE, PARTLY_OPEN)

    def _called(self, moved: Transition, state: str, signal: Signal, cast: Cast) -> Change:
        assert isinstance(signal.what, Call)
        cause, by = self._cause(signal, cast) or (Cause.PROGRAM, "")
        echo = self._was_relayed(moved.entity_id, signal, cast)
        state = PARTLY_OPEN if signal.what.asked == PARTLY_OPEN else state
        run = self._origins.get(signal.context) if cause in _AUTOMATIONS else None
        lag = int(moved.ts - run[0]) if run else 0
        return Change(
            moved.ts, moved.entity_id, state, cause, by, echo, signal.what.brightness, lag
        )

    def _uncalled(
        self, moved: Transition, state: str, previous: Transition | None, cast: Cast
    ) -> Change:
        """Attribute a change that no call was waiting for, by its context alone."""
        reused = (
            previous is not None
            and previous.context == moved.context
            and moved.ts - previous.ts <= CONTEXT_REUSE_SECONDS
        )
        found = None if reused else self._cause(moved, cast)
        if found is None:
            return Change(moved.ts, moved.entity_id, state, Cause.UNATTRIBUTED)
        # With no call at all, the recorder leaves calls out and the context is all there is.
        return Change(moved.ts, moved.entity_id, state, *found, echo=moved.context in self._calls)

    def _cause(self, item: Signal | Transition, cast: Cast) -> tuple[Cause, str] | None:
        if known := self._origins.get(item.context):
            began, (cause, by, source) = known
            if by in cast.own_automations:
                return Cause.BRAIN, by
            relay = cast.relays.get(by)
            if relay and relay.was_pressed(source) and item.ts - began <= RELAY_SECONDS:
                return Cause.PERSON, by
            return cause, by
        if item.user_id is None:
            return None
        return Cause.PROGRAM if item.user_id in cast.system_users else Cause.PERSON, item.user_id

    def _was_relayed(self, entity_id: str, signal: Signal, cast: Cast) -> bool:
        """Tell whether a group or a wrapper passed the call on to this entity."""
        if not (cast.wrappers or cast.members):
            return False
        burst = [
            other.what.targets
            for other in self._calls.get(signal.context, ())
            if isinstance(other.what, Call) and 0 <= signal.ts - other.ts <= CONTEXT_REUSE_SECONDS
        ]
        if burst and entity_id not in burst[0] and not burst[0].isdisjoint(cast.wrappers):
            return True
        return any(
            entity_id in cast.members.get(target, ()) for targets in burst for target in targets
        )

    def _forget(self, now: float) -> None:
        horizon = now - CONTEXT_MEMORY_SECONDS
        for context, _ in list(takewhile(lambda item: item[1][0] < horizon, self._origins.items())):
            del self._origins[context]
        self._calls = {
            context: calls
            for context, calls in self._calls.items()
            if calls[-1].ts >= now - LATE_REPORT_SECONDS
        }


@lru_cache(maxsize=256)
def _reached(domain: str, old: str, new: str) -> str | None:
    """Return the settled state that a transition leads to, or None if it is no change."""
    state = settled_state(domain, new)
    if old in ABSENT or state in ABSENT:
        return None
    # A motor's move counts as it starts. Where it comes to rest is no second change.
    if new in MOVING or old in MOVING:
        return state if new in MOVING else None
    return state if state != settled_state(domain, old) else None
