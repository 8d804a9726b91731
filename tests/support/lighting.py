"""Rooms of real light entities, in every colour mode."""

from homeassistant.components.light import ColorMode, LightEntity
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.setup import async_setup_component

from tests.support.hardware import Relay

INCLUDE = "scene: !include scenes.yaml\n"


class Bulb(Relay, LightEntity):
    """Shows whatever Core hands it, and fails on a value that its hardware could not take."""

    def __init__(self, entity_id, modes, kelvin=(2000, 6500), **attributes):
        super().__init__(
            entity_id,
            supported_color_modes={ColorMode(mode) for mode in modes},
            color_mode=ColorMode(modes[-1]),
            min_color_temp_kelvin=kelvin[0],
            max_color_temp_kelvin=kelvin[1],
            **attributes,
        )

    async def async_turn_on(self, **kwargs):
        for name, value in kwargs.items():
            setattr(self, f"_attr_{name}", value)
            if name == "color_temp_kelvin":
                assert self.min_color_temp_kelvin <= value <= self.max_color_temp_kelvin
                self._attr_color_mode = ColorMode.COLOR_TEMP
            elif name.endswith("_color"):
                assert all(0 <= part <= 255 for part in value)
                self._attr_color_mode = ColorMode(name.removesuffix("_color"))
        self.report(True)


def place(hass, entity_id, area, **changes):
    """Put a registered entity in an area, which is made if need be."""
    area_id = ar.async_get(hass).async_get_or_create(area).id
    er.async_get(hass).async_update_entity(entity_id, area_id=area_id, **changes)


async def add_bulb(hass, name, *modes, area="Lounge", **details):
    """Add a light to an area, and return it."""
    assert await async_setup_component(hass, "light", {})
    bulb = Bulb(f"light.{name}", modes or ("color_temp",), **details)
    await hass.data[DATA_INSTANCES]["light"].async_add_entities([bulb])
    place(hass, bulb.entity_id, area)
    return bulb


async def load_scenes(home, content=b"", include=INCLUDE):
    """Give a home a scenes.yaml, start its scenes and automations, and return the file."""
    file = home.folder / "scenes.yaml"
    file.write_bytes(content)
    with (home.folder / "configuration.yaml").open("a") as configuration:
        configuration.write(include)
    await home.load("scene", "automation")
    return file
