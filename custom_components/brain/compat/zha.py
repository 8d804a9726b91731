"""ZHA's gateway, read without importing ZHA and its libraries."""

from homeassistant.core import HomeAssistant, callback

from ..base.errors import UnreadableError
from .probe import CHANGED


@callback
def last_seen(hass: HomeAssistant) -> dict[str, float]:
    """Return when each device but the coordinator was last heard, by its id in the registry."""
    if "zha" not in hass.data and not hass.config_entries.async_loaded_entries("zha"):
        return {}
    try:
        gateway = hass.data["zha"].gateway_proxy
        return {
            proxy.device_id: float(proxy.device.last_seen)
            for proxy in (gateway.device_proxies.values() if gateway else ())
            if proxy.device.last_seen is not None and not proxy.device.is_active_coordinator
        }
    except (*CHANGED, ValueError) as error:
        raise UnreadableError("devices_zha_unknown") from error
