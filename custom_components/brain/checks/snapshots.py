"""Takes a snapshot of the house, with the sections that are asked for."""

import asyncio
from collections.abc import Callable, Iterable
from itertools import count
import logging
from typing import Any, Final, cast

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ..base import clock
from ..base.errors import BrainError
from ..base.message import Message
from ..base.options import Options
from ..const import DOMAIN
from ..history.presses import Presses
from ..house.inventory import ENTITIES
from ..house.snapshot import Section, Snapshot
from .configs import CONFIGS
from .progress import Progress, Readiness
from .reader import ReadContext, Reader
from .readers import READERS
from .store import MeasureStore

_LOGGER = logging.getLogger(__name__)

# When Core finished starting. It outlives a reload of the entry.
STARTED: Final = HassKey[float](f"{DOMAIN}_started")


class Snapshots:
    """Runs the readers. One that fails leaves its reason, and the others still run."""

    def __init__(
        self, hass: HomeAssistant, store: MeasureStore, presses: Presses, options: Options
    ) -> None:
        self._hass, self._store, self._presses, self._options = hass, store, presses, options
        # Each measure's name and state, as of the latest snapshot that held it.
        self.measures: dict[str, tuple[Message, Progress]] = {}
        # The ids of a rehearsal's automations.
        self.plants: set[str] = set()
        # Snapshots overlap, so each takes a number: an earlier one must not undo a later one.
        self._numbers = count(1)
        self._stored_by: dict[str, int] = {}

    async def async_take(
        self, sections: Iterable[Section[Any]], *, with_plants: bool = False
    ) -> Snapshot:
        """Read some sections, and those that they are read from.

        Only a snapshot that asks for them holds a rehearsal's plants, and nothing of it is stored.
        """
        number = next(self._numbers)
        data: dict[str, Any] = {}
        unread: dict[str, Message] = {}
        snapshot = Snapshot(
            now=dt_util.utcnow().timestamp(),
            time_zone=self._hass.config.time_zone,
            started=self._hass.data.get(STARTED),
            uptime=clock.uptime(self._hass),
            data=data,
            unread=unread,
        )
        for reader in _in_order(sections, {}).values():
            name = reader.section.name
            try:
                data[name] = await self._async_read(
                    reader, snapshot, number, with_plants=with_plants
                )
            except BrainError as error:
                unread[name] = error.message
            except Exception as error:
                _LOGGER.exception("The section %s could not be read", name)
                unread[name] = Message.of("section_failed", section=name, error=repr(error))
            if reader.label and reader.progress and not with_plants:
                self.measures[name] = reader.label, _progress(reader.progress, name, snapshot)
            # Many readers wait for nothing, and each may walk every entity.
            await asyncio.sleep(0)
        await self._store.async_save()
        return snapshot

    async def _async_read[T](
        self, reader: Reader[T], snapshot: Snapshot, number: int, *, with_plants: bool
    ) -> T:
        needs_time = reader.dated or (reader.stored and not reader.timeless)
        if reason := (needs_time and clock.doubt(self._hass)) or snapshot.obstacle(reader.needs):
            raise BrainError(reason)
        ctx = ReadContext(
            hass=self._hass,
            options=self._options,
            ledger=self._presses,
            snapshot=snapshot,
            previous=await self._store.async_get(reader.section) if reader.stored else None,
        )
        value = await reader.read(ctx)
        if value == ctx.previous:
            # The store writes only what is another object than the one that it holds.
            value = ctx.previous
        if with_plants:
            return value
        if reader.stored and self._stored_by.get(reader.section.name, 0) < number:
            self._stored_by[reader.section.name] = number
            self._store.put(reader.section, value)
        return cast("T", _without(self.plants, reader.section, value))


def _without(plants: set[str], section: Section[Any], value: Any) -> Any:
    """Hide the plants in the two sections from which all the others learn of automations."""
    if section == CONFIGS:
        return {
            name: c for name, c in value.items() if not (c.is_automation and c.entry_id in plants)
        }
    if section == ENTITIES:
        return {
            name: e
            for name, e in value.items()
            if not ((e.unique_id or e.attributes.get("id")) in plants and e.domain == "automation")
        }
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
