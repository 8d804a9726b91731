"""Measuring sensors."""

from homeassistant.components.sensor import DOMAIN, SensorEntity, SensorStateClass

from .entity import Hardware, platform


class Sensor(Hardware, SensorEntity):
    """A sensor that holds the value its history ended on."""

    _attr_state_class = SensorStateClass.MEASUREMENT

    @property
    def native_value(self) -> float:
        """The value."""
        return float(self.reading)

    @property
    def native_unit_of_measurement(self) -> str | None:
        """The value's unit."""
        return self.device.unit


async_setup_entry = platform(DOMAIN, Sensor)
