"""Asks and answers brAIn's yes-or-no questions."""

from collections.abc import Mapping
from dataclasses import replace
from secrets import token_hex

from ..base import clock
from ..base.errors import NotFoundError
from ..base.listeners import Listeners
from ..base.message import Message
from ..base.status import BrainStatus
from ..base.store.saving import saved_or_refused
from .guess import MAX_OPEN, Guess
from .memory import Memory
from .store import FindingStore


class Guesses:
    """Keeps the list short, and asks nothing twice."""

    def __init__(self, store: FindingStore, memory: Memory, status: BrainStatus) -> None:
        self._store, self._memory, self._status = store, memory, status
        self.closed = Listeners[Guess]()

    def of_the_analyst(self) -> list[Guess]:
        """Return every question that the analyst has put."""
        return [guess for guess in self._store.data.guesses if guess.run_id]

    def waiting(self) -> list[Guess]:
        """Return the open questions, oldest first."""
        now = clock.now()
        return [guess for guess in self._store.data.guesses if guess.is_open(now)]

    async def async_ask(
        self,
        key: str,
        question: Message,
        entity_ids: tuple[str, ...] = (),
        *,
        run_id: str | None = None,
    ) -> Guess | None:
        """Put a question on the list, unless it was ever asked or the list is full."""
        if len(self.waiting()) >= MAX_OPEN or any(g.key == key for g in self._store.data.guesses):
            return None
        now = clock.now()
        guess = Guess(
            id=token_hex(6),
            key=key,
            question=question,
            asked=now,
            entity_ids=entity_ids,
            run_id=run_id,
        )
        self._store.data.guesses.append(guess)
        await self._store.async_save()
        self._status.changed()
        return guess

    def answered(self, prefix: str) -> list[Guess]:
        """Return the questions of one kind that have had their answer."""
        guesses = self._store.data.guesses
        return [g for g in guesses if g.key.startswith(prefix) and g.answer is not None]

    async def async_keep_asking(
        self, prefix: str, questions: Mapping[str, tuple[Message, tuple[str, ...]]]
    ) -> None:
        """Make the unanswered questions of one kind these, by their keys, as far as there is room.

        One that is withdrawn may be asked again.
        """
        guesses, now = self._store.data.guesses, clock.now()
        own = {g.key: g for g in guesses if g.key.startswith(prefix) and g.answer is None}
        others = [guess for guess in guesses if own.get(guess.key) is not guess]
        room = MAX_OPEN - sum(guess.is_open(now) for guess in others)
        settled = {guess.key for guess in others}
        standing = []
        for key in [key for key in questions if key not in settled][: max(0, room)]:
            question, entity_ids = questions[key]
            guess = own.get(key) or Guess(id=token_hex(6), key=key, question=question, asked=now)
            standing.append(replace(guess, question=question, entity_ids=entity_ids, renewed=now))
        if own or standing:
            guesses[:] = sorted([*others, *standing], key=lambda guess: guess.asked)
            await self._store.async_save()
            self._status.changed()

    async def async_answer(self, guess_id: str, answer: bool) -> Guess:
        """Close a question, and put its answer into memory."""
        answered = await self._async_close(guess_id, answer)
        await self.closed.async_tell(answered)
        return answered

    @saved_or_refused
    async def _async_close(self, guess_id: str, answer: bool) -> Guess:
        guess = next((guess for guess in self.waiting() if guess.id == guess_id), None)
        if guess is None:
            raise NotFoundError("guess_not_found")
        guesses = self._store.data.guesses
        answered = guesses[guesses.index(guess)] = replace(guess, answer=answer)
        await self._store.async_save()
        self._store.file.require_saved()
        key = "memory_guess_yes" if answer else "memory_guess_no"
        await self._memory.async_note(Message.of(key, question=guess.question))
        return answered
