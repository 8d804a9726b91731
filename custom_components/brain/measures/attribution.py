"""The one classifier that gives each change its cause, for history and live events alike."""

from collections.abc import Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Final, NamedTuple, Self

from ..automations.buttons import Relay
from ..const import DAY
from ..model.change import Cause
from ..model.columns import Columns, Kind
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
# The place of `echo` in a kind.
_ECHO: Final = 4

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


class Transition(NamedTuple):
    """A change to a settled state, whose cause is not known yet."""

    entity_id: str
    state: str


type Meaning = Origin | Call | Transition


class Signal(NamedTuple):
    """Something that happened, at its time and in its context."""

    ts: float
    context: ContextId
    user_id: str | None
    what: Meaning


class Batch(NamedTuple):
    """Signals as columns: an object for each would set off a full garbage collection."""

    times: Sequence[float] = ()
    contexts: Sequence[ContextId] = ()
    user_ids: Sequence[str | None] = ()
    # None for a row that says nothing.
    meanings: Sequence[Meaning | None] = ()

    @classmethod
    def of(cls, signals: Iterable[Signal]) -> Self:
        """Return some signals as columns."""
        return cls(*zip(*signals, strict=True))


# A call's time, context and user, the call, and the one before it in that context.
type _Made = tuple[float, ContextId, str | None, Call, _Made | None]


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


def transition(entity_id: str, old: str, new: str) -> Transition | None:
    """Return where a move from one state to another leads, or None if it is no change."""
    domain = domain_of(entity_id)
    state = settled_state(domain, new)
    if old in ABSENT or state in ABSENT:
        return None
    # A motor's move counts as it starts. Where it comes to rest is no second change.
    if new in MOVING or old in MOVING:
        return Transition(entity_id, state) if new in MOVING else None
    return Transition(entity_id, state) if state != settled_state(domain, old) else None


class Classifier:
    """Takes batches in time order, and remembers contexts from one batch to the next."""

    def __init__(self) -> None:
        # Per context: what started it, when, and its latest call.
        self._origins: dict[ContextId, Origin] = {}
        self._began: dict[ContextId, float] = {}
        self._calls: dict[ContextId, _Made] = {}
        # Per entity: the latest call that no change has answered, and the latest change.
        self._awaiting: dict[str, _Made] = {}
        self._latest: dict[str, tuple[float, ContextId]] = {}

    def classify(self, batch: Batch, cast: Cast) -> Columns:
        """Return the changes in a batch. Signals of the same moment keep their order."""
        times, contexts, user_ids, meanings = batch
        order = sorted(range(len(times)), key=times.__getitem__)
        calls, awaiting, latest = self._calls, self._awaiting, self._latest
        moments, kinds = [], []
        for row in self._note_origins(batch, order):
            ts, context, what = times[row], contexts[row], meanings[row]
            if type(what) is Call:
                made = calls[context] = ts, context, user_ids[row], what, calls.get(context)
                for target in what.targets:
                    awaiting[target] = made
            elif type(what) is Transition:
                if kind := self._change(ts, context, user_ids[row], what, cast):
                    moments.append(ts)
                    kinds.append(kind)
                latest[what.entity_id] = ts, context
        if order:
            self._forget(times[order[-1]])
        return Columns(moments, range(len(kinds)), kinds)

    def _note_origins(self, batch: Batch, order: list[int]) -> list[int]:
        """Take the origins first, and return the other rows: Alexa's event follows its call."""
        times, contexts, _, meanings = batch
        origins, began, others = self._origins, self._began, []
        for row in order:
            if type(origin := meanings[row]) is not Origin:
                others.append(row)
                continue
            known = origins.get(context := contexts[row])
            if known is None or _RANK[origin.cause] < _RANK[known.cause]:
                origins[context], began[context] = origin, times[row]
        return others

    def _change(
        self, ts: float, context: ContextId, user_id: str | None, moved: Transition, cast: Cast
    ) -> Kind | None:
        entity_id, state = moved.entity_id, moved.state
        made = self._awaiting.pop(entity_id, None)
        if made is None:
            kind = self._uncalled(ts, context, user_id, moved, cast)
        elif made[1] == context:
            asked = made[3].asked
            obeyed = asked == state or asked is None or OPPOSITE.get(asked) != state
            kind = self._called(ts, moved, made, cast) if obeyed else None
        elif not user_id and self._is_late_report(ts, context, state, made):
            kind = self._called(ts, moved, made, cast)
        else:
            kind = self._uncalled(ts, context, user_id, moved, cast)
        if kind is None:
            kind = entity_id, state, Cause.UNATTRIBUTED, "", entity_id in cast.members, None, 0
        # An old-style group only mirrors its members, unless it was the thing pressed.
        return None if kind[_ECHO] and domain_of(entity_id) == "group" else kind

    def _is_late_report(self, ts: float, context: ContextId, state: str, made: _Made) -> bool:
        """Tell whether a change in a context of its own is a device doing what a call asked."""
        called_at, _, _, call, _ = made
        if context in self._calls or context in self._origins:
            return False
        return ts - called_at <= LATE_REPORT_SECONDS and call.asked in (state, TOGGLE, PARTLY_OPEN)

    def _called(self, ts: float, moved: Transition, made: _Made, cast: Cast) -> Kind:
        called_at, context, user_id, call, _ = made
        entity_id = moved.entity_id
        cause, by = self._cause(called_at, context, user_id, cast) or (Cause.PROGRAM, "")
        echo = self._was_relayed(entity_id, made, cast) if cast.wrappers or cast.members else False
        state = PARTLY_OPEN if call.asked == PARTLY_OPEN else moved.state
        lag = int(ts - self._began[context]) if cause in _AUTOMATIONS else 0
        return entity_id, state, cause, by, echo, call.brightness, lag

    def _uncalled(
        self, ts: float, context: ContextId, user_id: str | None, moved: Transition, cast: Cast
    ) -> Kind | None:
        """Attribute a change that no call was waiting for, by its context alone."""
        previous = self._latest.get(moved.entity_id)
        if previous and previous[1] == context and ts - previous[0] <= CONTEXT_REUSE_SECONDS:
            return None
        if (found := self._cause(ts, context, user_id, cast)) is None:
            return None
        # With no call at all, the recorder leaves calls out and the context is all there is.
        return *moved, *found, context in self._calls, None, 0

    def _cause(
        self, ts: float, context: ContextId, user_id: str | None, cast: Cast
    ) -> tuple[Cause, str] | None:
        if origin := self._origins.get(context):
            by = origin.by
            if by in cast.own_automations:
                return Cause.BRAIN, by
            if (
                by in cast.relays
                and cast.relays[by].was_pressed(origin.source)
                and ts - self._began[context] <= RELAY_SECONDS
            ):
                return Cause.PERSON, by
            return origin.cause, by
        if user_id is None:
            return None
        return Cause.PROGRAM if user_id in cast.system_users else Cause.PERSON, user_id

    def _was_relayed(self, entity_id: str, made: _Made, cast: Cast) -> bool:
        """Tell whether a group or a wrapper passed the call on to this entity."""
        called_at, context, _, _, _ = made
        other, first = self._calls.get(context), None
        while other and called_at - other[0] <= CONTEXT_REUSE_SECONDS:
            ts, _, _, call, other = other
            if ts <= called_at:
                first = call.targets
                if any(entity_id in cast.members.get(target, ()) for target in first):
                    return True
        return first is not None and entity_id not in first and not first.isdisjoint(cast.wrappers)

    def _forget(self, now: float) -> None:
        origins, began = self._origins, self._began
        horizon = now - CONTEXT_MEMORY_SECONDS
        for context in list(takewhile(lambda context: began[context] < horizon, began)):
            del origins[context], began[context]
        horizon = now - LATE_REPORT_SECONDS
        self._calls = {context: made for context, made in self._calls.items() if made[0] >= horizon}
