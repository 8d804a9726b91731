"""What became of a proposal."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Self

from ..base import codec
from ..base.message import Message
from ..features.playbooks.playbook import Playbook
from ..features.routines.revisions.revision import HandTiming, Revision
from ..features.routines.routine import Routine
from .proposal import Key, Producer, Proposal


class Outcome(StrEnum):
    """The two ways to answer."""

    ACCEPTED = "accepted"
    DECLINED = "declined"


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    """A settled proposal. An accepted one keeps what it became."""

    proposal_id: str
    producer: Producer
    key: Key
    title: Message
    at: float
    outcome: Outcome
    note: str | None = None
    edit_id: str | None = None
    entry_ids: tuple[str, ...] = ()
    entity_ids: tuple[str, ...] = ()
    # For a playbook: what it covered.
    playbook: Playbook | None = None
    # For an accepted playbook or routine: the entry as it was written.
    written: Mapping[str, Any] | None = None
    # For a routine: itself and how each state was set by hand, or the change to an earlier one.
    routine: Routine | None = None
    hand_timings: Mapping[str, HandTiming] = field(default_factory=dict)
    revision: Revision | None = None

    @classmethod
    def to(cls, proposal: Proposal, outcome: Outcome, at: float, **details: Any) -> Self:
        """Answer a proposal."""
        is_followed = proposal.producer in (Producer.PLAYBOOK, Producer.ROUTINE)
        return cls(
            proposal_id=proposal.id,
            producer=proposal.producer,
            key=proposal.key,
            title=proposal.title,
            at=at,
            outcome=outcome,
            playbook=proposal.playbook,
            written=proposal.config if is_followed and outcome is Outcome.ACCEPTED else None,
            routine=proposal.routine,
            revision=proposal.revision,
            **details,
        )

    def encode(self) -> dict[str, Any]:
        """Return the stored form."""
        return {
            "proposal_id": self.proposal_id,
            "producer": self.producer.value,
            "key": list(self.key),
            "title": self.title.encode(),
            "at": self.at,
            "outcome": self.outcome.value,
            "note": self.note,
            "edit_id": self.edit_id,
            "entry_ids": list(self.entry_ids),
            "entity_ids": list(self.entity_ids),
            "playbook": codec.encode(self.playbook),
            "written": self.written,
            "routine": codec.encode(self.routine),
            "hand_timings": codec.encode(self.hand_timings),
            "revision": codec.encode(self.revision),
        }

    @classmethod
    def decode(cls, data: Mapping[str, Any]) -> Self:
        """Rebuild an answer from its stored form."""
        return cls(
            proposal_id=data["proposal_id"],
            producer=Producer(data["producer"]),
            key=Key(*data["key"]),
            title=Message.decode(data["title"]),
            at=data["at"],
            outcome=Outcome(data["outcome"]),
            note=data["note"],
            edit_id=data["edit_id"],
            entry_ids=tuple(data["entry_ids"]),
            entity_ids=tuple(data["entity_ids"]),
            playbook=codec.decode(Playbook, data["playbook"]),
            written=data["written"],
            routine=codec.decode(Routine, data["routine"]),
            hand_timings=codec.decode(Mapping[str, HandTiming], data["hand_timings"]),
            revision=codec.decode(Revision, data["revision"]),
        )
