"""The open proposals and every answer ever given."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Final

from homeassistant.core import HomeAssistant

from ..base import codec
from ..base.errors import NotFoundError
from ..base.message import Message
from ..base.renaming import Rename
from ..base.store.file import StoreFile
from ..writer.edit import Edit
from .answer import WITHDRAWAL_SHOWN_SECONDS, Answer, Withdrawal
from .kind import ProposalKind
from .migration import from_version_1, journalled
from .proposal import Proposal
from .scorecard import Score, score
from .stored_form import from_row, to_row

VERSION: Final = 2


@dataclass(slots=True, kw_only=True)
class _Stored:
    """The file, before its rows are read."""

    open: list[Any]
    answers: list[Any]
    forgiven: dict[str, int]
    ticks: dict[str, dict[str, bool]]
    time_zone: str | None = None
    renamed: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    withdrawn: list[Withdrawal] = field(default_factory=list)


class ProposalStore:
    """Holds proposals in the order shown, and answers oldest first."""

    def __init__(self, hass: HomeAssistant) -> None:
        self.file = StoreFile(hass, "proposals", VERSION, {1: from_version_1})
        # By name. Each producer adds its own before the file is read.
        self.kinds: dict[str, ProposalKind] = {}
        self.open: dict[str, Proposal] = {}
        self.answers: list[Answer] = []
        # By a key of the producer's: the boxes that the owner has ticked or unticked.
        self.ticks: dict[str, dict[str, bool]] = {}
        # Per producer: how many answers it had when it was last resumed.
        self._forgiven: dict[str, int] = {}
        # The zone on whose wall clock the keys' times are.
        self.time_zone: str | None = None
        # Per edit that can be undone: the renames that its card has missed, oldest first.
        self.renamed: dict[str, list[tuple[str, str]]] = {}
        self._withdrawn: list[Withdrawal] = []

    async def async_load(self) -> None:
        """Read the file."""
        if held := await self.file.async_read(self._decode, by_row=True):
            self.open, self.answers = {card.id: card for card in held.open}, held.answers
            self._forgiven, self.ticks, self.time_zone = held.forgiven, held.ticks, held.time_zone
            self.renamed, self._withdrawn = held.renamed, held.withdrawn

    def _decode(self, data: Mapping[str, Any]) -> _Stored:
        held: _Stored = codec.decode(_Stored, data)
        held.open = [from_row(Proposal, row, self.kinds) for row in held.open]
        held.answers = [from_row(Answer, row, self.kinds) for row in held.answers]
        return held

    async def async_save(self) -> None:
        """Write the file."""
        rest = _Stored(
            open=[],
            answers=[],
            forgiven=self._forgiven,
            ticks=self.ticks,
            time_zone=self.time_zone,
            renamed=self.renamed,
            withdrawn=self._withdrawn,
        )
        cards, answers = list(map(to_row, self.open.values())), list(map(to_row, self.answers))
        await self.file.async_save(codec.encode(rest) | {"open": cards, "answers": answers})

    def card_of(self, edit: Edit) -> Proposal | None:
        """Return the proposal that an edit wrote, as the journal keeps it."""
        row = edit.origin.get("proposal")
        return None if row is None else from_row(Proposal, journalled(row), self.kinds)

    def rename(self, rename: Rename) -> bool:
        """Give an entity its new id on the cards, the answers and the ticks."""
        before = self.open, self.answers, self.ticks
        self.open = {new.id: new for old in self.open.values() if (new := old.renamed(rename))}
        self.answers = [answer.renamed(rename) for answer in self.answers]
        self.ticks = rename.applied(self.ticks)
        return before != (self.open, self.answers, self.ticks)

    def keep_for_undo(self, rename: Rename, edits: Iterable[Edit]) -> bool:
        """Note a rename for each card in the journal that may name the entity."""
        before, self.renamed = self.renamed, {}
        for edit in edits:
            if edit.undone or "proposal" not in edit.origin:
                continue
            missed = before.get(edit.id, [])
            if rename.old in repr((edit.origin, missed)):
                missed = [*missed, (rename.old, rename.new)]
            if missed:
                self.renamed[edit.id] = missed
        return self.renamed != before

    def move_clock(self, minutes: int) -> None:
        """Follow the past to another time zone. A trial of a time that is now wrong ends."""
        for card in list(self.open.values()):
            if (key := card.kind.moved(card.key, card.payload, minutes)) != card.key:
                self.open[card.id] = replace(card, key=key, trial=None)
        self.answers = [
            replace(answer, key=answer.kind.moved(answer.key, answer.payload, minutes))
            for answer in self.answers
        ]

    def get(self, proposal_id: str) -> Proposal:
        """Return an open proposal."""
        if proposal_id not in self.open:
            raise NotFoundError("proposal_not_found")
        return self.open[proposal_id]

    def of[P](self, kind: ProposalKind[P]) -> list[Proposal[P]]:
        """Return the open proposals of one kind."""
        return [proposal for proposal in self.open.values() if proposal.kind is kind]

    def answers_of[P](self, kind: ProposalKind[P]) -> list[Answer[P]]:
        """Return the answers to one kind. They have a payload only if it is followed."""
        return [answer for answer in self.answers if answer.kind is kind]

    def settle(self, answer: Answer) -> None:
        """Take a proposal off the list and remember its answer."""
        self.open.pop(answer.proposal_id, None)
        self.answers.append(answer)

    def unsettle(self, answer: Answer, proposal: Proposal) -> None:
        """Forget an answer and put its proposal back, at the top and with today's ids."""
        self.answers.remove(answer)
        for ids in self.renamed.pop(answer.edit_id or "", ()):
            if (renamed := proposal.renamed(Rename(*ids))) is None:
                return
            proposal = renamed
        self.open = {proposal.id: proposal, **self.open}

    def withdraw(self, proposal_id: str, reason: Message, now: float) -> None:
        """Take a proposal off the list with no answer, and note why."""
        title = self.open.pop(proposal_id).title
        others = [note for note in self.withdrawn(now) if note.title != title]
        self._withdrawn = [Withdrawal(title=title, reason=reason, at=now), *others]

    def withdrawn(self, now: float) -> list[Withdrawal]:
        """Return what was withdrawn lately and has not come back, newest first."""
        back = [card.title for card in self.open.values()]
        return [
            note
            for note in self._withdrawn
            if now - note.at < WITHDRAWAL_SHOWN_SECONDS
            and note.title not in back
            and not any(a.at >= note.at and a.title == note.title for a in self.answers)
        ]

    def amend(self, answer: Answer, amended: Answer) -> None:
        """Replace an answer in its place, unless it has been undone meanwhile."""
        self.answers = [amended if known is answer else known for known in self.answers]

    def score(self, producer: str) -> Score:
        """Return a producer's line on the scorecard."""
        return score(producer, self.answers, self._forgiven.get(producer, 0))

    def forgive(self, producer: str) -> None:
        """Stop holding a producer's answers so far against it."""
        self._forgiven[producer] = sum(a.kind.public_name == producer for a in self.answers)
