"""Real entities over fake hardware."""

from homeassistant.components.climate import ClimateEntity, HVACMode
from homeassistant.components.cover import CoverEntity, CoverEntityFeature
from homeassistant.components.fan import FanEntity, FanEntityFeature
from homeassistant.components.light import ColorMode, LightEntity
from homeassistant.components.switch import SwitchEntity
from homeassistant.components.valve import ValveEntity, ValveEntityFeature
from homeassistant.components.water_heater import WaterHeaterEntity, WaterHeaterEntityFeature
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.setup import async_setup_component


class Device:
    """Obeys a call at once, or, when `slow`, only when the test has it report."""

    _attr_should_poll = False

    def __init__(self, entity_id, *, slow=False, **attributes):
        self.entity_id = entity_id
        self.slow = slow
        self.active = False
        self._attr_unique_id = entity_id
        self._attr_name = entity_id.partition(".")[2].replace("_", " ").capitalize()
        for name, value in attributes.items():
            setattr(self, f"_attr_{name}", value)

    def report(self, active):
        """Report a state, as a wall switch or a late confirmation does. None is unreachable."""
        self._attr_available = active is not None
        self.active = bool(active)
        self.async_write_ha_state()

    def _obey(self, active):
        if not self.slow:
            self.report(active)


class Relay(Device):
    @property
    def is_on(self):
        return self.active

    async def async_turn_on(self, **kwargs):
        self._obey(True)

    async def async_turn_off(self, **kwargs):
        self._obey(False)


class Light(Relay, LightEntity):
    _attr_color_mode = ColorMode.BRIGHTNESS
    _attr_supported_color_modes = frozenset({ColorMode.BRIGHTNESS})


class Switch(Relay, SwitchEntity):
    pass


class Motor(Device):
    @property
    def is_closed(self):
        return not self.active


class Cover(Motor, CoverEntity):
    _attr_supported_features = CoverEntityFeature.OPEN | CoverEntityFeature.CLOSE

    async def async_open_cover(self, **kwargs):
        self._obey(True)

    async def async_close_cover(self, **kwargs):
        self._obey(False)


class Valve(Motor, ValveEntity):
    _attr_reports_position = False
    _attr_supported_features = ValveEntityFeature.OPEN | ValveEntityFeature.CLOSE

    async def async_open_valve(self):
        self._obey(True)

    async def async_close_valve(self):
        self._obey(False)


class Fan(Relay, FanEntity):
    _attr_supported_features = FanEntityFeature.TURN_ON | FanEntityFeature.TURN_OFF


class Thermostat(Device, ClimateEntity):
    _attr_hvac_modes = (HVACMode.OFF, HVACMode.HEAT)
    _attr_temperature_unit = "°C"
    _attr_current_temperature = 19

    @property
    def hvac_mode(self):
        return HVACMode.HEAT if self.active else HVACMode.OFF

    async def async_set_hvac_mode(self, hvac_mode):
        self._obey(hvac_mode == HVACMode.HEAT)


class WaterHeater(Relay, WaterHeaterEntity):
    _attr_supported_features = WaterHeaterEntityFeature.ON_OFF
    _attr_temperature_unit = "°C"

    @property
    def current_operation(self):
        return "electric" if self.active else "off"


KINDS = {
    "climate": Thermostat,
    "fan": Fan,
    "water_heater": WaterHeater,
    "cover": Cover,
    "light": Light,
    "switch": Switch,
    "valve": Valve,
}


async def add_device(hass, entity_id, **details):
    """Add an entity to its real component, and return it."""
    domain = entity_id.partition(".")[0]
    assert await async_setup_component(hass, domain, {})
    entity = KINDS[domain](entity_id, **details)
    await hass.data[DATA_INSTANCES][domain].async_add_entities([entity])
    return entity
