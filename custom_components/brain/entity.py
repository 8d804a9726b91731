"""What brAIn's entities share: one service device, and an update when anything changes."""

from typing import override

from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity import Entity, EntityDescription

from .const import DOMAIN, NAME
from .runtime import BrainEntry
from .workflows.board import SIGNAL_CHANGED


class BrainEntity(Entity):
    """An entity of the brAIn device."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, entry: BrainEntry, platform: str, description: EntityDescription) -> None:
        self.brain = entry.runtime_data
        self.entity_description = description
        # Automations are written against these ids, so they do not follow the language.
        self.entity_id = f"{platform}.{DOMAIN}_{description.key}"
        self._attr_translation_key = description.key
        self._attr_unique_id = f"{entry.entry_id}_{description.key}"
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, entry.entry_id)},
            name=NAME,
            entry_type=DeviceEntryType.SERVICE,
            configuration_url=f"homeassistant://{DOMAIN}",
        )

    @override
    async def async_added_to_hass(self) -> None:
        """Follow brAIn's changes."""
        self.async_on_remove(
            async_dispatcher_connect(self.hass, SIGNAL_CHANGED, self.async_write_ha_state)
        )
