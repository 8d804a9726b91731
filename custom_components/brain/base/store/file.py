"""One of brAIn's files under `.storage`."""

import asyncio
from collections.abc import Callable
from functools import partial
import logging
from pathlib import Path
from typing import Any, Final, Protocol, override

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.storage import Store
from homeassistant.util.file import WriteError, write_utf8_file_atomic
from homeassistant.util.json import json_loads
from homeassistant.util.signal_type import SignalType

from ...const import DOMAIN
from .. import codec
from ..errors import UnsavedError
from ..message import Message
from ..shape import checked
from . import unreadable
from .migration import Data, Migrations, migrated
from .salvage import sound_part

_LOGGER = logging.getLogger(__name__)

SIGNAL_SET_ASIDE: Final = SignalType[()](f"{DOMAIN}_set_aside")


class StoreFile(Store[dict[str, Any]]):
    """Core's store, which also remembers a failed write: Core only logs it."""

    def __init__(
        self, hass: HomeAssistant, name: str, version: int, migrations: Migrations | None = None
    ) -> None:
        super().__init__(
            hass,
            version,
            f"{DOMAIN}.{name}",
            private=True,
            atomic_writes=True,
            serialize_in_event_loop=False,
        )
        self.name = name
        self._migrations = migrations or {}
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

        `by_row` says that each row stands alone, so the sound ones outlive a bad one.
        Core's own reading handles only bad JSON, with a repair that cannot say what was lost.
        """
        try:
            return await self.hass.async_add_executor_job(self._read, decode)
        except FileNotFoundError:
            return None
        except (OSError, *unreadable.MISSHAPEN) as error:
            if by_row and (sound := await self.hass.async_add_executor_job(self._salvage, decode)):
                _LOGGER.warning("Could not read all of %s, so a copy is kept: %r", self.path, error)
                await self.async_save(sound)
                async_dispatcher_send(self.hass, SIGNAL_SET_ASIDE)
                return await self.hass.async_add_executor_job(decode, sound)
            await self.async_set_aside(error)
            return None

    async def async_set_aside(self, error: Exception) -> None:
        """Move the file out of the way of the next save, or else give up saving."""
        _LOGGER.warning("Could not read %s, so it is set aside: %r", self.path, error)
        async with self._write_lock:
            try:
                await self.hass.async_add_executor_job(self._move, unreadable.fault_of(error))
            except FileNotFoundError:
                return
            except OSError as cause:
                self.make_read_only()
                self.is_stuck = True
                self.problem = Message.of("store_unsaved", file=self.key, error=str(cause))
        async_dispatcher_send(self.hass, SIGNAL_SET_ASIDE)

    def _read[T](self, decode: Callable[[Data], T]) -> T:
        data, migrate = self._open()
        return decode(migrate(data))

    def _open(self) -> tuple[Data, Callable[[Data], Data]]:
        """Return the data as it was written, and what brings it or any part of it up to date."""
        stored: Any = json_loads(Path(self.path).read_bytes())
        version = stored["version"]
        if version not in self._migrations:
            unreadable.require_readable(version, self.version)
        migrate = partial(
            migrated, version=version, known=self.version, migrations=self._migrations
        )
        return checked(Data, stored["data"]), migrate

    def _salvage(self, decode: Callable[[Data], object]) -> Data | None:
        """Return the sound rows, once a copy of the whole file is safe on the disk."""
        path = Path(self.path)
        try:
            data, migrate = self._open()
            if not (part := sound_part(data, lambda part: decode(migrate(part)))):
                return None
            sound = migrate(part)
            if not unreadable.has_copy(path):
                copy = unreadable.free_name(path, unreadable.Fault.PARTIAL)
                write_utf8_file_atomic(str(copy), path.read_bytes(), private=True, mode="wb")
        except (OSError, WriteError, *unreadable.MISSHAPEN):
            return None
        return sound

    def _move(self, fault: unreadable.Fault) -> None:
        path = Path(self.path)
        path.rename(unreadable.free_name(path, fault))

    @override
    async def _async_write_data(self, data: dict[str, Any]) -> None:
        try:
            await super()._async_write_data(data)
        except (HomeAssistantError, OSError) as error:
            self.problem = Message.of("store_unsaved", file=self.key, error=str(error))
            raise WriteError(error) from error
        self.problem = None


class Stored(Protocol):
    """What the runtime needs of every store."""

    file: StoreFile

    async def async_load(self) -> None:
        """Read the file."""


class ValueStore[T]:
    """A file that holds one dataclass, whose fields all have defaults."""

    by_row = True

    def __init__(
        self,
        hass: HomeAssistant,
        name: str,
        version: int,
        kind: type[T],
        migrations: Migrations | None = None,
    ) -> None:
        self.file = StoreFile(hass, name, version, migrations)
        self.data = kind()

    async def async_load(self) -> None:
        """Read the file."""
        self.data = await self.file.async_read(self._decode, by_row=self.by_row) or self.data

    def _decode(self, stored: dict[str, Any]) -> T:
        kind = type(self.data)
        # Every field has a default, so any other JSON would pass for an empty store.
        if stored.keys().isdisjoint(codec.encode(kind())):
            raise ValueError("it has none of the store's fields")
        data: T = checked(kind, codec.decode(kind, stored))
        return data

    async def async_save(self) -> None:
        """Write the file."""
        await self.file.async_save(codec.encode(self.data))
