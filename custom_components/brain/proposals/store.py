"""The open proposals and every answer ever given."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Final, NamedTuple

from homeassistant.core import HomeAssistant

from ..base import codec
from ..base.errors import NotFoundError
from ..base.message import Message
from ..base.renaming import Rename
from ..base.shape import checked
from ..base.store.file import StoreFile
from ..writer.edit import Edit
from .answer import Answer
from .migration import from_version_1
from .proposal import Key, Producer, Proposal
from .scorecard import Score, score
from .withdrawal import SHOWN_SECONDS, Withdrawal

VERSION: Final = 2


class _Held(NamedTuple):
    open: dict[str, Proposal]
    answers: list[Answer]
    forgiven: dict[str, int]
    ticks: dict[str, dict[str, bool]]
    time_zone: str | None
    renamed: dict[str, list[Rename]]
    withdrawn: list[Withdrawal]


class ProposalStore:
    """Holds proposals in the order shown, and answers oldest first."""

    def __init__(self, hass: HomeAssistant) -> None:
        self.file = StoreFile(hass, "proposals", VERSION, {1: from_version_1})
        self.open: dict[str, Proposal] = {}
        self.answers: list[Answer] = []
        # Per emergency, or key of a room's scenes: the boxes that the owner has ticked or unticked.
        self.ticks: dict[str, dict[str, bool]] = {}
        # Per producer: how many answers it had when it was last resumed.
        self._forgiven: dict[str, int] = {}
        # The zone on whose wall clock the keys' times are.
        self.time_zone: str | None = None
        # Per edit that can be undone: the renames that its card has missed, oldest first.
        self.renamed: dict[str, list[Rename]] = {}
        self._withdrawn: list[Withdrawal] = []

    async def async_load(self) -> None:
        """Read the file."""
        if held := await self.file.async_read(_decode, by_row=True):
            self.open, self.answers, self._forgiven, self.ticks = held[:4]
            self.time_zone, self.renamed, self._withdrawn = held[4:]

    async def async_save(self) -> None:
        """Write the file."""
        await self.file.async_save(
            {
                "open": [proposal.encode() for proposal in self.open.values()],
                "answers": [answer.encode() for answer in self.answers],
                "forgiven": dict(self._forgiven),
                "ticks": {emergency: dict(ticks) for emergency, ticks in self.ticks.items()},
                "time_zone": self.time_zone,
                "renamed": {
                    edit_id: [[rename.old, rename.new] for rename in renames]
                    for edit_id, renames in self.renamed.items()
                },
                "withdrawn": codec.encode(self._withdrawn),
            }
        )

    def rename(self, rename: Rename) -> bool:
        """Give an entity its new id on the cards, the answers and the ticks."""
        before = self.open, self.answers, self.ticks
        self.open = {card.id: card for card in map(rename.card, self.open.values()) if card}
        self.answers = [rename.answer(answer) for answer in self.answers]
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
                missed = [*missed, rename]
            if missed:
                self.renamed[edit.id] = missed
        return self.renamed != before

    def move_clock(self, minutes: int) -> None:
        """Follow the past to another time zone. A trial of a time that is now wrong ends."""
        for card in list(self.open.values()):
            if (key := _moved(card, minutes)) != card.key and not card.revision:
                self.open[card.id] = replace(card, key=key, trial=None)
        self.answers = [
            answer if answer.revision else replace(answer, key=_moved(answer, minutes))
            for answer in self.answers
        ]

    def get(self, proposal_id: str) -> Proposal:
        """Return an open proposal."""
        if proposal_id not in self.open:
            raise NotFoundError("proposal_not_found")
        return self.open[proposal_id]

    def of(self, producer: Producer) -> list[Proposal]:
        """Return one producer's open proposals."""
        return [proposal for proposal in self.open.values() if proposal.producer is producer]

    def suggested(self) -> list[Proposal]:
        """Return the open proposals that are counted, which a one-off never is."""
        return [p for p in self.open.values() if p.producer is not Producer.ONE_OFF]

    def settle(self, answer: Answer) -> None:
        """Take a proposal off the list and remember its answer."""
        self.open.pop(answer.proposal_id, None)
        self.answers.append(answer)

    def unsettle(self, answer: Answer, proposal: Proposal) -> None:
        """Forget an answer and put its proposal back, at the top and with today's ids."""
        self.answers.remove(answer)
        for rename in self.renamed.pop(answer.edit_id or "", ()):
            if (renamed := rename.card(proposal)) is None:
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
            if now - note.at < SHOWN_SECONDS
            and note.title not in back
            and not any(a.at >= note.at and a.title == note.title for a in self.answers)
        ]

    def amend(self, answer: Answer, amended: Answer) -> None:
        """Replace an answer in its place, unless it has been undone meanwhile."""
        self.answers = [amended if known is answer else known for known in self.answers]

    def revisions(self) -> list[Proposal]:
        """Return the open proposals that would change an accepted routine."""
        return [proposal for proposal in self.open.values() if proposal.revision]

    def score(self, producer: Producer) -> Score:
        """Return a producer's line on the scorecard."""
        return score(producer, self.answers, self._forgiven.get(producer, 0))

    def forgive(self, producer: Producer) -> None:
        """Stop holding a producer's answers so far against it."""
        self._forgiven[producer.value] = sum(a.producer is producer for a in self.answers)


def _moved(holder: Proposal | Answer, minutes: int) -> Key:
    """Move a key. A room's spans the whole day, though one of its steps may keep to some hours."""
    key, steps = holder.key, holder.routine.steps if holder.routine else ()
    has_hours = any(step.condition("hours") for step in steps)
    return key.moved(minutes)._replace(former=key.minute) if has_hours else key.moved(minutes)


def _decode(data: dict[str, Any]) -> _Held:
    held = _Held(
        open={row["id"]: Proposal.decode(row) for row in data["open"]},
        answers=[Answer.decode(row) for row in data["answers"]],
        forgiven=data["forgiven"],
        ticks=data["ticks"],
        time_zone=data.get("time_zone"),
        renamed={
            edit_id: [Rename(*pair) for pair in pairs]
            for edit_id, pairs in data.get("renamed", {}).items()
        },
        withdrawn=[codec.decode(Withdrawal, row) for row in data.get("withdrawn", [])],
    )
    return checked(_Held, held)
