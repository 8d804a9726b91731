"""The sections of the snapshot that brAIn has to remember itself."""

import asyncio
from typing import Any, Final

from homeassistant.core import HomeAssistant

from ..base import codec
from ..base.store.file import StoreFile
from ..base.store.unreadable import MISSHAPEN
from ..house.snapshot import Section

VERSION: Final = 1


class MeasureStore:
    """Holds each stored section's latest value. An unknown one stays as it is."""

    def __init__(self, hass: HomeAssistant) -> None:
        self.file = StoreFile(hass, "measures", VERSION)
        self._hass = hass
        self._stored: dict[str, Any] = {}
        self._values: dict[str, Any] = {}
        self._unsaved: set[str] = set()
        self._saving = asyncio.Lock()

    async def async_load(self) -> None:
        """Read the file."""
        self._stored = await self.file.async_read(dict) or {}

    async def async_get[T](self, section: Section[T]) -> T | None:
        """Return a section's latest value."""
        if section.name not in self._values:
            try:
                self._values[section.name] = await self._hass.async_add_executor_job(
                    codec.decode, section.kind | None, self._stored.get(section.name)
                )
            except MISSHAPEN as error:
                # What has been read is sound and stays. The rest goes, so this happens once.
                self._stored = {}
                await self.file.async_set_aside(error)
                self._unsaved.update(self._values)
        value: T | None = self._values.get(section.name)
        return value

    def put[T](self, section: Section[T], value: T | None) -> None:
        """Replace a section's value, or forget it."""
        if section.name not in self._values or value is not self._values[section.name]:
            self._values[section.name] = value
            self._unsaved.add(section.name)

    async def async_save(self) -> None:
        """Write the file, if anything in it has changed."""
        # One at a time, or an older value could land last.
        async with self._saving:
            changed = {name: self._values[name] for name in self._unsaved}
            encoded = await self._hass.async_add_executor_job(codec.encode, changed)
            if (merged := self._stored | encoded) != self._stored or self.file.problem:
                self._stored = merged
                await self.file.async_save(merged)
            self._unsaved -= {name for name in changed if self._values[name] is changed[name]}
