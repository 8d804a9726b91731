"""Adds to the memory document, and lets its owner rewrite it."""

from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..base.errors import RefusedError
from ..base.message import Message
from ..base.status import BrainStatus
from ..base.store.saving import saved_or_refused
from ..base.translation import render
from ..const import MAX_NOTE_LENGTH
from .memory_store import MemoryStore

MAX_LENGTH: Final = 64_000


def checked_note(note: str | None) -> str | None:
    """Return a note without the space around it, or None for an empty one."""
    note = (note or "").strip() or None
    if note and len(note) > MAX_NOTE_LENGTH:
        raise RefusedError("note_too_long", length=len(note), limit=MAX_NOTE_LENGTH)
    return note


class Memory:
    """The one way in which the document changes."""

    def __init__(self, hass: HomeAssistant, store: MemoryStore, status: BrainStatus) -> None:
        self._hass, self._store, self._status = hass, store, status

    @property
    def document(self) -> tuple[str, int]:
        """Return the text and its revision."""
        return self._store.data.text, self._store.data.revision

    @saved_or_refused
    async def async_remember(self, text: str) -> str:
        """Add what someone typed, and return its line."""
        if (fact := checked_note(text)) is None:
            raise RefusedError("memory_nothing")
        if len(self._store.data.text) + len(fact) > MAX_LENGTH:
            raise RefusedError("memory_full", limit=MAX_LENGTH)
        return await self._async_append(fact)

    @saved_or_refused
    async def async_note(self, message: Message) -> str:
        """Add what an answer taught, and return its line. A full document never refuses one."""
        return await self._async_append(render(self._hass, message))

    def line_of(self, note: str, at: float) -> str | None:
        """Return the line that an answer's note was added as, by its day and its last words."""
        day = dt_util.as_local(dt_util.utc_from_timestamp(at)).date().isoformat()
        start, end = f"{day}: ", f": {' '.join(note.split())}"
        lines = reversed(self._store.data.text.splitlines())
        return next((line for line in lines if line.startswith(start) and line.endswith(end)), None)

    @saved_or_refused
    async def async_forget(self, line: str) -> None:
        """Take a line out again, unless its owner has changed it."""
        lines = self._store.data.text.splitlines(keepends=True)
        if found := [i for i, held in enumerate(lines) if held.rstrip("\r\n") == line]:
            del lines[found[-1]]
            await self._async_set("".join(lines))

    @saved_or_refused
    async def async_rewrite(self, text: str, revision: int) -> None:
        """Replace the document, if it is still the revision that was edited."""
        data = self._store.data
        if revision != data.revision:
            raise RefusedError("memory_changed")
        if len(text) > max(MAX_LENGTH, len(data.text)):
            raise RefusedError("memory_full", limit=MAX_LENGTH)
        await self._async_set(text)

    async def _async_append(self, fact: str) -> str:
        line = f"{dt_util.now().date().isoformat()}: {' '.join(fact.split())}"
        text = self._store.data.text
        joint = "\n" if text and not text.endswith("\n") else ""
        await self._async_set(f"{text}{joint}{line}\n")
        return line

    async def _async_set(self, text: str) -> None:
        data = self._store.data
        data.text, data.revision = text, data.revision + 1
        await self._store.async_save()
        self._status.changed()
