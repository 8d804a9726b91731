"""What became of a proposal."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Final, Self

from ..base.message import Message
from ..base.renaming import Rename
from ..const import DAY
from .key import Key
from .kind import ProposalKind
from .proposal import Proposal


class Outcome(StrEnum):
    """The two ways to answer."""

    ACCEPTED = "accepted"
    DECLINED = "declined"


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer[P = Any]:
    """A settled proposal. An accepted one keeps what it became."""

    proposal_id: str
    kind: ProposalKind[P]
    key: Key
    title: Message
    at: float
    outcome: Outcome
    note: str | None = None
    edit_id: str | None = None
    entry_ids: tuple[str, ...] = ()
    entity_ids: tuple[str, ...] = ()
    # For a kind that is followed: the proposal's payload and, once accepted, its entry.
    payload: P
    written: Mapping[str, Any] | None = None

    @staticmethod
    def to(proposal: Proposal, outcome: Outcome, at: float, **details: Any) -> Answer:
        """Answer a proposal."""
        is_followed = proposal.kind.is_followed
        return Answer(
            proposal_id=proposal.id,
            kind=proposal.kind,
            key=proposal.key,
            title=proposal.title,
            at=at,
            outcome=outcome,
            payload=proposal.payload if is_followed else None,
            written=proposal.config if is_followed and outcome is Outcome.ACCEPTED else None,
            **details,
        )

    def renamed(self, rename: Rename) -> Self:
        """Return it with an entity's new id. A written alarm keeps the old, to be updated."""
        if self.kind.raises_alarm and self.outcome is Outcome.ACCEPTED:
            return replace(self, entity_ids=rename.applied(self.entity_ids))
        return replace(rename.applied(self), key=self.key.renamed(rename))


WITHDRAWAL_SHOWN_SECONDS: Final = 7 * DAY


@dataclass(frozen=True, slots=True, kw_only=True)
class Withdrawal:
    """A card that brAIn took off the list with no answer, and why."""

    title: Message
    reason: Message
    at: float
