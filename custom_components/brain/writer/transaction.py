"""Runs edits one at a time, each to its end: applied and running, or as if never made."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
import logging
from pathlib import Path
from typing import Any, Final

from homeassistant.core import CoreState, HomeAssistant
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.ulid import ulid_now

from ..automations.config import Config
from ..base.errors import BrainError, FailedError, NotFoundError, RefusedError
from ..base.message import Message
from ..compat.editor import editor_lock
from ..const import DOMAIN
from . import changes, disk, loaded, preconditions, registry, vetting
from .document import Document
from .domains import DOMAINS, Domain
from .dumping import plain
from .edit import ConditionEdit, Edit, Operation
from .includes import require_included
from .journal import MAX_EDITS, Journal, Record, Stage
from .operations import AddCondition, Append, AppendNamedById, Change, Narrow, Remove, Replace

_LOGGER = logging.getLogger(__name__)

type Guard = Callable[[str, Config], Message | None]


@dataclass(slots=True)
class _Shared:
    """What outlives a reload of the integration, as an edit under way does."""

    journal: Journal
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    registry_mended: bool = False


_SHARED: Final[HassKey[_Shared]] = HassKey(f"{DOMAIN}_writer")
_AUTOMATION: Final = DOMAINS["automation"]
_NARROWED: Final = "narrowed"


class Writer:
    """Edits the user's files, and takes its edits back."""

    def __init__(self, hass: HomeAssistant, guard: Guard) -> None:
        self._hass = hass
        self.guard = guard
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
        self,
        domain: str,
        configs: Sequence[Config],
        *,
        title: str,
        origin: Mapping[str, Any],
        named_by_id: bool = False,
    ) -> Edit:
        """Append entries and see them running, all or none."""
        change = (AppendNamedById if named_by_id else Append)(vetting.new_entries(configs))
        return await self._edit(DOMAINS[domain], change, title, origin)

    async def async_preview_condition(self, entry_id: str, condition: Config) -> ConditionEdit:
        """Return what one more condition would do to an automation, from its own lines alone."""
        condition = vetting.plain_copy(condition)
        return await self._preview(
            entry_id, lambda entry: AddCondition(_expectation(entry_id, entry), condition)
        )

    async def async_add_condition(
        self,
        entry_id: str,
        condition: Config,
        *,
        expected: Config,
        title: str,
        origin: Mapping[str, Any],
    ) -> Edit:
        """Add a condition to an automation that is still as its preview found it."""
        change = AddCondition(_expectation(entry_id, expected), vetting.plain_copy(condition))
        return await self._edit(_AUTOMATION, change, title, origin)

    async def async_preview_replace(self, entry_id: str, body: Config) -> ConditionEdit:
        """Return what a new body would do to an automation, which keeps its id and its names."""

        def change_of(entry: Config) -> Change:
            names = {key: entry[key] for key in ("id", "alias", "description") if key in entry}
            return Replace(entry, vetting.plain_copy({**names, **body}))

        return await self._preview(entry_id, change_of)

    async def async_replace(
        self,
        entry_id: str,
        config: Config,
        *,
        expected: Config,
        title: str,
        origin: Mapping[str, Any],
    ) -> Edit:
        """Rewrite an automation that is still as its preview found it."""
        change = Replace(_expectation(entry_id, expected), _expectation(entry_id, config))
        return await self._edit(_AUTOMATION, change, title, origin)

    async def async_entry(self, domain: str, entry_id: str) -> Config:
        """Return an entry as it stands in its file."""
        path = self._folder / DOMAINS[domain].file
        return (await self._alone(lambda: self._job(changes.read_entry, path, entry_id)))[1]

    async def async_narrow(
        self,
        domain: str,
        config: Config,
        *,
        expected: Config,
        title: str,
        origin: Mapping[str, Any],
    ) -> Edit:
        """Rewrite an entry with only some of its steps, which are not vetted again."""
        kind = DOMAINS[domain]
        before, after = (vetting.expectation(kind, config["id"], c) for c in (expected, config))
        if before == after:
            raise RefusedError("writer_not_running", file=kind.file, id=config["id"])
        return await self._edit(kind, Narrow(before, after), title, {**origin, _NARROWED: True})

    async def async_remove(
        self, domain: str, entry_id: str, *, expected: Config, title: str, origin: Mapping[str, Any]
    ) -> Edit:
        """Remove an entry that is still as expected, with its entity."""
        change = Remove(vetting.expectation(DOMAINS[domain], entry_id, expected))
        return await self._edit(DOMAINS[domain], change, title, origin)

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

    async def _preview(self, entry_id: str, change_of: Callable[[Config], Change]) -> ConditionEdit:
        """Take a change to an automation through every step but the writing."""

        async def work() -> ConditionEdit:
            path = self._folder / _AUTOMATION.file
            part, entry = await self._job(changes.read_entry, path, entry_id)
            change = change_of(entry)
            await self._vet(_AUTOMATION, change)
            plan = await self._plan(part, _AUTOMATION, change)
            return await self._job(changes.describe, plan, entry_id)

        return await self._alone(work)

    async def _edit(
        self, domain: Domain, change: Change, title: str, origin: Mapping[str, Any]
    ) -> Edit:
        async def work() -> Edit:
            await self._reconcile()
            return await self._apply(domain, change, title, origin)

        origin = plain(origin)
        return await self._alone(work)

    async def _apply(
        self, domain: Domain, change: Change, title: str, origin: Mapping[str, Any]
    ) -> Edit:
        edit = Edit(
            id=ulid_now(),
            at=dt_util.utcnow().timestamp(),
            file=domain.file,
            operation=change.operation,
            title=title,
            entry_ids=tuple(entry["id"] for entry in change.entries),
            entity_ids=loaded.entity_ids(self._hass, domain, change.entries),
            origin=origin,
        )
        await self._vet(domain, change)
        async with editor_lock(self._hass, domain.name):
            before = await self._job(changes.read, self._folder / domain.file)
            plan = await self._plan(before, domain, change)
            states = loaded.states(self._hass, domain, change.entries)
            record = await self._job(changes.commit, self._journal, plan, edit, states)
        if isinstance(change, AppendNamedById):
            loaded.name_by_id(self._hass, domain, change.entries)
        return await self._confirm(record, plan.after.having(edit.entry_ids))

    async def _vet(self, domain: Domain, change: Change) -> None:
        await self._job(require_included, self._folder / domain.file, domain.name)
        for config in change.new:
            await vetting.async_require_valid(self._hass, domain, config)

    async def _plan(self, before: Document, domain: Domain, change: Change) -> changes.Plan:
        plan = await self._job(changes.plan, before, domain, change)
        preconditions.require_editable(self._hass, plan)
        if isinstance(change, Narrow):
            return plan
        for config in plan.after.having([entry["id"] for entry in change.entries]):
            if refusal := self.guard(domain.name, config):
                raise RefusedError(refusal)
        return plan

    async def _confirm(self, record: Record, written: Sequence[Config]) -> Edit:
        """Finish an edit that is in the file: see Core follow it, or take it out again."""
        domain = DOMAINS[record.domain]
        try:
            if record.edit.operation is Operation.REMOVE:
                await loaded.async_take_down(self._hass, domain, record.change.entries)
            else:
                await loaded.async_bring_up(self._hass, domain, written, record.states)
        except Exception:
            try:
                await self._revert(record)
            except RefusedError as error:
                # The edit is in the file, so the journal says so and offers its Undo.
                await self._finish(record.at_stage(Stage.APPLIED, failed=True))
                raise FailedError("writer_stuck", file=domain.file, why=error.message) from error
            with suppress(RefusedError):
                await self._unload(record, record.states)
            await self._job(self._journal.discard, record)
            raise
        return await self._finish(record.at_stage(Stage.APPLIED))

    async def _undo(self, edit_id: str) -> Edit:
        await self._reconcile()
        record = next((r for r in self._journal.records if r.edit.id == edit_id), None)
        if record is None:
            raise NotFoundError("writer_unknown_edit", count=MAX_EDITS)
        if record.stage is Stage.UNDONE:
            raise RefusedError("writer_already_undone")
        # What it took out may be a step on an entity that is protected by now.
        if isinstance(record.change, Replace) and (
            refusal := self.guard(record.domain, record.change.expected)
        ):
            raise RefusedError(refusal)
        record = self._as_narrowed(record)
        path, states = self._folder / record.edit.file, self._states(record)
        await preconditions.async_require_undoable(
            self._hass, record, await self._job(changes.read, path)
        )
        await self._job(self._journal.save, record.at_stage(Stage.UNDOING))
        try:
            found, reverted = await self._revert(record)
        except RefusedError:
            await self._job(self._journal.finish, record)
            raise
        try:
            await self._unload(record, states)
        except RefusedError:
            # Core still runs the edit. Should this fail too, the next reconcile reads the file.
            async with editor_lock(self._hass, record.domain):
                await self._job(disk.swap, path, reverted, found)
            await self._job(self._journal.finish, record)
            await loaded.async_try_reload(self._hass, DOMAINS[record.domain], record.change.entries)
            raise
        return await self._finish(record.at_stage(Stage.UNDONE))

    def _as_narrowed(self, record: Record) -> Record:
        """Return an addition with what is left of its entries, so that it can still be undone."""
        if not isinstance(record.change, Append):
            return record
        configs = list(record.change.configs)
        for later in reversed(self._journal.records):
            change, stands = later.change, later.stage is Stage.APPLIED
            if stands and _NARROWED in later.edit.origin and isinstance(change, Replace):
                configs = [change.config if c == change.expected else c for c in configs]
        return replace(record, change=Append(tuple(configs)))

    async def _reconcile(self) -> None:
        await self._job(self._journal.sweep)
        await self._mend_registry()
        for record in reversed(self._journal.records):
            if record.stage in (Stage.APPLYING, Stage.UNDOING):
                try:
                    await self._resume(record)
                except RefusedError as error:
                    _LOGGER.warning("Could not finish the edit '%s': %s", record.edit.title, error)

    async def _mend_registry(self) -> None:
        """Once in each run of Core, see that the registry and the journal agree."""
        shared = self._hass.data[_SHARED]
        if shared.registry_mended or self._hass.state is not CoreState.running:
            return
        shared.registry_mended = True
        registry.drop_orphans(self._hass, self._journal.records)
        for record in list(registry.renamed(self._hass, self._journal.records)):
            await self._job(self._journal.finish, record)

    async def _resume(self, record: Record) -> None:
        path = self._folder / record.edit.file
        await self._job(disk.sweep, path)
        document = await self._job(changes.read, path)
        written = document.having(record.edit.entry_ids)
        available = loaded.states(self._hass, DOMAINS[record.domain], written)
        if not record.change.shows_in(document):
            with suppress(RefusedError):
                await self._unload(record, self._states(record))
            if record.stage is Stage.UNDOING:
                await self._finish(record.at_stage(Stage.UNDONE))
            else:
                await self._job(self._journal.discard, record)
        elif record.stage is Stage.UNDOING or len(available) == len(record.edit.entry_ids):
            # It is the user's by now: they may have edited it or switched it off.
            await self._finish(record.at_stage(Stage.APPLIED))
        else:
            await self._confirm(record, written)

    async def _revert(self, record: Record) -> tuple[bytes, bytes]:
        async with editor_lock(self._hass, record.domain):
            path = self._folder / record.edit.file
            return await self._job(changes.revert, self._journal, path, record)

    async def _unload(self, record: Record, states: Mapping[str, str]) -> None:
        """Make Core follow a file that an edit has left."""
        domain, entries = DOMAINS[record.domain], record.change.entries
        if record.edit.operation is Operation.ADD:
            await loaded.async_take_down(self._hass, domain, entries)
        else:
            await loaded.async_bring_back(self._hass, domain, entries, states)

    def _states(self, record: Record) -> Mapping[str, str]:
        now = loaded.states(self._hass, DOMAINS[record.domain], record.change.entries)
        return {**record.states, **now}

    async def _finish(self, record: Record) -> Edit:
        # An entity that has gone keeps its place in the journal.
        if ids := loaded.entity_ids(self._hass, DOMAINS[record.domain], record.change.entries):
            record = record.at_stage(record.stage, entity_ids=ids)
        await self._job(self._journal.finish, record)
        return record.edit


def _expectation(entry_id: str, config: Config) -> Config:
    return vetting.expectation(_AUTOMATION, entry_id, config)


def _log_unheard(task: asyncio.Task[Any]) -> None:
    if not task.cancelled() and (error := task.exception()):
        trace = None if isinstance(error, BrainError) else error
        _LOGGER.warning("An edit failed after its caller had left: %s", error, exc_info=trace)
