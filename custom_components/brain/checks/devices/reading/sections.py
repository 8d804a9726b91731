"""Reads the sections for the devices checks."""

from collections.abc import Mapping
from typing import Any, Final

from homeassistant.config_entries import ConfigEntryState

from ....base.errors import UnreadableError
from ...reader import Look, Reader
from ..availability import ZHA_LAST_SEEN
from . import availability, readings


async def _zha_last_seen(look: Look[Any]) -> Mapping[str, float]:
    """Read ZHA's gateway, which is private, without importing ZHA and its libraries."""
    entries = look.hass.config_entries.async_entries("zha")
    if any(entry.state is ConfigEntryState.SETUP_IN_PROGRESS for entry in entries):
        raise UnreadableError("devices_zha_starting")
    data = look.hass.data.get("zha")
    try:
        if data is None or data.gateway_proxy is None:
            return {}
        return {
            proxy.device_id: float(proxy.device.last_seen)
            for proxy in data.gateway_proxy.device_proxies.values()
            if proxy.device.last_seen is not None and not proxy.device.is_active_coordinator
        }
    except (AttributeError, TypeError, ValueError) as error:
        raise UnreadableError("devices_zha_unknown") from error


READERS: Final[tuple[Reader[Any], ...]] = (
    *availability.READERS,
    *readings.READERS,
    Reader(section=ZHA_LAST_SEEN, read=_zha_last_seen),
)
