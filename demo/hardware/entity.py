"""What the platforms share."""

from collections.abc import Awaitable, Callable
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import STATE_OFF, STATE_ON, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant
from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.entity import ToggleEntity
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.restore_state import RestoreEntity

from .devices import DEVICES, DOMAIN, Device

type SetUp = Callable[[HomeAssistant, ConfigEntry, AddConfigEntryEntitiesCallback], Awaitable[None]]


class Hardware(RestoreEntity):
    """An entity that keeps its state in `reading`, also over a restart."""

    _attr_has_entity_name = True
    _attr_name: str | None = None
    _attr_should_poll = False

    def __init__(self, device: Device) -> None:
        self.device = device
        self.reading = device.state
        self.entity_id = self._attr_unique_id = device.entity_id
        self._attr_available = device.reachable
        self._attr_device_class = device.device_class
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, device.entity_id)},
            manufacturer="Demo",
            name=device.name,
            suggested_area=device.area,
        )

    async def async_added_to_hass(self) -> None:
        """Carry on from the last state."""
        last = await self.async_get_last_state()
        if last and last.state not in (STATE_UNAVAILABLE, STATE_UNKNOWN):
            self.reading = last.state

    def report(self, reading: str) -> None:
        """Take a new state and tell Core."""
        self.reading = reading
        self.async_write_ha_state()


class ToggleHardware(Hardware, ToggleEntity):
    """Hardware that is on or off."""

    @property
    def is_on(self) -> bool:
        """Whether it is on."""
        return self.reading == STATE_ON

    async def async_turn_on(self, **kwargs: Any) -> None:
        """Turn it on."""
        self.report(STATE_ON)

    async def async_turn_off(self, **kwargs: Any) -> None:
        """Turn it off."""
        self.report(STATE_OFF)


def platform(domain: str, entity: Callable[[Device], Hardware]) -> SetUp:
    """Return the `async_setup_entry` that adds a domain's devices."""

    async def set_up(
        hass: HomeAssistant, entry: ConfigEntry, add: AddConfigEntryEntitiesCallback
    ) -> None:
        add(entity(device) for device in DEVICES if device.domain == domain)

    return set_up
