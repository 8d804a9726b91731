"""The brAIn integration: set-up and unload."""

from pathlib import Path

from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntry, ConfigEntryChange
from homeassistant.const import CONF_API_KEY, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import ConfigEntryError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.helpers.storage import STORAGE_DIR
from homeassistant.helpers.typing import ConfigType

from . import api, card, renames, services, voice, wiring
from .base.status import SIGNAL_CHANGED
from .base.store import leftovers
from .checks.reading import parsed
from .const import DOMAIN
from .coordinator import Coordinator
from .house.secrets import guard_log
from .proposals.protection import pins
from .runtime import BrainEntry

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = (Platform.BUTTON, Platform.SENSOR, Platform.TODO)


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register what outlives a reload of the entry."""
    await hass.async_add_executor_job(leftovers.sweep, Path(hass.config.path(STORAGE_DIR)))
    services.async_register(hass)
    api.async_register(hass)
    renames.listen(hass)
    await card.async_serve(hass)

    @callback
    def on_entry_changed(_: ConfigEntryChange, entry: ConfigEntry) -> None:
        if entry.domain == DOMAIN:
            async_dispatcher_send(hass, SIGNAL_CHANGED)

    async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, on_entry_changed)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: BrainEntry) -> bool:
    """Read the stores and start listening. The first pass waits until Core has started."""
    if _is_foreign(entry):
        raise ConfigEntryError(translation_domain=DOMAIN, translation_key="foreign_entry")
    guard_log(hass, entry)
    await pins.async_mend_options(hass, entry)
    brain = entry.runtime_data = wiring.build(hass, entry)
    await wiring.async_load(brain)
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    await card.async_add_panel(hass)
    await card.async_add_resource(hass)
    voice.start(hass, entry)
    wiring.start(brain)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: BrainEntry) -> bool:
    """Save the ledger and the cues, and stop."""
    entry.runtime_data[Coordinator].stop()
    card.remove_panel(hass, entry)
    parsed.forget(hass)
    await entry.runtime_data.presses.async_stop()
    await entry.runtime_data.cues.async_save()
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: BrainEntry) -> None:
    """Delete what brAIn stored."""
    if not _is_foreign(entry):
        await card.async_remove_resource(hass)
        await wiring.async_erase(wiring.build(hass, entry))


def _is_foreign(entry: ConfigEntry) -> bool:
    """Tell whether an entry was made by the brAIn add-on's integration, which shares the domain."""
    return bool(entry.data.keys() - {CONF_API_KEY})
