"""Sunrise and sunset, from the library that Core takes them from."""

from datetime import date
from functools import cache
from typing import Final

from astral import Observer, sun

_EVENTS: Final = {"sunrise": sun.sunrise, "sunset": sun.sunset}
EVENTS: Final = tuple(_EVENTS)


def sun_event(place: Observer, event: str, day: date) -> float | None:
    """Return the moment of a sunrise or a sunset, or None in a polar day or night."""
    return _moment(place.latitude, place.longitude, event, day)


@cache
def _moment(north: float, east: float, event: str, day: date) -> float | None:
    try:
        return _EVENTS[event](Observer(north, east), day).timestamp()
    except ValueError:
        return None
