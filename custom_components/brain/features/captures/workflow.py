"""Captures the analyst's runs, and labels them with the endings that people give."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
import logging
from typing import Final

from homeassistant.core import callback

from ...base.errors import BrainError, RefusedError
from ...base.message import Message
from ...base.options import Options
from ...base.redaction import Redactor
from ...base.translation import render
from ...findings.finding import Finding, Settled, row_id
from ...findings.guess import Guess
from ...history.recording import is_excluded
from ...house.inventory import ENTITIES
from ...house.secrets import async_redactor
from ...house.snapshot import Snapshot
from ...language.briefing import Briefing
from ...language.run import Reply
from ...runtime import Runtime
from .capture import Capture, FiledFinding, FiledGuess, Label, SentPrompt
from .store import MAX_FILES, CaptureFile, CaptureStore, as_bytes

_LOGGER = logging.getLogger(__name__)

# Before any label.
MAX_BYTES: Final = 1_000_000


class Captures:
    """Nothing that goes wrong here fails a run or an ending. It is kept as `problem`."""

    limit: Final = MAX_FILES

    def __init__(self, brain: Runtime) -> None:
        self._hass, self._entry, self._status = brain.hass, brain.entry, brain.status
        self._findings, self._guesses = brain.findings, brain.guesses
        self._store = CaptureStore(brain.hass)
        # A label waits for its capture, and an undo for its label.
        self._turn = asyncio.Lock()
        self.problem: Message | None = None

    @property
    def enabled(self) -> bool:
        """Tell whether a run that ended now would be captured."""
        return Options.of(self._entry.options).capture

    @property
    def listed(self) -> Sequence[CaptureFile]:
        """Return the files as last seen, newest first."""
        return self._store.listed

    @callback
    def switch(self, *, enabled: bool) -> None:
        """Set the option. No reload follows, so a run that is under way goes on."""
        options = {**self._entry.options, "capture": enabled}
        self._hass.config_entries.async_update_entry(self._entry, options=options)

    async def async_load(self) -> None:
        """List the folder at set-up."""
        async with self._reporting("capture_not_listed"):
            await self._hass.async_add_executor_job(self._store.refresh)

    async def async_refresh(self) -> None:
        """List the folder again, after any write that is under way."""
        async with self._turn:
            await self._hass.async_add_executor_job(self._store.refresh)

    async def async_text(self, run_id: str) -> str:
        """Return a capture exactly as it is on disk."""
        async with self._turn:
            return await self._hass.async_add_executor_job(self._store.text, run_id)

    async def async_delete(self, run_id: str) -> None:
        """Delete a capture."""
        await self._hass.async_add_executor_job(self._store.delete, run_id)
        self._status.changed()

    async def async_erase(self) -> None:
        """Delete every capture."""
        async with self._reporting("capture_not_erased"):
            await self._hass.async_add_executor_job(self._store.erase)

    async def async_record(
        self, briefing: Briefing, snapshot: Snapshot, reply: Reply, filed: Sequence[Finding]
    ) -> None:
        """Capture a run that has ended, if capture is on."""
        if not self.enabled:
            return
        hass, run, guesses = self._hass, reply.run, self._guesses.of_the_analyst()
        async with self._reporting("capture_not_written"):
            # A row can be answered before its run has ended.
            ended = {end.subject: end for end in self._findings.settled if end.run_id == run.id}
            capture = Capture(
                run_id=run.id,
                at=run.at,
                model=run.model,
                tokens=run.tokens,
                failure=render(hass, run.failure) if run.failure else None,
                findings=tuple(map(self._filed, filed)),
                labels=tuple(_label(row, ended[row.key]) for row in filed if row.key in ended),
                guesses=tuple(self._guessed(g) for g in guesses if g.run_id == run.id),
                answer=reply.answer,
                sent=SentPrompt(system="", prompt=""),
                briefing=briefing,
                lookups=reply.lookups,
                history=reply.history,
                snapshot={},
            )
            redactor = await async_redactor(hass)
            excluded = frozenset(e for e in snapshot[ENTITIES] if is_excluded(hass, e))
            capture = await hass.async_add_executor_job(
                _fit_to_write, capture, snapshot, redactor, excluded
            )
            await hass.async_add_executor_job(self._store.add, capture)
            self.problem = None

    async def async_label(self, finding: Finding, ending: Settled | None) -> None:
        """Put a finding's ending in the capture of its run, or with None take it out."""

        def change(capture: Capture, redactor: Redactor) -> Capture:
            labels = [label for label in capture.labels if label.finding_id != finding.id]
            if ending:
                labels.append(_redacted(_label(finding, ending), redactor))
            return replace(capture, labels=tuple(labels))

        await self._async_amend(finding.run_id, change)

    async def async_unlabel(self, ending: Settled) -> None:
        """Take an ending that has been lifted out of the capture of its run."""
        gone = row_id(ending.check, ending.subject)

        def change(capture: Capture, _: Redactor) -> Capture:
            return replace(capture, labels=tuple(x for x in capture.labels if x.finding_id != gone))

        await self._async_amend(ending.run_id, change)

    async def async_answer(self, guess: Guess) -> None:
        """Put a guess's answer in the capture of its run."""

        def change(capture: Capture, _: Redactor) -> Capture:
            guesses = (
                replace(g, answer=guess.answer) if g.id == guess.id else g for g in capture.guesses
            )
            return replace(capture, guesses=tuple(guesses))

        await self._async_amend(guess.run_id, change)

    async def _async_amend(
        self, run_id: str | None, change: Callable[[Capture, Redactor], Capture]
    ) -> None:
        if run_id is None:
            return
        async with self._reporting("capture_not_labelled"):
            if any(item.id == run_id for item in self.listed):
                redactor = await async_redactor(self._hass)
                await self._hass.async_add_executor_job(
                    self._store.amend, run_id, lambda capture: change(capture, redactor)
                )

    @asynccontextmanager
    async def _reporting(self, key: str) -> AsyncIterator[None]:
        try:
            async with self._turn:
                yield
        except BrainError as error:
            self.problem = Message.of(key, reason=error.message)
            _LOGGER.warning("%s", render(self._hass, self.problem))
        except Exception as error:  # noqa: BLE001
            # Its text may quote what had not been redacted yet.
            name = type(error).__name__
            self.problem = Message.of(key, reason=Message.of("capture_error", error=name))
            _LOGGER.error("Capture failed with %s", name)
        self._status.changed()

    def _filed(self, row: Finding) -> FiledFinding:
        title = render(self._hass, row.title)
        return FiledFinding(id=row.id, title=title, severity=row.severity, entity_ids=row.subjects)

    def _guessed(self, guess: Guess) -> FiledGuess:
        words = render(self._hass, guess.question)
        return FiledGuess(
            id=guess.id, question=words, entity_ids=guess.entity_ids, answer=guess.answer
        )


def _label(finding: Finding, settled: Settled) -> Label:
    return Label(
        finding_id=finding.id,
        ending=settled.ending,
        at=settled.at,
        entity_ids=finding.subjects,
        note=settled.note,
    )


# These two run off the event loop, and most houses never need what they import.
def _redacted(label: Label, redactor: Redactor) -> Label:
    from . import freezing  # noqa: PLC0415

    return freezing.redacted(label, redactor)


def _fit_to_write(
    run: Capture, snapshot: Snapshot, redactor: Redactor, excluded: frozenset[str]
) -> Capture:
    from . import freezing  # noqa: PLC0415

    capture = freezing.frozen(run, snapshot, redactor, excluded)
    while len(as_bytes(capture)) > MAX_BYTES:
        if (less := freezing.smaller(capture)) is None:
            raise RefusedError("capture_too_large", limit=MAX_BYTES)
        capture = less
    return capture
