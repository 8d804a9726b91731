"""Runs edits one at a time, each to its end: applied and running, or as if never made."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
import logging
from pathlib import Path
from typing import Any, Final

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.ulid import ulid_now

from ..automations.config import Config
from ..const import DOMAIN
from ..errors import BrainError, NotFoundError, RefusedError
from ..model.edit import Edit, Operation
from ..model.message import Message
from . import changes, disk, loaded, vetting
from .domains import DOMAINS, Domain
from .dumping import plain
from .editor import editor_lock
from .includes import require_included
from .journal import MAX_EDITS, Journal, Record, Stage

_LOGGER = logging.getLogger(__name__)

type Guard = Callable[[str, Config], Message | None]


@dataclass(frozen=True, slots=True)
class _Shared:
    """What outlives a reload of the integration, as an edit under way does."""

    journal: Journal
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


_SHARED: Final[HassKey[_Shared]] = HassKey(f"{DOMAIN}_writer")


class Writer:
    """Adds entries to the user's files and takes them back."""

    def __init__(self, hass: HomeAssistant, guard: Guard) -> None:
        self._hass = hass
        self._guard = guard
        self._folder = Path(hass.config.config_dir)
        shared = hass.data.setdefault(_SHARED, _Shared(Journal(self._folder)))
        self._journal, self._lock = shared.journal, shared.lock
        self._job = hass.async_add_executor_job

    @property
    def edits(self) -> tuple[Edit, ...]:
        """Return the edits that were made, newest first, undone ones included."""
        made = (r.edit for r in self._journal.records if r.stage is not Stage.APPLYING)
        return tuple(made)[:MAX_EDITS]

    async def async_load(self) -> None:
        """Read the journal."""
        await self._alone(lambda: self._job(self._journal.load))

    async def async_reconcile(self) -> None:
        """Make edits that a crash interrupted agree with the file. Core must have started."""
        await self._alone(self._reconcile)

    async def async_add(
        self, domain: str, configs: Sequence[Config], *, title: str, origin: Mapping[str, Any]
    ) -> Edit:
        """Append entries and see them running, all or none."""
        entries = vetting.copied(configs)
        edit = Edit(
            id=ulid_now(),
            at=dt_util.utcnow().timestamp(),
            file=DOMAINS[domain].file,
            operation=Operation.ADD,
            title=title,
            entry_ids=tuple(entry["id"] for entry in entries),
            origin=plain(origin),
        )
        return await self._alone(lambda: self._add(DOMAINS[domain], edit, entries))

    async def async_undo(self, edit_id: str) -> Edit:
        """Take an edit back, leaving everything that was written since."""
        return await self._alone(lambda: self._undo(edit_id))

    async def async_remove_journal(self) -> None:
        """Delete the journal. What was written to the user's files stays."""
        await self._alone(lambda: self._job(self._journal.remove))

    async def _alone[T](self, work: Callable[[], Awaitable[T]]) -> T:
        """Run work under the lock, in a task that Core waits for and no caller can cancel."""

        async def locked() -> T:
            async with self._lock:
                return await work()

        task = self._hass.async_create_task(locked(), "brAIn edit")
        try:
            await asyncio.wait([task])
        except asyncio.CancelledError:
            task.add_done_callback(_log_unheard)
            raise
        return task.result()

    async def _add(self, domain: Domain, edit: Edit, configs: Sequence[Config]) -> Edit:
        await self._reconcile()
        path = self._folder / domain.file
        await self._job(require_included, path, domain.name)
        for config in configs:
            await vetting.async_require_valid(self._hass, domain, config)
        async with editor_lock(self._hass, domain.name):
            running = ((e.unique_id, e.name) for e in loaded.entities(self._hass, domain))
            vetting.require_unique(domain, configs, running)
            for config in configs:
                if refusal := self._guard(domain.name, config):
                    raise RefusedError(refusal)
            record = await self._job(changes.append, self._journal, path, domain, edit, configs)
        return await self._confirm(record)

    async def _confirm(self, record: Record) -> Edit:
        """Finish an edit that is in the file: see it running, or take it out again."""
        domain = DOMAINS[record.domain]
        try:
            await loaded.async_bring_up(self._hass, domain, record.configs)
        except Exception:
            try:
                await self._take_out(record)
            except RefusedError as error:
                # The entries are in the file, so the journal says so and offers their Undo.
                await self._applied(record)
                raise RefusedError("writer_stuck", file=domain.file, why=error.message) from error
            await loaded.async_take_down(self._hass, domain, record.configs)
            await self._job(self._journal.discard, record)
            raise
        return await self._applied(record)

    async def _undo(self, edit_id: str) -> Edit:
        await self._reconcile()
        record = next((r for r in self._journal.records if r.edit.id == edit_id), None)
        if record is None:
            raise NotFoundError("writer_unknown_edit", count=MAX_EDITS)
        if record.stage is Stage.UNDONE:
            raise RefusedError("writer_already_undone")
        await self._require_not_moved(record)
        await self._job(self._journal.save, record.at_stage(Stage.UNDOING))
        try:
            await self._take_out(record)
        except RefusedError:
            await self._job(self._journal.finish, record)
            raise
        return await self._undone(record)

    async def _require_not_moved(self, record: Record) -> None:
        """Refuse to call an entry gone when it has left the file and runs from another."""
        domain = DOMAINS[record.domain]
        if await self._job(changes.holds, self._folder / domain.file, record):
            return
        await loaded.async_try_reload(self._hass, domain, record.configs)
        for entry_id in record.edit.entry_ids:
            if entity := loaded.entity_for(self._hass, domain, entry_id):
                raise RefusedError("writer_entry_moved", file=domain.file, entity=entity.entity_id)

    async def _reconcile(self) -> None:
        await self._job(self._journal.sweep)
        for record in reversed(self._journal.records):
            if record.stage in (Stage.APPLYING, Stage.UNDOING):
                try:
                    await self._resume(record)
                except RefusedError as error:
                    _LOGGER.warning("Could not finish the edit '%s': %s", record.edit.title, error)

    async def _resume(self, record: Record) -> None:
        domain = DOMAINS[record.domain]
        path = self._folder / domain.file
        await self._job(disk.sweep, path)
        held = await self._job(changes.holds, path, record)
        if not held and record.stage is Stage.UNDOING:
            await self._undone(record)
        elif not held:
            await loaded.async_take_down(self._hass, domain, record.configs)
            await self._job(self._journal.discard, record)
        elif record.stage is Stage.UNDOING or all(
            (entity := loaded.entity_for(self._hass, domain, entry_id)) and entity.available
            for entry_id in record.edit.entry_ids
        ):
            # It is the user's by now: they may have edited it or switched it off.
            await self._applied(record)
        else:
            await self._confirm(record)

    async def _take_out(self, record: Record) -> None:
        async with editor_lock(self._hass, record.domain):
            path = self._folder / record.edit.file
            await self._job(changes.take_out, self._journal, path, record)

    async def _applied(self, record: Record) -> Edit:
        entity_ids = loaded.entity_ids(self._hass, DOMAINS[record.domain], record.configs)
        record = record.at_stage(Stage.APPLIED, entity_ids=entity_ids)
        await self._job(self._journal.finish, record)
        return record.edit

    async def _undone(self, record: Record) -> Edit:
        await loaded.async_take_down(self._hass, DOMAINS[record.domain], record.configs)
        record = record.at_stage(Stage.UNDONE)
        await self._job(self._journal.finish, record)
        return record.edit


def _log_unheard(task: asyncio.Task[Any]) -> None:
    if not task.cancelled() and (error := task.exception()):
        trace = None if isinstance(error, BrainError) else error
        _LOGGER.warning("An edit failed after its caller had left: %s", error, exc_info=trace)
