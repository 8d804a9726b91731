"""Plugs."""

from homeassistant.components.switch import DOMAIN, SwitchEntity

from .entity import ToggleHardware, platform


class Switch(ToggleHardware, SwitchEntity):
    """A plug."""


async_setup_entry = platform(DOMAIN, Switch)
