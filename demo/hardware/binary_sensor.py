"""Contacts and motion sensors."""

from homeassistant.components.binary_sensor import DOMAIN, BinarySensorEntity
from homeassistant.const import STATE_ON

from .entity import Hardware, platform


class BinarySensor(Hardware, BinarySensorEntity):
    """A sensor that holds the state its history ended on."""

    @property
    def is_on(self) -> bool:
        """Whether it detects something."""
        return self.reading == STATE_ON


async_setup_entry = platform(DOMAIN, BinarySensor)
