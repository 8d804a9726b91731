"""A change that brAIn offers, from candidate to answer."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from ..base.message import Message
from ..base.renaming import Rename
from ..replay.result import Replay
from .key import Key
from .kind import ProposalKind
from .trial import Trial


@dataclass(frozen=True, slots=True, kw_only=True)
class Replacement:
    """The automation that a proposal would change, as it stood in the file."""

    entity_id: str
    name: str
    entry_id: str
    before: Mapping[str, Any]
    diff: str
    removes: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Candidate[P = Any]:
    """What a producer would offer."""

    kind: ProposalKind[P]
    payload: P
    key: Key
    title: Message
    evidence: Message
    # What is replayed and checked. A new entry gains an id, an alias and a description.
    body: Mapping[str, Any]
    entity_ids: tuple[str, ...]
    # For an edit: the config that runs today, and the entry as it would stand in the file.
    # Only the latter is stored, since a loaded config has its secrets filled in.
    baseline: Mapping[str, Any] | None = None
    written: Mapping[str, Any] | None = None
    replaces: Replacement | None = None
    # For several entries, `body` is empty and these are they, each without its id.
    entries: tuple[Mapping[str, Any], ...] = ()
    expected_agreement: float | None = None
    # Its owner was told that a yes would bring it, so it takes a place even on a full list.
    promised: bool = False
    # The id and the time of the request that it answers, which its proposal takes.
    request: tuple[str, float] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class NearMiss:
    """Something that a producer noticed and does not offer, and why."""

    entity_id: str
    title: Message
    reason: Message

    @property
    def is_queued(self) -> bool:
        """Tell whether it only waits for a place on the list."""
        return self.reason.key == "miss_queued"


@dataclass(frozen=True, slots=True, kw_only=True)
class Proposal[P = Any]:
    """A candidate on the list. `configs` are exactly what an accept writes."""

    id: str
    created: float
    kind: ProposalKind[P]
    payload: P
    key: Key
    title: Message
    evidence: Message
    configs: tuple[Mapping[str, Any], ...]
    entity_ids: tuple[str, ...]
    expected_agreement: float | None = None
    replaces: Replacement | None = None
    replay: Replay | None = None
    # For an edit: how often the automation fired as it is, over the replay's window.
    runs_before: int | None = None
    trial: Trial | None = None

    @property
    def config(self) -> Mapping[str, Any]:
        """Return the one entry of a proposal that is an automation."""
        return self.configs[0]

    @property
    def status(self) -> str:
        """Return `proposed` or `trialling`."""
        return "trialling" if self.trial else "proposed"

    def on_trial(self, now: float) -> Self:
        """Start a trial. Asking again never restarts the week."""
        trial = Trial.begin(now)
        if self.kind.ungraded:
            trial = replace(trial, tally=None, reason=self.kind.ungraded)
        return self if self.trial else replace(self, trial=trial)

    def restored(self) -> Self:
        """Wait for an answer again, with no trial: that is a promise about the week ahead."""
        return replace(self, trial=None)

    def renamed(self, rename: Rename) -> Self | None:
        """Return it with an entity's new id, or None if it has to be worked out again."""
        changed = replace(rename.applied(self), key=self.key.renamed(rename))
        if not (self.replaces and changed.replaces):
            return changed
        # An edit's diff is of the user's file, which a rename does not touch.
        if not self.kind.owns_entry:
            edited = replace(changed.replaces, before=self.replaces.before)
            return replace(changed, configs=self.configs, replaces=edited)
        is_same = (changed.configs, changed.payload) == (self.configs, self.payload)
        return changed if is_same else None
