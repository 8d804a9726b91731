"""What stands in a generated house."""

from dataclasses import dataclass
from typing import Any, Final, NamedTuple

DAY: Final = 86_400
DAYS: Final = 30
# Every history ends at 2026-12-01 14:00 UTC, so a database that was built once stays good.
END: Final = 1_796_133_600
START: Final = END - DAYS * DAY
LATITUDE: Final = 52.2
LONGITUDE: Final = 4.4
OWNER: Final = "0123456789abcdef0123456789abcdef"


class Quantity(NamedTuple):
    """What a sensor measures, and its daily wave."""

    device_class: str
    unit: str
    unit_class: str
    mean: float
    swing: float


_QUANTITIES: Final = (
    Quantity("power", "W", "power", 400, 300),
    Quantity("temperature", "°C", "temperature", 20, 3),
    Quantity("humidity", "%", "unitless", 50, 10),
    Quantity("voltage", "V", "voltage", 230, 4),
)


@dataclass(frozen=True, slots=True)
class Plan:
    """A house's size. Sensors are numbered from the chattiest."""

    sensors: int
    lights: int
    detectors: int
    rules: int
    readings_a_day: int
    visits_a_day: int = 8
    # With flats beside them, which have entities of their own, these lights are left to the rules.
    flats: int = 0

    @property
    def entity_ids(self) -> list[str]:
        """Return every entity's id, but for those in the flats."""
        kinds = (sensor, self.sensors), (light, self.lights), (detector, self.detectors)
        return [name(i) for name, count in (*kinds, (rule, self.rules)) for i in range(count)]

    @property
    def pressed_lights(self) -> int:
        """Return how many of the lights are also pressed, more or less at random."""
        return 0 if self.flats else self.lights

    def wiring(self, number: int) -> tuple[str, str]:
        """Return the motion detector that a rule follows, and the light that it switches."""
        return detector(number % self.detectors), light(number % self.lights)


PLANS: Final = {
    "small": Plan(sensors=16, lights=4, detectors=2, rules=3, readings_a_day=20),
    "big": Plan(sensors=800, lights=80, detectors=50, rules=70, readings_a_day=38),
    "tenfold": Plan(sensors=4000, lights=400, detectors=250, rules=350, readings_a_day=80),
    "habits": Plan(
        sensors=275, lights=75, detectors=50, rules=150, readings_a_day=10, visits_a_day=2, flats=1
    ),
    "habits_tenfold": Plan(
        sensors=2750,
        lights=750,
        detectors=500,
        rules=1500,
        readings_a_day=10,
        visits_a_day=2,
        flats=10,
    ),
}


def sensor(number: int) -> str:
    """Return a sensor's id."""
    return "sensor.outdoor_temperature" if number == 1 else f"sensor.reading_{number}"


def light(number: int) -> str:
    """Return a light's id."""
    return f"light.lamp_{number}"


def detector(number: int) -> str:
    """Return a motion detector's id."""
    return f"binary_sensor.motion_{number}"


def rule(number: int) -> str:
    """Return an automation's id."""
    return f"automation.rule_{number}"


def quantity(number: int) -> Quantity:
    """Return what a sensor measures."""
    return _QUANTITIES[number % len(_QUANTITIES)]


def title(entity_id: str) -> str:
    """Return an entity's name."""
    return entity_id.partition(".")[2].replace("_", " ").capitalize()


def attributes(entity_id: str, state: str) -> dict[str, Any]:
    """Return an entity's attributes in a state."""
    found: dict[str, Any] = {"friendly_name": title(entity_id)}
    domain, tail = entity_id.partition(".")[0], entity_id.rpartition("_")[2]
    if domain == "sensor":
        kind = quantity(int(tail) if tail.isdigit() else 1)
        found |= {"state_class": "measurement", "device_class": kind.device_class}
        found["unit_of_measurement"] = kind.unit
    elif domain == "binary_sensor":
        found["device_class"] = "motion"
    elif domain == "light":
        lit = state == "on"
        found["supported_color_modes"] = ["brightness"]
        found |= {"color_mode": "brightness" if lit else None, "brightness": 255 if lit else None}
    return found
