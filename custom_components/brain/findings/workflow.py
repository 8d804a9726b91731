"""Files the checks' hits as rows, and ends a row for whichever surface asks."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from secrets import token_hex
from typing import Final

from homeassistant.core import HomeAssistant

from ..base import clock
from ..base.errors import NotFoundError, RefusedError
from ..base.listeners import Listeners
from ..base.message import Message
from ..base.status import BrainStatus
from ..base.store.saving import saved_or_refused
from ..base.translation import render
from ..checks.check import Check, Result, Status
from ..checks.trail import Trail
from ..const import EVENT_FINDING, HOUR, MINUTE
from . import rows, trails
from .finding import ANALYST, Ending, Finding, Settled
from .memory import Memory, checked_note
from .store import FindingsData, FindingStore

UNDO_SECONDS: Final = 5 * MINUTE


class OutdatedError(RefusedError):
    """A row has gained a member since it was shown to whoever answers it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Ended:
    """An ending, with all that its undo has to put back."""

    id: str
    finding: Finding
    ending: Ending
    at: float
    memory_line: str | None = None


class Findings:
    """The one place where a row appears, clears or ends."""

    def __init__(
        self, hass: HomeAssistant, store: FindingStore, memory: Memory, status: BrainStatus
    ) -> None:
        self._hass, self._store, self._memory, self._status = hass, store, memory, status
        # Told of the rows that are new or have grown.
        self.filed = Listeners[Sequence[Finding]]()
        # Told of an ending of an analyst's row, with None of its undo, and of one that is lifted.
        self.ended = Listeners[Finding, Settled | None]()
        self.lifted = Listeners[Settled]()
        self._undoable: dict[str, Ended] = {}

    def listed(self) -> list[Finding]:
        """Return the rows that every surface shows."""
        return self._store.listed(clock.now())

    def snoozed(self) -> list[Finding]:
        """Return the rows that are off the list for the moment."""
        return [row for row in self._store.data.rows.values() if row.is_snoozed(clock.now())]

    def get(self, finding_id: str, revision: str | None = None) -> Finding:
        """Return an open row, unless it holds anything that some `revision` of it did not."""
        if (row := self.rows.get(finding_id)) is None:
            raise NotFoundError("finding_not_found")
        if revision not in (None, row.revision, *row.shrunk_from):
            raise OutdatedError("finding_changed")
        return row

    @property
    def rows(self) -> Mapping[str, Finding]:
        """Return the open rows by id, snoozed or not."""
        return self._store.data.rows

    @property
    def settled(self) -> Sequence[Settled]:
        """Return the endings that still hold, oldest first."""
        return self._store.data.settled

    def last_ran(self, check_id: str) -> float | None:
        """Return when a check or the analyst last ran."""
        return self._store.data.last_ran.get(check_id)

    def counts(self, check_id: str) -> dict[str, int]:
        """Return how many of a check's rows are open, and how many had each ending."""
        endings = self._store.data.endings.get(check_id, {})
        ended = {ending.value: endings.get(ending, 0) for ending in Ending}
        return {"open": len(self._store.of(check_id)), **ended}

    async def async_file(
        self, results: Sequence[tuple[Check, Result]], shown: Collection[str]
    ) -> None:
        """Make the rows match the checks that ran, and drop those of checks no longer shown."""
        data, now = self._store.data, clock.now()
        before, kept = _outline(data), {*shown, ANALYST}
        data.rows = {key: row for key, row in data.rows.items() if row.check in kept}
        data.trails = {name: each for name, each in data.trails.items() if name in kept}
        ran = [(check, result) for check, result in results if result.status is Status.RAN]
        # No await falls between reading the endings and replacing the rows.
        news, grown = [], []
        for check, result in ran:
            earlier = self._store.of(check.id)
            current = [r for r in self._reconcile(check, result, now) if not r.is_snoozed(now)]
            new, larger = rows.news(current, earlier)
            news += new
            grown += larger
        # A recheck that changed nothing is not worth a write to an SD card.
        stale = any(now - data.last_ran.get(check.id, 0) >= HOUR for check, _ in ran)
        data.last_ran.update((check.id, now) for check, _ in ran)
        self._status.changed()
        self._fire(news)
        if stale or before != _outline(data):
            await self._store.async_save()
        if news or grown:
            await self.filed.async_tell(news + grown)

    async def async_add(self, news: Sequence[Finding]) -> None:
        """File what one run of the analyst found. Its rows stay until someone answers them."""
        data, now = self._store.data, clock.now()
        data.settled = [item for item in data.settled if not item.has_lapsed(now)]
        data.rows.update((row.id, row) for row in news)
        data.last_ran[ANALYST] = now
        self._fire(news)
        await self._async_commit()
        if news:
            await self.filed.async_tell(news)

    @saved_or_refused
    async def async_end(
        self, finding_id: str, ending: Ending, note: str | None = None, revision: str | None = None
    ) -> Ended:
        """Settle a row's present members."""
        note = checked_note(note)
        store, now = self._store, clock.now()
        finding, ending_id = self.get(finding_id, revision), token_hex(6)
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
                ending_id=ending_id,
                happened=hit.happened,
                depth=hit.depth,
            )
            for hit in finding.members
        )
        del store.data.rows[finding_id]
        store.data.settled.extend(settled)
        store.count(finding.check, ending, 1)
        known = store.data.trails.get(finding.check, {})
        for subject in known.keys() & {hit.subject for hit in finding.members}:
            known[subject] = replace(known[subject], returns=())
        await self._async_commit_ending(finding, settled[0])
        line = None
        if note:
            store.file.require_saved()
            key = "memory_fixed" if ending is Ending.FIXED else "memory_wrong"
            line = await self._memory.async_note(Message.of(key, title=finding.title, note=note))
            store.data.settled = [
                replace(item, memory_line=line) if item.ending_id == ending_id else item
                for item in store.data.settled
            ]
            await store.async_save()
        ended = Ended(id=ending_id, finding=finding, ending=ending, at=now, memory_line=line)
        self._undoable = {k: e for k, e in self._undoable.items() if now - e.at <= UNDO_SECONDS}
        self._undoable[ended.id] = ended
        return ended

    @saved_or_refused
    async def async_undo(self, ending_id: str) -> Finding:
        """Take an ending back, with its note, its label and its mark on the scorecard."""
        ended = self._undoable.get(ending_id)
        if ended is None or clock.now() - ended.at > UNDO_SECONDS:
            raise NotFoundError("ending_too_old")
        store, finding = self._store, ended.finding
        store.data.settled = [item for item in store.data.settled if item.ending_id != ended.id]
        store.count(finding.check, ended.ending, -1)
        if newer := store.data.rows.get(finding.id):
            members = {hit.subject: hit for hit in (*finding.members, *newer.members)}
            finding = replace(finding, members=tuple(members.values()), shrunk_from=())
        store.data.rows[finding.id] = finding
        await self._async_commit_ending(finding, None)
        store.file.require_saved()
        if ended.memory_line:
            await self._memory.async_forget(ended.memory_line)
        self._undoable.pop(ending_id, None)
        return finding

    @saved_or_refused
    async def async_snooze(
        self, finding_id: str, seconds: float, revision: str | None = None
    ) -> Finding:
        """Take a row off every surface for a while. No time at all brings it back."""
        data, finding = self._store.data, self.get(finding_id, revision)
        until = clock.now() + seconds if seconds else 0
        known = data.trails.setdefault(finding.check, {}) if finding.check != ANALYST else {}
        for hit in finding.members:
            trail = known.get(hit.subject, Trail(entity_ids=hit.entity_ids))
            # A member that was snoozed for longer than its row keeps that.
            own = trail.snoozed_until if trail.snoozed_until > (finding.snoozed_until or 0) else 0
            known[hit.subject] = replace(trail, snoozed_until=max(own, until))
        finding = data.rows[finding_id] = rows.snoozed(finding, known)
        await self._async_commit()
        return finding

    @saved_or_refused
    async def async_unsettle(self, check_id: str, subject: str) -> None:
        """Let a check report a subject again. An answer's traces go with its last member."""
        data = self._store.data
        lifted = [
            item for item in data.settled if (item.check, item.subject) == (check_id, subject)
        ]
        if not lifted:
            raise NotFoundError("settled_not_found")
        data.settled = [item for item in data.settled if item not in lifted]
        whole = [item for item in lifted if not any(map(item.is_with, data.settled))]
        for item in whole:
            self._store.count(check_id, item.ending, -1)
            self._undoable.pop(item.ending_id or "", None)
        await self._async_commit()
        for item in whole:
            await self.lifted.async_tell(item)
            if line := item.memory_line or (item.note and self._memory.line_of(item.note, item.at)):
                await self._memory.async_forget(line)

    def _reconcile(self, check: Check, result: Result, now: float) -> list[Finding]:
        data, before = self._store.data, self._store.of(check.id)
        held = (
            h for row in before for h in row.members if result.unseen.intersection(h.entity_ids)
        )
        seen = {hit.subject: hit for hit in (*held, *result.hits)}
        certain = clock.uptime(self._hass).certain(now)
        # A fix has done its work once the check stops seeing it, so the next fault is reported.
        data.settled = [
            item
            for item in data.settled
            if item.check != check.id
            or item.ending is Ending.WRONG
            or result.unseen.intersection(item.entity_ids)
            or (item.subject in seen and not item.is_disproved(seen[item.subject], certain))
        ]
        answered = {item.subject for item in data.settled if item.check == check.id}
        known = trails.followed(
            check, data.trails.pop(check.id, {}), before, seen, now, certain=certain
        )
        if known:
            data.trails[check.id] = known
        hits = trails.steadied(check, known, before, seen, now)
        unanswered = (hit for hit in hits if hit.subject not in answered)
        current = rows.arrange(check, unanswered, before, now, known)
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
        # Listeners begin first, so that a page that hears of the ending sees what they did.
        await asyncio.gather(self.ended.async_tell(finding, ending), self._async_commit())

    async def _async_commit(self) -> None:
        self._status.changed()
        await self._store.async_save()


def _outline(data: FindingsData) -> object:
    """Return what must survive a restart. The next pass works out details and charts again."""
    rows = {key: [hit.subject for hit in row.members] for key, row in data.rows.items()}
    return rows, list(data.settled), dict(data.trails)
