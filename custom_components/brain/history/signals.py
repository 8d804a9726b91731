"""What the classifier is told: the things that happened, and who is who."""

from collections.abc import Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from ..automations.buttons import Relay
from ..base.states import ABSENT, MOVING, domain_of, settled_state
from .change import Cause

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
    # The seconds of its transition.
    fade: float = 0
    flashes: bool = False


class Command(NamedTuple):
    """A call that does not name what it switches. Its targets are scenes, buttons or the like."""

    call: Call
    origin: Origin | None = None
    # Whose action it is. It may switch those of its own entities that it names.
    integration: str = ""


class Transition(NamedTuple):
    """A change to a settled state, whose cause is not known yet."""

    entity_id: str
    state: str
    # A motor has stopped where it was not heading, which is no move of its own.
    at_rest: bool = False


type Meaning = Origin | Call | Command | Transition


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


class Reach(NamedTuple):
    """What else a call on some target may switch, outside Core and so without its context."""

    entity_ids: AbstractSet[str]
    # For how long a change among them is put down to the call.
    seconds: float
    # They are known to be its members, rather than only able to be.
    is_certain: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Actors:
    """Who is who in the house today."""

    system_users: AbstractSet[str] = frozenset()
    # The system users through which an add-on may pass a person's press on.
    bridges: AbstractSet[str] = frozenset()
    own_automations: AbstractSet[str] = frozenset()
    # Each group, with no members where its hub does not list them.
    members: Mapping[str, AbstractSet[str]] = field(default_factory=dict)
    # By entity, or by integration for its own actions.
    reaches: Mapping[str, Reach] = field(default_factory=dict)
    # Entities whose state is fetched now and then, and so may be old.
    polled: AbstractSet[str] = frozenset()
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
    if new in MOVING:
        return Transition(entity_id, state)
    if state == settled_state(domain, old):
        return None
    return Transition(entity_id, state, old in MOVING)
