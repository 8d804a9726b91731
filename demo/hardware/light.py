"""Lights."""

from typing import Any

from homeassistant.components.light import DOMAIN, ColorMode, LightEntity

from .devices import Device
from .entity import ToggleHardware, platform


class Light(ToggleHardware, LightEntity):
    """A light with the colour modes that its device lists."""

    _attr_brightness = 204
    _attr_color_temp_kelvin = 2700
    _attr_min_color_temp_kelvin = 2200
    _attr_max_color_temp_kelvin = 6500
    _attr_hs_color = (30.0, 60.0)
    _attr_rgb_color = (255, 180, 110)

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._attr_supported_color_modes = {ColorMode(mode) for mode in device.color_modes}
        self._attr_color_mode = ColorMode(device.color_modes[0])

    async def async_turn_on(self, **kwargs: Any) -> None:
        """Turn on, at the brightness and colour asked for."""
        self._attr_brightness = kwargs.get("brightness", self._attr_brightness)
        if kelvin := kwargs.get("color_temp_kelvin"):
            self._attr_color_mode, self._attr_color_temp_kelvin = ColorMode.COLOR_TEMP, kelvin
        if hs := kwargs.get("hs_color"):
            self._attr_color_mode, self._attr_hs_color = ColorMode.HS, hs
        if rgb := kwargs.get("rgb_color"):
            self._attr_color_mode, self._attr_rgb_color = ColorMode.RGB, rgb
        await super().async_turn_on()


async_setup_entry = platform(DOMAIN, Light)
