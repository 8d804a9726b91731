"""The house's hardware: an integration whose devices do at once what they are told."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from .acts import async_add_acts
from .devices import DEVICES

PLATFORMS = sorted({device.domain for device in DEVICES})


async def async_setup_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Add the devices, and the actions that stir their sensors."""
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    async_add_acts(hass)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Remove the devices."""
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)
