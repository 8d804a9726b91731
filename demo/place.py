"""Where the house stands."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
import os
from pathlib import Path
from typing import Final, Literal, Self
from zoneinfo import ZoneInfo, available_timezones

from astral import Observer, sun

DEFAULT_ZONE: Final = "Europe/Amsterdam"
# Far enough from the equator to have seasons, near enough for the sun to set before 23:30.
LATITUDE: Final = 48.0


@dataclass(frozen=True, slots=True)
class Place:
    """A time zone, and a spot whose sun keeps that zone's hours."""

    zone: ZoneInfo
    latitude: float
    longitude: float

    @classmethod
    def in_zone(cls, name: str) -> Self:
        """Return the place on a zone's own meridian."""
        zone = ZoneInfo(name)
        now = datetime.now(UTC).astimezone(zone)
        offset = (now.utcoffset() or timedelta()) - (now.dst() or timedelta())
        degrees = offset / timedelta(hours=1) * 15
        return cls(zone, LATITUDE, 180 - (180 - degrees) % 360)

    def sun_at(self, event: Literal["sunrise", "sunset"], day: date) -> float:
        """Return the moment of a day's sunrise or sunset."""
        observer = Observer(self.latitude, self.longitude)
        return float(getattr(sun, event)(observer, day, self.zone).timestamp())


def machine_zone() -> str:
    """Return this machine's time zone if it is named after a place, else the default."""
    setting = os.environ.get("TZ", "").lstrip(":") or str(Path("/etc/localtime").resolve())
    parts = setting.split("/")
    known = available_timezones()
    for first in range(len(parts) - 1):
        if (name := "/".join(parts[first:])) in known and not name.startswith("Etc/"):
            return name
    return DEFAULT_ZONE
