"""Files the checks' hits as rows, and ends a row for whichever surface asks."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass, replace
from secrets import token_hex
from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..checks import rows
from ..checks.check import Check, Result, Status
from ..const import EVENT_FINDING, HOUR, MINUTE
from ..errors import NotFoundError
from ..messages import render
from ..model.finding import ANALYST, Ending, Finding, Settled
from ..model.message import Message
from ..stores.findings import FindingsData, FindingStore
from .board import Board
from .captures import Captures
from .memory import Memory, checked_note
from .saving import saved_or_refused

UNDO_SECONDS: Final = 5 * MINUTE

type Announce = Callable[[Sequence[Finding]], Awaitable[None]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Ended:
    """An ending, with all that its undo has to put back."""

    id: str
    finding: Finding
    ending: Ending
    at: float
    settled: tuple[Settled, ...]
    memory_line: str | None = None


class Findings:
    """The one place where a row appears, clears or ends."""

    def __init__(
        self,
        hass: HomeAssistant,
        store: FindingStore,
        memory: Memory,
        board: Board,
        *,
        announce: Announce,
        captures: Captures,
    ) -> None:
        self._hass, self._store, self._memory, self._board = hass, store, memory, board
        self._announce, self._captures = announce, captures
        self._undoable: dict[str, Ended] = {}

    def listed(self) -> list[Finding]:
        """Return the rows that every surface shows."""
        return self._store.listed(_now())

    async def async_file(
        self, results: Sequence[tuple[Check, Result]], shown: Collection[str]
    ) -> None:
        """Make the rows match the checks that ran, and drop those of checks no longer shown."""
        data, now = self._store.data, _now()
        before, kept = _outline(data), {*shown, ANALYST}
        data.rows = {key: row for key, row in data.rows.items() if row.check in kept}
        ran = [(check, result) for check, result in results if result.status is Status.RAN]
        # No await falls between reading the endings and replacing the rows.
        news, grown = [], []
        for check, result in ran:
            earlier = self._store.of(check.id)
            current = self._reconcile(check, result, now)
            news += rows.fresh(current, earlier)
            grown += rows.grown(current, earlier)
        # A recheck that changed nothing is not worth a write to an SD card.
        stale = any(now - data.last_ran.get(check.id, 0) >= HOUR for check, _ in ran)
        data.last_ran.update((check.id, now) for check, _ in ran)
        self._board.changed()
        self._fire(news)
        if stale or before != _outline(data):
            await self._store.async_save()
        if news or grown:
            await self._announce(news + grown)

    async def async_add(self, news: Sequence[Finding]) -> None:
        """File what one run of the analyst found. Its rows stay until someone answers them."""
        data, now = self._store.data, _now()
        data.settled = [item for item in data.settled if not item.has_lapsed(now)]
        data.rows.update((row.id, row) for row in news)
        data.last_ran[ANALYST] = now
        self._fire(news)
        await self._async_commit()
        if news:
            await self._announce(news)

    @saved_or_refused
    async def async_end(self, finding_id: str, ending: Ending, note: str | None = None) -> Ended:
        """Settle a row's present members."""
        note = checked_note(note)
        store, now = self._store, _now()
        finding = store.get(finding_id)
        settled = tuple(
            Settled(
                check=finding.check,
                subject=hit.subject,
                ending=ending,
                at=now,
                title=hit.title,
                entity_ids=hit.entity_ids,
                note=note,
                run_id=finding.run_id,
            )
            for hit in finding.members
        )
        del store.data.rows[finding_id]
        store.data.settled.extend(settled)
        store.count(finding.check, ending, 1)
        await self._async_commit_ending(finding, settled[0])
        line = None
        if note:
            store.file.require_saved()
            key = "memory_fixed" if ending is Ending.FIXED else "memory_wrong"
            line = await self._memory.async_note(Message.of(key, title=finding.title, note=note))
        ended = Ended(
            id=token_hex(6),
            finding=finding,
            ending=ending,
            at=now,
            settled=settled,
            memory_line=line,
        )
        self._undoable = {k: e for k, e in self._undoable.items() if now - e.at <= UNDO_SECONDS}
        self._undoable[ended.id] = ended
        return ended

    @saved_or_refused
    async def async_undo(self, ending_id: str) -> Finding:
        """Take an ending back, with its note, its label and its mark on the scorecard."""
        ended = self._undoable.pop(ending_id, None)
        if ended is None or _now() - ended.at > UNDO_SECONDS:
            raise NotFoundError("ending_too_old")
        store, finding = self._store, ended.finding
        store.data.settled = [item for item in store.data.settled if item not in ended.settled]
        store.count(finding.check, ended.ending, -1)
        if newer := store.data.rows.get(finding.id):
            members = {hit.subject: hit for hit in (*finding.members, *newer.members)}
            finding = replace(finding, members=tuple(members.values()))
        store.data.rows[finding.id] = finding
        await self._async_commit_ending(finding, None)
        if ended.memory_line:
            await self._memory.async_forget(ended.memory_line)
        return finding

    @saved_or_refused
    async def async_snooze(self, finding_id: str, seconds: float) -> Finding:
        """Take a row off every surface for a while. No time at all brings it back."""
        until = _now() + seconds if seconds else None
        finding = replace(self._store.get(finding_id), snoozed_until=until)
        self._store.data.rows[finding_id] = finding
        await self._async_commit()
        return finding

    @saved_or_refused
    async def async_unsettle(self, check_id: str, subject: str) -> None:
        """Let a check report a subject again."""
        data = self._store.data
        kept = [item for item in data.settled if (item.check, item.subject) != (check_id, subject)]
        if len(kept) == len(data.settled):
            raise NotFoundError("settled_not_found")
        data.settled = kept
        await self._async_commit()

    def _reconcile(self, check: Check, result: Result, now: float) -> list[Finding]:
        data, before = self._store.data, self._store.of(check.id)
        held = (
            h for row in before for h in row.members if result.unseen.intersection(h.entity_ids)
        )
        seen = {hit.subject: hit for hit in (*held, *result.hits)}
        # A fix has done its work once the check stops seeing it, so the next fault is reported.
        data.settled = [
            item
            for item in data.settled
            if item.check != check.id
            or item.ending is Ending.WRONG
            or item.subject in seen
            or result.unseen.intersection(item.entity_ids)
        ]
        answered = {item.subject for item in data.settled if item.check == check.id}
        hits = (hit for hit in seen.values() if hit.subject not in answered)
        current = rows.arrange(check, hits, before, now)
        for row in before:
            del data.rows[row.id]
        data.rows.update((row.id, row) for row in current)
        return current

    def _fire(self, news: Sequence[Finding]) -> None:
        for row in news:
            self._hass.bus.async_fire(
                EVENT_FINDING,
                {
                    "id": row.id,
                    "check": row.check,
                    "severity": row.severity.value,
                    "title": render(self._hass, row.title),
                },
            )

    async def _async_commit_ending(self, finding: Finding, ending: Settled | None) -> None:
        if not finding.run_id:
            await self._async_commit()
            return
        # The label is begun first, so that a page that hears of the ending also sees the label.
        await asyncio.gather(self._captures.async_label(finding, ending), self._async_commit())

    async def _async_commit(self) -> None:
        self._board.changed()
        await self._store.async_save()


def _outline(data: FindingsData) -> object:
    """Return what must survive a restart. The next pass works out details and charts again."""
    rows = {key: [hit.subject for hit in row.members] for key, row in data.rows.items()}
    return rows, list(data.settled)


def _now() -> float:
    return dt_util.utcnow().timestamp()
