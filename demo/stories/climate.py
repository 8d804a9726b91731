"""The weather, and the rooms that lose their heat to it."""

from collections.abc import Iterator
import math
from typing import Final

from ..history import History
from ..life import HOUR, MINUTE, Day, Happening

_STEP: Final = 5 * MINUTE
# Each room's setpoint, the hours of its time constant, and its heating's degrees an hour.
_ROOMS: Final = {
    "sensor.living_room_temperature": (20.5, 28, 1.6),
    "sensor.kitchen_temperature": (20.0, 22, 1.8),
    "sensor.bedroom_temperature": (18.5, 25, 1.4),
    "sensor.study_temperature": (20.0, 19, 1.9),
    "sensor.conservatory_temperature": (21.0, 5, 5.0),
}
# Degrees to either side of the setpoint at which the heating switches.
_SLACK: Final = 0.2


def garden(day: Day) -> Iterator[Happening]:
    """Report every five minutes, warmest in the afternoon."""
    for ts, outside in _weather(day):
        if ts >= day.start:
            yield _reading(day, ts, "sensor.garden_temperature", outside)


def rooms(day: Day) -> Iterator[Happening]:
    """Heat from 05:30 to 23:30, and cool freely at night; the conservatory cools far faster."""
    weather = list(_weather(day))
    evening, morning, night = day.start - 0.5 * HOUR, day.at("05:30"), day.at("23:30")
    for sensor, (setpoint, hours, gain) in _ROOMS.items():
        inside, heating = setpoint, False
        for ts, outside in weather:
            wanted = ts < evening or morning <= ts < night
            heating = wanted and inside < setpoint + (_SLACK if heating else -_SLACK)
            if ts >= day.start:
                yield _reading(day, ts, sensor, inside)
            inside += (gain * heating - (inside - outside) / hours) * _STEP / HOUR


def _weather(day: Day) -> Iterator[tuple[float, float]]:
    """Yield the temperature outside from the evening before, when every room is at its setpoint."""
    warmest = day.at("15:00")
    for ts in range(int(day.start - 2 * HOUR), int(day.at("23:59")), int(_STEP)):
        daily = math.cos((ts - warmest) / (24 * HOUR) * math.tau)
        spell = math.sin(ts / (130 * HOUR) * math.tau)
        yield ts, 8.5 + 2.5 * daily + spell


def _reading(day: Day, ts: float, sensor: str, value: float) -> Happening:
    noisy = value + day.random.uniform(-0.03, 0.03)
    return Happening(ts + day.random.uniform(10, 50), History.report, sensor, f"{noisy:.1f}")
