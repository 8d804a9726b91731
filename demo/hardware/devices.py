"""Every device in the house. An entity's domain needs a platform file beside this one."""

from dataclasses import dataclass
from typing import Final

DOMAIN: Final = "demo_hardware"
PHONE_CHARGING: Final = "binary_sensor.phone"
STUDY_LAMP: Final = "light.study_lamp"
STUDY_LIGHT_LEVEL: Final = "sensor.study_illuminance"
STUDY_MOTION: Final = "binary_sensor.study_motion"


@dataclass(frozen=True, slots=True)
class Device:
    """A device with one entity, and the state it has when the history begins."""

    entity_id: str
    area: str
    state: str = "off"
    device_class: str | None = None
    unit: str | None = None
    color_modes: tuple[str, ...] = ()
    # Whether it still answers when the history ends.
    reachable: bool = True

    @property
    def domain(self) -> str:
        """The entity's domain."""
        return self.entity_id.partition(".")[0]

    @property
    def name(self) -> str:
        """The name shown for the device and its entity."""
        return self.entity_id.partition(".")[2].replace("_", " ").capitalize()


DEVICES: Final = (
    Device("light.hall_lamp", "Hall", color_modes=("brightness",)),
    Device("lock.front_door", "Hall", "locked"),
    Device("binary_sensor.front_door", "Hall", device_class="door"),
    Device("sensor.front_door_battery", "Hall", "37.0", "battery", "%"),
    Device("binary_sensor.cellar_door", "Hall", device_class="door"),
    Device("light.cellar_light", "Hall", color_modes=("onoff",)),
    Device("light.living_room_lamp", "Living room", color_modes=("color_temp", "hs")),
    Device("light.living_room_ceiling", "Living room", color_modes=("color_temp",)),
    Device("light.shelf_strip", "Living room", color_modes=("rgb",)),
    Device("light.corner_night_light", "Living room", color_modes=("brightness",)),
    Device("media_player.living_room_speaker", "Living room", device_class="speaker"),
    Device("sensor.living_room_temperature", "Living room", "19.5", "temperature", "°C"),
    Device("light.kitchen_ceiling", "Kitchen", color_modes=("color_temp",)),
    Device("light.dining_lights", "Kitchen", color_modes=("brightness",)),
    Device("switch.coffee_machine", "Kitchen", device_class="outlet"),
    Device("sensor.kitchen_temperature", "Kitchen", "18.0", "temperature", "°C"),
    Device("sensor.freezer_temperature", "Kitchen", "-20.1", "temperature", "°C"),
    Device("sensor.washing_machine_power", "Kitchen", "1.0", "power", "W"),
    Device("binary_sensor.kitchen_smoke", "Kitchen", device_class="smoke"),
    Device("binary_sensor.sink_leak", "Kitchen", device_class="moisture"),
    Device("switch.water_main", "Kitchen", "on"),
    Device("light.reading_light", "Bedroom", color_modes=("rgb",)),
    Device("light.bedroom_lamp", "Bedroom", color_modes=("brightness",)),
    Device(PHONE_CHARGING, "Bedroom", device_class="battery_charging"),
    Device("cover.bedroom_blinds", "Bedroom", "closed", "blind"),
    Device("sensor.bedroom_temperature", "Bedroom", "17.0", "temperature", "°C"),
    Device(STUDY_LAMP, "Study", color_modes=("onoff",)),
    Device(STUDY_MOTION, "Study", device_class="motion"),
    Device(STUDY_LIGHT_LEVEL, "Study", "0.0", "illuminance", "lx"),
    Device("sensor.study_temperature", "Study", "17.5", "temperature", "°C"),
    Device("sensor.conservatory_temperature", "Conservatory", "12.0", "temperature", "°C"),
    Device("sensor.bathroom_humidity", "Bathroom", "55.0", "humidity", "%"),
    Device("light.landing_light", "Landing", color_modes=("brightness",)),
    Device("binary_sensor.landing_motion", "Landing", device_class="motion"),
    Device("sensor.landing_motion_battery", "Landing", "64.0", "battery", "%"),
    Device("light.porch_light", "Garden", color_modes=("onoff",)),
    Device("cover.garden_gate", "Garden", "closed", "gate"),
    Device("light.shed_light", "Garden", color_modes=("onoff",), reachable=False),
    Device("switch.pond_pump", "Garden", device_class="outlet"),
    Device("sensor.garden_temperature", "Garden", "9.0", "temperature", "°C"),
)
