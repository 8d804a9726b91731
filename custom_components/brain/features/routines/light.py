"""Light sensors: which of them speak for a room, and what they read."""

from bisect import bisect_right
from math import inf
from statistics import median
from typing import Final

from ...base.days import DAY_TURNS_AT, moment_of
from ...base.states import number
from ...history.tracks.track import Track
from .past import Past, remembered
from .subject import Subject

# A sensor that reads this much sees the sky, and so knows something of every room with a window.
DAYLIGHT_LUX: Final = 1500
_MOST_OUTDOORS: Final = 2
_NOON: Final = 12 * 60 - DAY_TURNS_AT


def sensors_for(subject: Subject) -> list[str]:
    """Return the light sensors of a subject's area, and then those that see the sky."""
    past = subject.past
    sensors = past.tracked("sensor")
    own = list(filter(subject.is_near, sensors))
    if past.info(subject.entity_id).area_id is None and len(sensors) <= _MOST_OUTDOORS:
        own = sensors
    return list(dict.fromkeys([*own, *_outdoors(past)]))


@remembered
def readings(past: Past, entity_id: str) -> tuple[list[float], list[float | None]]:
    """Return from when each reading held. It is None while the sensor could not be read."""
    track = past.tracks.get(entity_id, Track())
    values = {state: number(state) for state in set(track.states)}
    return [-inf, *track.times], [None, *map(values.__getitem__, track.states)]


@remembered
def at_noon(past: Past, entity_id: str) -> float:
    """Return what a sensor usually reads in the middle of the day."""
    since, lux = readings(past, entity_id)
    noons = (moment_of(day, _NOON, past.zone) for day in past.days)
    values = (lux[bisect_right(since, ts) - 1] for ts in noons)
    return median([value for value in values if value is not None] or [0])


@remembered
def _outdoors(past: Past) -> list[str]:
    peaks = {
        name: max((number(state) or 0 for state in set(past.tracks[name].states)), default=0)
        for name in past.tracked("sensor")
    }
    bright = [name for name, peak in peaks.items() if peak >= DAYLIGHT_LUX]
    return sorted(bright, key=lambda name: -peaks[name])[:_MOST_OUTDOORS]
