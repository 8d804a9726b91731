"""The life of a one-off: queued, proposed, armed, and at last removed by hand."""

import asyncio
from dataclasses import replace
from itertools import chain, count
import logging
from secrets import token_hex
from typing import TYPE_CHECKING, Any

from homeassistant.core import CoreState, HomeAssistant, callback
from homeassistant.helpers.start import async_at_started

from ...base import clock, codec
from ...base.errors import BrainError, RefusedError
from ...base.message import Message
from ...base.store.saving import saved_or_refused
from ...base.translation import render
from ...house.members import entities_of
from ...proposals.key import Key
from ...proposals.producer import Origin, PassHistory, async_write
from ...proposals.proposal import Candidate, Proposal
from ...proposals.views import card_view
from ...runtime import Runtime
from ...writer import folded
from ...writer.edit import Edit, Operation
from . import due, later, words
from .draft import Refusal, too_long
from .firings import automation_state
from .kind import ONE_OFF, Asked, key_of
from .one_off import MAX_ARMED, MAX_UNANSWERED, OneOff, Status
from .store import OneOffStore
from .watch import OneOffWatch

if TYPE_CHECKING:
    from .understanding import Understanding

_LOGGER = logging.getLogger(__name__)


class OneOffs:
    """Takes sentences in, and answers each with a card. It arms nothing: an accept does."""

    kind = ONE_OFF

    def __init__(self, brain: Runtime, store: OneOffStore) -> None:
        self._brain, self._hass, self._entry = brain, brain.hass, brain.entry
        self._store, self._proposals, self._status = store, brain.offers.store, brain.status
        self._offers, self._writer = brain.offers, brain.writer
        self._watch = OneOffWatch(brain, store)
        self._answering, self._removing = asyncio.Lock(), asyncio.Lock()
        # The sentences that need a model wait for each other, and no other waits for them.
        self._asking, self._for_model = asyncio.Lock(), set[str]()

    @callback
    def start(self) -> None:
        """Watch the armed ones now, and take up the queue once the house's entities exist."""
        self._follow_journal()
        self._watch.start()
        self._entry.async_on_unload(async_at_started(self._hass, self._answer_soon))

    def listed(self) -> list[OneOff]:
        """Return the rows, newest first."""
        return list(reversed(self._store.data.rows.values()))

    @saved_or_refused
    async def async_queue(self, sentence: str) -> OneOff:
        """Store a sentence, and return before anything has read it."""
        # Half an emoji cannot be stored.
        sentence = " ".join(sentence.encode(errors="replace").decode().split())
        if not sentence:
            raise RefusedError("one_off_empty")
        if refusal := too_long(sentence):
            raise RefusedError(refusal)
        if same := [row for row in self._store.of(Status.QUEUED) if row.sentence == sentence]:
            return same[0]
        self._require_space(sentence)
        row = OneOff(id=token_hex(6), sentence=sentence, at=clock.now())
        self._store.put(row)
        await self._async_commit()
        self._answer_soon(self._hass)
        return row

    def counts(self) -> dict[str, int]:
        """Count the one-offs at each stage. An overdue one is armed too."""
        rows, now = self.listed(), clock.now()
        return {
            **{status.value: sum(row.status is status for row in rows) for status in Status},
            "proposed": len(self._proposals.of(ONE_OFF)),
            "overdue": sum(row.is_overdue(now) for row in rows),
        }

    def view(self, proposal: Proposal[Asked]) -> dict[str, Any]:
        """Format a one-off's card."""
        card = card_view(self._hass, proposal)
        own = {"sentence": proposal.payload.sentence, "understood": card["evidence"]}
        return card | {"one_off": own}

    async def async_write(self, proposal: Proposal[Asked], origin: Origin) -> Edit:
        """Arm a one-off, unless the most are armed or its time has passed."""
        if refusal := self._no_room() or due.passed(self._hass, proposal.config, proposal.created):
            raise RefusedError(refusal)
        return await async_write(self._writer, proposal, origin, named_by_id=True)

    async def async_remove_entry(self, entry_id: str) -> bool:
        """Remove an automation, if it is a one-off."""
        if row := next((row for row in self.listed() if row.entry_id == entry_id), None):
            await self.async_remove(row.id)
        return row is not None

    async def async_remove(self, one_off_id: str) -> Edit | None:
        """Cut a one-off out of the file. There is no edit if someone has deleted it already."""
        return await asyncio.shield(self._async_remove(one_off_id))

    @saved_or_refused
    async def async_dismiss(self, one_off_id: str) -> None:
        """Drop a refusal, or a sentence that is still queued."""
        if self._store.get(one_off_id).entry_id:
            raise RefusedError("one_off_is_written")
        self._store.drop(one_off_id)
        await self._async_commit()

    async def async_propose(self, history: PassHistory | None) -> None:
        """Catch up with the journal, the automations and the queue."""
        await self._async_catch_up()
        await self._async_answer_queue()

    async def async_follow(self, edit: Edit) -> None:
        """Add or drop a row as soon as its automation has been written or taken out."""
        if self._row_of(edit):
            await self._async_catch_up()

    @callback
    def _answer_soon(self, hass: HomeAssistant) -> None:
        if hass.state is CoreState.running and self._store.of(Status.QUEUED):
            self._entry.async_create_background_task(
                hass, self._async_answer_queue(), "brain sentences", eager_start=False
            )

    async def _async_answer_queue(self) -> None:
        async with self._answering:
            while queued := [
                row for row in self._store.of(Status.QUEUED) if row.id not in self._for_model
            ]:
                await self._async_settle(queued[0])

    async def _async_ask_model(self, row: OneOff) -> None:
        try:
            async with self._asking:
                if self._is_queued(row):
                    await self._async_settle(row)
        finally:
            self._for_model.discard(row.id)

    async def _async_settle(self, row: OneOff) -> None:
        """Answer a sentence and take it off the queue, or else put it in line for the model."""
        in_line = row.id in self._for_model
        refusal = await self._async_answer(row)
        if not in_line and row.id in self._for_model:
            self._entry.async_create_background_task(
                self._hass, self._async_ask_model(row), "brain sentence", eager_start=False
            )
            return
        # It may have been dismissed meanwhile, or its card accepted.
        if self._is_queued(row):
            self._store.drop(row.id)
            if refusal:
                row = replace(row, reason=refusal.reason, understood=refusal.understood)
                self._store.put(replace(row, status=Status.REFUSED))
        await self._async_commit()

    async def _async_answer(self, row: OneOff) -> Refusal | None:
        """File a sentence's proposal, or say why there is none."""
        store = self._proposals
        # A stop can come between the saving of its card and the saving of the queue.
        if row.id in chain(store.open, (answer.proposal_id for answer in store.answers)):
            return None
        if full := self._no_room():
            return Refusal(full)
        try:
            understanding = await self._hass.async_add_executor_job(self._understanding)
            may_ask = row.id in self._for_model
            meaning = await understanding.async_understand(row.sentence, may_ask=may_ask)
            if meaning is None:
                self._for_model.add(row.id)
                return None
            if isinstance(meaning, Refusal):
                return meaning
            return await self._async_propose(row, meaning) if self._is_queued(row) else None
        except BrainError as error:
            return Refusal(error.message)
        # Someone is waiting for an answer, and so are the sentences behind this one.
        except Exception as error:
            _LOGGER.exception("A one-off's sentence could not be read")
            return Refusal(Message.of("one_off_crashed", error=repr(error)))

    async def _async_propose(self, row: OneOff, candidate: Candidate) -> Refusal | None:
        if late := due.passed(self._hass, candidate.body, row.at):
            return Refusal(late, candidate.evidence)
        candidate = self._dated(row, candidate)
        body = {**candidate.body, "alias": self._free_alias(row.sentence, candidate.key)}
        candidate = replace(candidate, body=body, request=(row.id, row.at))
        held = await self._offers.async_offer(ONE_OFF, [candidate], asked=True)
        return Refusal(held[0].reason, candidate.evidence) if held else None

    def _dated(self, row: OneOff, candidate: Candidate) -> Candidate:
        """Give one that waits for a time its date, and keep it to a day that was asked for."""
        if (at := due.first(self._hass, candidate.body, row.at)) is None:
            return candidate
        body = dict(candidate.body)
        if later.names_a_day(words.phrase(row.sentence)) and len(body["triggers"]) == 1:
            body["conditions"] = [*body["conditions"], due.only_on(at)]
        evidence = Message.of("one_off_dated", understood=candidate.evidence, date=due.date(at))
        return replace(candidate, body=body, evidence=evidence)

    def _free_alias(self, sentence: str, key: Key) -> str:
        """Name it by its sentence, with a number while an earlier asking still has that name."""
        waiting = (p.config["alias"] for p in self._proposals.of(ONE_OFF) if p.key != key)
        loaded = (entity.name for entity in entities_of(self._hass, "automation"))
        written = (row.written.get("alias") for row in self.listed())
        taken = set(map(folded, chain(waiting, loaded, written)))
        numbered = (
            render(self._hass, Message.of("one_off_alias_again", sentence=sentence, number=number))
            for number in count(2)
        )
        return next(name for name in chain([sentence], numbered) if folded(name) not in taken)

    def _require_space(self, sentence: str) -> None:
        """Refuse a sentence while the most are unanswered, unless it only replaces its own card."""
        waiting = {row.id for row in self._store.of(Status.QUEUED)}
        waiting |= {p.id for p in self._proposals.of(ONE_OFF) if p.key != key_of(sentence)}
        if len(waiting) >= MAX_UNANSWERED:
            raise RefusedError("one_off_queue_full", limit=MAX_UNANSWERED)

    def _is_queued(self, row: OneOff) -> bool:
        return self._store.data.rows.get(row.id) == row

    def _no_room(self) -> Message | None:
        full = len(self._store.of(Status.ARMED)) >= MAX_ARMED
        return Message.of("one_off_too_many", limit=MAX_ARMED) if full else None

    async def _async_remove(self, one_off_id: str) -> Edit | None:
        async with self._removing:
            await self._watch.async_look()
            row = self._store.get(one_off_id)
            if row.entry_id is None:
                raise RefusedError("one_off_not_written")
            try:
                return await self._writer.async_remove(
                    "automation",
                    row.entry_id,
                    expected=row.written,
                    title=row.written["alias"],
                    origin={"one_off": codec.encode(row)},
                )
            except RefusedError as error:
                if error.message.key == "writer_entry_changed":
                    raise RefusedError("one_off_edited") from error
                if error.message.key != "writer_no_entry" or automation_state(
                    self._hass, row.entry_id
                ):
                    raise
                self._store.drop(row.id)
                return None
            finally:
                self._follow_journal()
                await self._async_commit()

    async def _async_catch_up(self) -> None:
        if self._follow_journal():
            await self._store.async_save()
        await self._watch.async_look()

    def _follow_journal(self) -> bool:
        """Apply each edit and undo once. The journal is written first, so it is never behind."""
        data, followed = self._store.data, {}
        for edit in reversed(self._writer.edits):
            if (row := self._row_of(edit)) is None:
                continue
            followed[edit.id] = edit.undone
            if data.followed.get(edit.id) == edit.undone:
                continue
            if (edit.operation is Operation.ADD) == edit.undone:
                self._store.drop(row.id)
            else:
                self._store.put(row)
        changed, data.followed = followed != data.followed, followed
        return changed

    def _row_of(self, edit: Edit) -> OneOff | None:
        """Return the row of the one-off that an edit wrote or removed."""
        if edit.failed:
            return None
        if "one_off" in edit.origin:
            removed: OneOff = codec.decode(OneOff, edit.origin["one_off"])
            return removed
        if (card := self._proposals.card_of(edit)) is None or card.kind is not ONE_OFF:
            return None
        return OneOff(
            id=card.id,
            sentence=card.payload.sentence,
            at=card.created,
            status=Status.ARMED,
            understood=card.evidence,
            written=card.config,
            entity_id=next(iter(edit.entity_ids), None),
            armed_at=clock.placed(edit.at),
        )

    def _understanding(self) -> Understanding:
        """Import the grammar and the vetting, which wait for the first sentence. Blocking."""
        from .understanding import Understanding  # noqa: PLC0415

        brain = self._brain
        return Understanding(
            brain.hass, brain.snapshots, brain.models, brain.replays, brain.options
        )

    async def _async_commit(self) -> None:
        self._status.changed()
        await self._store.async_save()
