"""A room with a motion sensor, a light sensor, and a lamp that is switched at the wall."""

from collections.abc import Iterator
from dataclasses import dataclass
import math
from typing import Final

from ..hardware.devices import STUDY_LAMP, STUDY_LIGHT_LEVEL, STUDY_MOTION
from ..history import History
from ..life import HOUR, MINUTE, Day, Happening

# From when to when a visit may begin, and its most minutes. No two can overlap.
_VISITS: Final = (
    ("05:50", "07:10", 20),
    ("08:30", "10:30", 50),
    ("11:40", "13:40", 40),
    ("14:40", "16:20", 50),
    ("17:30", "18:50", 45),
    ("19:55", "20:55", 40),
    ("21:55", "22:25", 25),
    ("23:10", "23:35", 8),
)
# In lux: the room at noon under a clear sky, what its lamp adds, and what is too dark to work in.
_NOON: Final = 600
_LAMP: Final = 110
_GLOOM: Final = 35
# The motion sensor stays on for this long after the last movement.
_HOLD: Final = 30
_REPORTS_EVERY: Final = 12 * MINUTE


@dataclass(frozen=True)
class _Sky:
    dawn: float
    dusk: float
    clearness: float

    def lux(self, ts: float) -> float:
        height = math.sin((ts - self.dawn) / (self.dusk - self.dawn) * math.pi)
        return _NOON * self.clearness * height**2 if self.dawn < ts < self.dusk else 0


def study(day: Day) -> Iterator[Happening]:
    """On when someone comes in in the dark and off as they leave, but not every time."""
    dice, lit = day.random, list[tuple[float, float]]()
    sunrise, sunset = day.place.sun_at("sunrise", day.date), day.place.sun_at("sunset", day.date)
    # On one day in six the sky is so heavy that the room is dark at noon.
    clearness = 0.04 if day.ago % 6 == 3 else dice.uniform(0.2, 1)
    sky = _Sky(sunrise - 20 * MINUTE, sunset + 20 * MINUTE, clearness)
    for first, last, most in _VISITS:
        if dice.random() < 0.25:
            continue
        came = day.between(first, last)
        fetches = dice.random() < 0.07
        left = came + (dice.uniform(15, 40) if fetches else dice.uniform(3, most) * MINUTE)
        stirs = list(_stirs(day, came, left))
        for seen, lost in stirs:
            yield Happening(seen, History.report, STUDY_MOTION, "on")
            yield Happening(lost, History.report, STUDY_MOTION, "off")
        gloom = _GLOOM * dice.uniform(0.8, 1.2)
        dark = next((ts for ts, _ in stirs if sky.lux(ts) < gloom and ts < left - MINUTE), None)
        is_lit = bool(lit) and came < lit[-1][1]
        # Whoever only fetches something makes do with the light from the hall.
        if dark and not is_lit:
            forgotten = dice.uniform(0.4, 1.2) * HOUR if dice.random() < 0.08 else 0
            lit.append((dark + dice.uniform(1, 14), min(left + forgotten, day.at("23:59"))))
    for on, off in lit:
        yield Happening(on, History.report, STUDY_LAMP, "on")
        yield Happening(off, History.report, STUDY_LAMP, "off")
    yield from _light_level(day, sky, lit)


def _stirs(day: Day, came: float, left: float) -> Iterator[tuple[float, float]]:
    """Yield when the sensor is on. It loses whoever sits still, now and then for many minutes."""
    dice, seen = day.random, came
    while (lost := seen + _HOLD + dice.uniform(0, 4 * MINUTE)) < left - 10:
        yield seen, lost
        lull = dice.uniform(5, 9 * MINUTE if dice.random() < 0.05 else 2.5 * MINUTE)
        seen = min(lost + lull, left - dice.uniform(2, 8))
    yield seen, left + _HOLD + dice.uniform(0, 20)


def _light_level(day: Day, sky: _Sky, lit: list[tuple[float, float]]) -> Iterator[Happening]:
    """Report the daylight every few minutes, and the lamp soon after it changes."""
    regular = range(int(sky.dawn), int(sky.dusk + _REPORTS_EVERY), int(_REPORTS_EVERY))
    for ts in (*regular, *(change + 5 for span in lit for change in span)):
        lamp = _LAMP * any(on <= ts < off for on, off in lit)
        lux = (sky.lux(ts) + lamp) * day.random.uniform(0.9, 1.1)
        yield Happening(ts, History.report, STUDY_LIGHT_LEVEL, f"{round(lux)}.0")
