"""The homes that the figures are given for. Their logs are kept outside the repository."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Final
from zoneinfo import ZoneInfo

from astral import Observer

from .log import Log, LogError
from .twins import one_of_each

FOLDER: Final = Path(__file__).resolve().parents[3] / "shared/data/homes"


@dataclass(frozen=True, slots=True, kw_only=True)
class Home:
    """A log, the days of it to live, and the part that each lamp plays."""

    path: Path
    zone: ZoneInfo = field(default=ZoneInfo("Europe/Amsterdam"))
    place: tuple[float, float] = (52.24, 4.44)
    # None grades one of each set of lamps that move as one.
    graded: tuple[str, ...] | None = None
    # These follow the log. A lamp that is neither graded nor driven stays off.
    driven: tuple[str, ...] = ()
    attributed: bool = True
    without: tuple[str, ...] = ()
    since: date | None = None
    until: date | None = None

    @property
    def name(self) -> str:
        """Return the file's name, without its endings."""
        return self.path.name.removesuffix(".gz").removesuffix(".csv")

    def read(self) -> Log:
        """Return the days to live. Nothing is known of earlier ones but the states they left."""
        log = Log.read(self.path, self.zone, Observer(*self.place), self.without)
        return replace(log.days(self.since, self.until), attributed=self.attributed)

    def graded_in(self, log: Log) -> list[str]:
        """Return the lamps to grade."""
        if self.graded is None:
            return [lamp for lamp in one_of_each(log) if lamp not in self.driven]
        kept = [lamp for lamp in self.graded if not any(word in lamp for word in self.without)]
        if absent := [lamp for lamp in kept if lamp not in log.lamps]:
            raise LogError(f"{self.path} has no lamp {', '.join(absent)}")
        return list(dict.fromkeys(kept))


def _lights(*names: str) -> tuple[str, ...]:
    return tuple(f"light.{name}" for name in names)


FLAT: Final = Home(
    path=FOLDER / "flat.csv.gz",
    zone=ZoneInfo("Europe/Berlin"),
    place=(49.9, 8.6),
    graded=_lights("room_ceiling"),
)
HOUSE: Final = Home(
    path=FOLDER / "house_2023.csv.gz",
    graded=_lights(
        "bathroom_bathtube",
        "bathroom_sink",
        "green_room_ceiling_ii",
        "kitchen_ceiling",
        "living_room_chimney",
        "living_room_tv",
    ),
    driven=_lights("blue_room_monitor", "blue_room_printer", "garden_above", "kitchen_table"),
)
HOUSE_IN_AUTUMN: Final = replace(HOUSE, since=date(2023, 9, 4), until=date(2023, 11, 12))
RULED_ROOM: Final = replace(FLAT, path=FOLDER / "ruled_room.csv.gz", graded=(), attributed=False)

HOMES: Final[Mapping[str, Home]] = {home.name: home for home in (FLAT, HOUSE, RULED_ROOM)}
DEFAULT_RUNS: Final = (FLAT, HOUSE_IN_AUTUMN, HOUSE, RULED_ROOM)
