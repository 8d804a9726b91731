"""One of brAIn's files under `.storage`."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
import logging
from pathlib import Path
from typing import Any, Final, Protocol

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.json import save_json
from homeassistant.helpers.storage import STORAGE_DIR
from homeassistant.util.file import WriteError
from homeassistant.util.json import json_loads
from homeassistant.util.signal_type import SignalType

from ...const import DOMAIN
from .. import codec
from ..errors import UnsavedError
from ..message import Message
from . import unreadable
from .migration import Data, Migrations, migrated
from .salvage import readable_part

_LOGGER = logging.getLogger(__name__)

SIGNAL_SET_ASIDE: Final = SignalType[()](f"{DOMAIN}_set_aside")

# A large store gives a function that makes its data, which is called off the event loop.
type Unsaved = Data | Callable[[], Data]


class StoreFile:
    """A file in the format of Core's `Store`.

    That class only logs a failed write, and repairs only bad JSON, without saying what was lost.
    """

    def __init__(
        self, hass: HomeAssistant, name: str, version: int, migrations: Migrations | None = None
    ) -> None:
        self.name, self.key = name, f"{DOMAIN}.{name}"
        self.path = Path(hass.config.path(STORAGE_DIR, self.key))
        self._hass, self._version, self._migrations = hass, version, migrations or {}
        self._unsaved: Unsaved | None = None
        self._turn = asyncio.Lock()
        self.problem: Message | None = None
        # It could be neither read nor set aside, and so is never written.
        self.is_stuck = False
        self.answering = asyncio.Lock()

    def require_saved(self) -> None:
        """Raise if the latest write failed."""
        if self.problem:
            raise UnsavedError("answer_unsaved", **self.problem.params)

    async def async_read[T](self, decode: Callable[[Data], T], *, by_row: bool = False) -> T | None:
        """Read, migrate and decode the file off the event loop, or set it aside.

        `by_row` says that each row stands alone, so the readable ones outlive a bad one.
        """
        job = self._hass.async_add_executor_job
        try:
            return await job(self._read, decode)
        except FileNotFoundError:
            return None
        except (OSError, *unreadable.MISSHAPEN) as error:
            if by_row and (readable := await job(self._salvage, decode)):
                _LOGGER.warning("Could not read all of %s, so a copy is kept: %r", self.path, error)
                await self.async_save(readable)
                async_dispatcher_send(self._hass, SIGNAL_SET_ASIDE)
                return await job(decode, readable)
            await self.async_set_aside(error)
            return None

    async def async_save(self, data: Unsaved) -> None:
        """Write data that nothing changes afterwards, off the event loop, or note the problem."""
        self._unsaved = data
        # A thread cannot be cancelled, so the write must keep its turn or it could land last.
        await asyncio.shield(self._hass.async_create_task(self._async_write(), self.key))

    async def async_set_aside(self, error: Exception) -> None:
        """Move the file out of the way of the next save, or else give up saving."""
        _LOGGER.warning("Could not read %s, so it is set aside: %r", self.path, error)
        async with self._turn:
            try:
                await self._hass.async_add_executor_job(self._move, unreadable.fault_of(error))
            except FileNotFoundError:
                return
            except OSError as cause:
                self.is_stuck = True
                self.problem = Message.of("store_unsaved", file=self.key, error=str(cause))
        async_dispatcher_send(self._hass, SIGNAL_SET_ASIDE)

    async def async_remove(self) -> None:
        """Delete the file."""
        async with self._turn:
            await self._hass.async_add_executor_job(lambda: self.path.unlink(missing_ok=True))

    async def _async_write(self) -> None:
        async with self._turn:
            # Of the saves that waited together, the first writes the newest data for all.
            data, self._unsaved = self._unsaved, None
            if data is None or self.is_stuck:
                return
            try:
                await self._hass.async_add_executor_job(self._write, data)
                self.problem = None
            except (HomeAssistantError, OSError) as error:
                _LOGGER.error("Could not save %s: %s", self.path, error)
                self.problem = Message.of("store_unsaved", file=self.key, error=str(error))

    def _write(self, unsaved: Unsaved) -> None:
        data = unsaved() if callable(unsaved) else unsaved
        self.path.parent.mkdir(exist_ok=True)
        stored = {"version": self._version, "minor_version": 1, "key": self.key, "data": data}
        save_json(str(self.path), stored, private=True, atomic_writes=True)

    def _read[T](self, decode: Callable[[Data], T]) -> T:
        stored: Any = json_loads(self.path.read_bytes())
        return decode(self._migrated(stored.get("data"), stored["version"]))

    def _migrated(self, data: Data, version: int) -> Data:
        new: Data = codec.decode(Data, migrated(data, version, self._version, self._migrations))
        return new

    def _salvage(self, decode: Callable[[Data], object]) -> Data | None:
        """Return the readable rows, once a copy of the whole file is safe on the disk."""
        with suppress(OSError, WriteError, *unreadable.MISSHAPEN):
            stored: Any = json_loads(content := self.path.read_bytes())
            version = stored["version"]
            if readable := readable_part(
                stored["data"], lambda p: decode(self._migrated(p, version))
            ):
                unreadable.keep_copy(self.path, content)
                return self._migrated(readable, version)
        return None

    def _move(self, fault: unreadable.Fault) -> None:
        self.path.rename(unreadable.free_name(self.path, fault))


class Stored(Protocol):
    """What the runtime needs of every store."""

    file: StoreFile

    async def async_load(self) -> None:
        """Read the file."""


class ValueStore[T]:
    """A file that holds one dataclass, whose fields all have defaults."""

    name: str
    kind: type[T]
    version = 1
    migrations: Migrations | None = None
    by_row = True

    def __init__(self, hass: HomeAssistant) -> None:
        self.file = StoreFile(hass, self.name, self.version, self.migrations)
        self.data = self.kind()

    async def async_load(self) -> None:
        """Read the file."""
        self.data = await self.file.async_read(self._decode, by_row=self.by_row) or self.data

    def _decode(self, stored: dict[str, Any]) -> T:
        # Every field has a default, so any other JSON would pass for an empty store.
        if stored.keys().isdisjoint(codec.encode(self.kind())):
            raise ValueError("it has none of the store's fields")
        data: T = codec.decode(self.kind, stored)
        return data

    async def async_save(self) -> None:
        """Write the file."""
        await self.file.async_save(codec.encode(self.data))
