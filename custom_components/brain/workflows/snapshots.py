"""Takes a snapshot of the house, with the sections that are asked for."""

from collections.abc import Callable, Iterable
import logging
from typing import Any, Final

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..errors import BrainError
from ..house.sections import READERS
from ..house.sections.reader import Look, Reader
from ..model.message import Message
from ..model.options import Options
from ..model.progress import Progress, Readiness
from ..model.snapshot import Section, Snapshot
from ..stores.kept import KeptStore
from .presses import Presses

_LOGGER = logging.getLogger(__name__)

# When Core finished starting. It outlives a reload of the entry.
STARTED: Final = HassKey[float](f"{DOMAIN}_started")


class Snapshots:
    """Runs the readers. One that fails leaves its reason, and the others still run."""

    def __init__(
        self, hass: HomeAssistant, kept: KeptStore, presses: Presses, options: Options
    ) -> None:
        self._hass, self._kept, self._presses, self._options = hass, kept, presses, options
        # Each measure's name and state, as of the latest snapshot that held it.
        self.measures: dict[str, tuple[Message, Progress]] = {}

    async def async_take(self, sections: Iterable[Section[Any]]) -> Snapshot:
        """Read some sections, and those that they are read from."""
        data: dict[str, Any] = {}
        unread: dict[str, Message] = {}
        snapshot = Snapshot(
            now=dt_util.utcnow().timestamp(),
            time_zone=self._hass.config.time_zone,
            started=self._hass.data.get(STARTED),
            data=data,
            unread=unread,
        )
        for reader in _in_order(sections, {}).values():
            name = reader.section.name
            try:
                data[name] = await self._async_read(reader, snapshot)
            except BrainError as error:
                unread[name] = error.message
            except Exception as error:
                _LOGGER.exception("The section %s could not be read", name)
                unread[name] = Message.of("section_failed", section=name, error=repr(error))
            if reader.label and reader.progress:
                self.measures[name] = reader.label, _progress(reader.progress, name, snapshot)
        await self._kept.async_save()
        return snapshot

    async def _async_read[T](self, reader: Reader[T], snapshot: Snapshot) -> T:
        if reason := snapshot.obstacle(reader.needs):
            raise BrainError(reason)
        look = Look(
            hass=self._hass,
            options=self._options,
            ledger=self._presses,
            snapshot=snapshot,
            previous=await self._kept.async_get(reader.section) if reader.kept else None,
        )
        value = await reader.read(look)
        if reader.kept:
            self._kept.put(reader.section, value)
        return value


def _progress(
    judge: Callable[[Any, Snapshot], Progress], name: str, snapshot: Snapshot
) -> Progress:
    if name in snapshot.unread:
        return Progress(Readiness.UNAVAILABLE, snapshot.unread[name])
    try:
        return judge(snapshot.data[name], snapshot)
    except Exception as error:
        _LOGGER.exception("The progress of %s could not be worked out", name)
        reason = Message.of("section_failed", section=name, error=repr(error))
        return Progress(Readiness.UNAVAILABLE, reason)


def _in_order(
    sections: Iterable[Section[Any]], found: dict[str, Reader[Any]]
) -> dict[str, Reader[Any]]:
    """Return the readers of some sections, each after those that it needs."""
    for section in sections:
        if section.name not in found:
            reader = next(reader for reader in READERS if reader.section == section)
            _in_order(reader.needs, found)[section.name] = reader
    return found
