"""What a feature implements in order to make proposals."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, runtime_checkable

from ..base.message import Message
from ..history.change import Move
from ..history.ledger import LedgerView
from ..house.rule import Rule
from ..writer import Writer
from ..writer.edit import Edit
from .kind import ProposalKind
from .proposal import Proposal

type Origin = Mapping[str, Any]


@dataclass(frozen=True, kw_only=True, eq=False)
class PassHistory:
    """The one reading of the ledger and the automations that a pass's producers share."""

    ledger: LedgerView
    rules: Mapping[str, Rule]
    # The automations that motion or presence sets off.
    follow_presence: Collection[str]
    # The moves of automations that a person put back.
    overrides: Sequence[Move]
    # The automations that an earlier producer sees to, each with what a later one is to say.
    claimed: dict[str, Message] = field(default_factory=dict)


class Producer[P = Any](Protocol):
    """Makes, shows and writes one kind of proposal."""

    @property
    def kind(self) -> ProposalKind[P]:
        """Return what the lifecycle is to know of its proposals."""

    async def async_propose(self, history: PassHistory | None) -> None:
        """Do its part of a pass. There is no history if that or the clock cannot be read."""

    def view(self, proposal: Proposal[P]) -> dict[str, Any]:
        """Return a proposal's public shape: `card_view`, and any fields of its own."""

    async def async_write(self, proposal: Proposal[P], origin: Origin) -> Edit:
        """Write a proposal that has had its yes, or refuse one that no longer fits the house."""


@runtime_checkable
class HasTicks(Protocol):
    """A producer whose cards have tick boxes."""

    async def async_tick(self, proposal_id: str, entity_id: str, ticked: bool) -> Proposal | None:
        """Return the card as a tick leaves it, unless that takes it off the list."""


@runtime_checkable
class RaisesAlarms[P](Protocol):
    """A producer whose automations announce what they do."""

    def without(self, payload: P, is_protected: Callable[[str], object]) -> P:
        """Return a payload that leaves some entities alone."""

    def announcement(self, payload: P) -> str:
        """Return what its alarm says."""


@runtime_checkable
class ListsEntries(Protocol):
    """A producer with a list of what it wrote, which a removal has to go through."""

    async def async_remove_entry(self, entry_id: str) -> bool:
        """Remove an automation, if it is on that list."""


async def async_write(
    writer: Writer, proposal: Proposal, origin: Origin, *, named_by_id: bool = False
) -> Edit:
    """Add a proposal's entries, or replace or remove the one that it edits."""
    domain, old = proposal.kind.domain, proposal.replaces
    if old and old.removes:
        return await writer.async_remove(
            domain, old.entry_id, expected=old.before, title=old.name, origin=origin
        )
    if old:
        return await writer.async_replace(
            old.entry_id, proposal.config, expected=old.before, title=old.name, origin=origin
        )
    title = proposal.config.get("alias") or ", ".join(c["name"] for c in proposal.configs)
    return await writer.async_add(
        domain, proposal.configs, title=title, origin=origin, named_by_id=named_by_id
    )
