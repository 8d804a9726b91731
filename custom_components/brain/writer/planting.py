"""Writes automations for a moment, and takes them out without a trace."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Final, override

from homeassistant.core import HomeAssistant

from ..automations.config import Config
from ..base.errors import FailedError, RefusedError, UnreadableError
from ..compat import deleted_entities, restored_states
from ..compat.editor import editor_lock
from . import changes, disk, loaded, vetting
from .domains import DOMAINS, Domain
from .includes import require_included
from .journal import Journal, Record
from .operations import Change, Plant
from .transaction import Guard, Writer

# A journal of its own, so that no real edit is pushed out, and Undo never meets a plant.
FOLDER: Final = ".storage/brain.rehearsal"
_DOMAIN: Final = DOMAINS["automation"]
_TRIES: Final = 3


class Planter(Writer):
    """The writer, under the same lock, for entries that are wrong on purpose and never stay."""

    def __init__(self, hass: HomeAssistant, guard: Guard, configs: Sequence[Config]) -> None:
        super().__init__(hass, guard)
        self._journal = Journal(self._folder, FOLDER)
        self._change = Plant(vetting.new_entries(configs))
        self._path = self._folder / _DOMAIN.file

    @property
    def is_stuck(self) -> bool:
        """Tell whether plants are still in the file, with nothing under way to take them out."""
        return bool(self._journal.records) and not self._lock.locked()

    async def async_while_planted[T](self, look: Callable[[], Awaitable[T]]) -> T:
        """Plant, look and clear. No other edit comes between, and no caller can cut it short."""

        async def work() -> T:
            await self._reconcile()
            try:
                await self._apply(_DOMAIN, self._change, "Rehearsal", {})
                return await look()
            finally:
                await self._reconcile()

        return await self._alone(work)

    async def async_wait(self) -> None:
        """Return when what is under way has ended."""
        await self._alone(lambda: asyncio.sleep(0))

    @override
    async def _vet(self, domain: Domain, change: Change) -> None:
        await self._job(require_included, self._path, domain.name)
        if not await self._job(self._path.is_file):
            raise RefusedError("rehearsal_no_file", file=domain.file)
        for config in change.new:
            await vetting.async_require_accepted(self._hass, domain, config)

    @override
    async def _reconcile(self) -> None:
        """Clear whatever is left of any planting. The journal goes last."""
        await self._job(self._journal.load)
        try:
            for record in self._journal.records:
                await self._job(disk.sweep, self._path)
                await self._cut(record)
                await self._take_down(record.change.entries)
            await self._cut_strays()
        except RefusedError as error:
            raise FailedError("rehearsal_stuck", file=_DOMAIN.file, why=error.message) from error
        recorded = [entry for record in self._journal.records for entry in record.change.entries]
        await self._forget([entry["id"] for entry in (*recorded, *self._change.entries)])
        await self._job(self._journal.remove)

    async def _cut(self, record: Record, tries: int = _TRIES) -> None:
        try:
            await self._revert(record)
        except RefusedError as error:
            if tries == 1 or error.message.key != "writer_changed":
                raise
            await self._cut(record, tries - 1)

    async def _cut_strays(self) -> None:
        """Clear plants that have no record, as when an editor saves its old copy of the file."""
        strays = [c for c in self._change.entries if loaded.runs(self._hass, _DOMAIN, c)]
        if strays:
            async with editor_lock(self._hass, _DOMAIN.name):
                await self._job(changes.cut_unrecorded, self._path, Plant(strays))
            await self._take_down(strays)

    async def _take_down(self, configs: Sequence[Config]) -> None:
        # A copy in another file is the user's.
        with suppress(RefusedError):
            await loaded.async_take_down(self._hass, _DOMAIN, configs)

    async def _forget(self, entry_ids: Sequence[str]) -> None:
        """Drop what Core keeps of removed entities, which it may have saved before a crash."""
        hass = self._hass
        gone = [entry_id for entry_id in entry_ids if loaded.drop_if_gone(hass, _DOMAIN, entry_id)]
        try:
            deleted_entities.forget(hass, _DOMAIN.platform, gone)
            await restored_states.async_forget(hass, _DOMAIN.name, gone)
        except UnreadableError as error:
            # This comes before any planting too, so nothing is planted that would leave a trace.
            raise RefusedError(error.message) from error
