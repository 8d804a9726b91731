"""Reads the sections for the devices checks."""

from collections.abc import Mapping
from typing import Any, Final

from homeassistant.config_entries import ConfigEntryState

from ....base.errors import UnreadableError
from ....compat import zha
from ...reader import Look, Reader
from ..availability import ZHA_LAST_SEEN
from . import availability, readings


async def _zha_last_seen(look: Look[Any]) -> Mapping[str, float]:
    entries = look.hass.config_entries.async_entries("zha")
    if any(entry.state is ConfigEntryState.SETUP_IN_PROGRESS for entry in entries):
        raise UnreadableError("devices_zha_starting")
    return zha.last_seen(look.hass)


READERS: Final[tuple[Reader[Any], ...]] = (
    *availability.READERS,
    *readings.READERS,
    Reader(section=ZHA_LAST_SEEN, read=_zha_last_seen),
)
