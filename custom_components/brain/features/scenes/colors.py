"""How a bulb is asked for a colour temperature, and the colour that Core then reports for it."""

from collections.abc import Mapping
from typing import Any

from homeassistant.util import color

from .design import LightColor


def color_of(capabilities: Mapping[str, Any], kelvin: int) -> LightColor | None:
    """Return the nearest that a light gets to a temperature, or None if its colour is fixed."""
    modes = capabilities.get("supported_color_modes") or ()
    if "color_temp" in modes:
        kelvin = max(kelvin, int(capabilities.get("min_color_temp_kelvin") or kelvin))
        kelvin = min(kelvin, int(capabilities.get("max_color_temp_kelvin") or kelvin))
    hue, saturation = color.color_temperature_to_hs(kelvin)
    rgb = color.color_hs_to_RGB(hue, saturation)
    if "color_temp" in modes:
        return LightColor({"color_mode": "color_temp", "color_temp_kelvin": kelvin}, rgb, kelvin)
    if "rgbww" in modes:
        # The mix depends on the range of the two whites, which only the entity knows.
        return LightColor({"rgb_color": list(rgb)}, rgb)
    if "rgbw" in modes:
        rgbw = color.color_rgb_to_rgbw(*rgb)
        return LightColor(_in_mode("rgbw", rgbw), color.color_rgbw_to_rgb(*rgbw))
    if "hs" in modes:
        return LightColor(_in_mode("hs", (hue, saturation)), rgb)
    if "rgb" in modes:
        return LightColor(_in_mode("rgb", rgb), rgb)
    if "xy" in modes:
        xy = color.color_hs_to_xy(hue, saturation)
        return LightColor(_in_mode("xy", xy), color.color_xy_to_RGB(*xy))
    return None


def _in_mode(mode: str, value: tuple[float, ...]) -> dict[str, Any]:
    return {"color_mode": mode, f"{mode}_color": list(value)}
