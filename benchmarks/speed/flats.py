"""A flat of ten rooms and twenty lamps, in which three people live and switch the lamps by hand.

Each day is drawn by itself, from four in the morning, when everyone sleeps and every lamp is off.
"""

from bisect import bisect_right
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from itertools import product
from math import radians, sin
from random import Random
from typing import Any, Final, NamedTuple

from astral import Observer, sun

from .plan import DAY, END, LATITUDE, LONGITUDE, title

_HOUR: Final = 3600
_MINUTE: Final = 60
# Four in the morning, on the day on which the history ends.
_LAST_DAWN: Final = END - 11 * _HOUR
_PEOPLE: Final = 3
_SKY_STEP: Final = 5 * _MINUTE
_LAMP_LUX: Final = 90
_DARK_LUX: Final = 40
# How often a habit is kept.
_FAITHFUL: Final = 0.9


class Room(NamedTuple):
    """How a room is used and lit."""

    name: str
    visits: int
    minutes: int
    daylight: float
    has_door: bool = False
    # The hours at which its side lamp goes on and off. Without them, it is lit for a long stay.
    side_lamp: tuple[float, float] | None = None


ROOMS: Final = (
    Room("hall", 6, 1, 0.002, has_door=True, side_lamp=(17.75, 22.75)),
    Room("kitchen", 5, 12, 0.03, side_lamp=(6.75, 8)),
    Room("lounge", 4, 40, 0.04, side_lamp=(19, 23)),
    Room("dining", 2, 25, 0.03),
    Room("study", 2, 45, 0.02),
    Room("bathroom", 4, 6, 0.001, has_door=True),
    Room("bedroom", 2, 10, 0.02, has_door=True, side_lamp=(22.25, 23.25)),
    Room("guest_room", 1, 15, 0.02),
    Room("landing", 4, 1, 0.004),
    Room("pantry", 2, 2, 0, has_door=True),
)
_CLASSES: Final = {"charging": "battery_charging", "door": "door", "motion": "motion"}

type _Stay = tuple[float, float]


class Happening(NamedTuple):
    """A change of state. A lamp that is not pressed in the app is pressed at the wall."""

    ts: float
    entity_id: str
    state: str
    in_app: bool = False


def entities(flats: int) -> dict[str, str | None]:
    """Return the entities of so many flats, each with the name of its area."""
    found: dict[str, str | None] = {}
    for flat, room in product(range(flats), ROOMS):
        kinds = ["light.ceiling", "light.side", "binary_sensor.motion", "sensor.illuminance"]
        for kind in (*kinds, *["binary_sensor.door"] * room.has_door):
            found[_id(flat, room.name, kind)] = f"Flat {flat} {room.name}"
    for flat, person in product(range(flats), range(_PEOPLE)):
        for kind in ("person.resident", "binary_sensor.charging"):
            found[_id(flat, str(person), kind)] = None
    return found


def attributes(entity_id: str, state: str) -> dict[str, Any]:
    """Return the attributes of one of a flat's entities in a state."""
    found: dict[str, Any] = {"friendly_name": title(entity_id)}
    match entity_id.partition(".")[0]:
        case "binary_sensor":
            found["device_class"] = _CLASSES[entity_id.rpartition("_")[2]]
        case "sensor":
            found |= {"device_class": "illuminance", "unit_of_measurement": "lx"}
        case "light":
            found["supported_color_modes"] = ["onoff"]
            found["color_mode"] = "onoff" if state == "on" else None
    return found


def states_at(flats: int, moment: float) -> dict[str, str]:
    """Return the state of each entity in so many flats."""
    asleep = {"person": "home", "sensor": "0"}
    states = {
        name: "on" if name.endswith("charging") else asleep.get(name.partition(".")[0], "off")
        for name in entities(flats)
    }
    return states | {one.entity_id: one.state for one in life(flats, _dawn_before(moment), moment)}


def life(flats: int, start: float, end: float) -> Iterator[Happening]:
    """Yield what happens from `start` until before `end`. A state may repeat the one before."""
    for dawn in range(_dawn_before(start), int(end) + 1, DAY):
        day = (one for flat in range(flats) for one in _Day(flat, dawn).live())
        yield from sorted(one for one in day if start <= one.ts < end)


def _id(flat: int, owner: str, kind: str) -> str:
    return kind.replace(".", f".flat_{flat}_{owner}_")


def _dawn_before(moment: float) -> int:
    return _LAST_DAWN + int((moment - _LAST_DAWN) // DAY) * DAY


@cache
def _clear_sky(step: int) -> float:
    moment = datetime.fromtimestamp(step * _SKY_STEP, UTC)
    return max(0, 60_000 * sin(radians(sun.elevation(Observer(LATITUDE, LONGITUDE), moment) + 2)))


class _Day:
    def __init__(self, flat: int, dawn: int) -> None:
        self._flat, self._dawn, self._random = flat, dawn, Random(f"{flat} {dawn}")
        self._sky = self._random.uniform(0.15, 1)
        self._stays: dict[Room, list[_Stay]] = {room: [] for room in ROOMS}

    def live(self) -> Iterator[Happening]:
        for person in range(_PEOPLE):
            yield from self._person(person)
        for number, room in enumerate(ROOMS):
            stays = list(_joined(self._stays[room]))
            lamps = {"ceiling": self._ceiling(room, stays), "side": self._side(room, stays)}
            for place, (kind, lit) in enumerate(lamps.items()):
                lamp, in_app = _id(self._flat, room.name, f"light.{kind}"), (number + place) % 2
                for on, off in lit:
                    yield Happening(on, lamp, "on", bool(in_app))
                    yield Happening(off, lamp, "off", bool(in_app))
            yield from self._motion(room, stays)
            yield from self._illuminance(room, [ts for lit in lamps["ceiling"] for ts in lit])
            if room.has_door:
                yield from self._door(room, stays)

    def _about(self, hour: float, minutes: float) -> float:
        """Return a moment near an hour on the flat's clock. Each flat keeps hours of its own."""
        usual = self._dawn + (hour - 4) * _HOUR + self._flat * 4 * _MINUTE
        return usual + self._random.uniform(-minutes, minutes) * _MINUTE

    def _daylight(self, room: Room, ts: float) -> float:
        return _clear_sky(int(ts // _SKY_STEP)) * self._sky * room.daylight

    def _person(self, number: int) -> Iterator[Happening]:
        random, name = self._random, _id(self._flat, str(number), "person.resident")
        charger = _id(self._flat, str(number), "binary_sensor.charging")
        is_weekday = datetime.fromtimestamp(self._dawn, UTC).weekday() < 5
        up, bed = self._about(6.75 if is_weekday else 8.5, 20), self._about(23, 40)
        if is_weekday and number:
            leaves, returns = self._about(8.25, 15), self._about(17.5, 45)
        else:
            leaves, returns = self._about(11.5, 90), self._about(15, 90)
        yield Happening(up, charger, "off")
        yield Happening(leaves + _MINUTE, name, "not_home")
        yield Happening(returns - _MINUTE, name, "home")
        yield Happening(bed, charger, "on")
        self._stays[ROOMS[0]] += [(leaves - 40, leaves), (returns, returns + 40)]
        for ts, end in ((up, leaves - 40), (returns + 40, bed)):
            while ts < end - _MINUTE:
                (room,) = random.choices(ROOMS, [room.visits for room in ROOMS])
                until = min(end, ts + 20 + random.expovariate(1 / (room.minutes * _MINUTE)))
                self._stays[room].append((ts, until))
                ts = until + random.uniform(1, 5)  # noqa: PLW2901

    def _ceiling(self, room: Room, stays: list[_Stay]) -> list[_Stay]:
        """Light it on coming in to the dark, or as dusk falls. It may be left on for a while."""
        random, lit, since = self._random, [], None
        for start, end in stays:
            looks = range(int(start), int(end) - 10, _SKY_STEP)
            dark = next((ts for ts in looks if self._daylight(room, ts) < _DARK_LUX), None)
            if since is None and dark and random.random() < _FAITHFUL:
                since = dark + random.uniform(2, 8)
            if since is not None and (random.random() < _FAITHFUL or end == stays[-1][1]):
                lit.append((since, end - random.uniform(0, 2)))
                since = None
        return lit

    def _side(self, room: Room, stays: list[_Stay]) -> list[_Stay]:
        random = self._random
        if room.side_lamp:
            on, off = (self._about(hour, 5) for hour in room.side_lamp)
            return [(on, off)] if random.random() < _FAITHFUL else []
        return [
            (start + random.uniform(10, 2 * _MINUTE), end - random.uniform(2, 20))
            for start, end in stays
            if end - start > 3 * _MINUTE
            and self._daylight(room, start) < _DARK_LUX
            and random.random() < 0.5
        ]

    def _motion(self, room: Room, stays: list[_Stay]) -> Iterator[Happening]:
        """Report someone on coming in and on going, and in bursts while they stay."""
        random, name = self._random, _id(self._flat, room.name, "binary_sensor.motion")
        bursts = []
        for start, end in stays:
            while start < end:
                bursts.append((start, start + random.uniform(20, 45)))
                start = bursts[-1][1] + random.expovariate(1 / 45)  # noqa: PLW2901
            bursts.append((end - 3, end + 20))
        for on, off in _joined(bursts):
            yield Happening(on, name, "on")
            yield Happening(off, name, "off")

    def _illuminance(self, room: Room, switched: list[float]) -> Iterator[Happening]:
        random, name = self._random, _id(self._flat, room.name, "sensor.illuminance")
        polls = range(self._dawn + random.randrange(_SKY_STEP), self._dawn + DAY, _SKY_STEP)
        for ts in (*polls, *(ts + 2 for ts in switched)):
            lux = self._daylight(room, ts) * random.uniform(0.8, 1.2)
            lux += _LAMP_LUX * (bisect_right(switched, ts) % 2)
            yield Happening(ts, name, str(round(lux)))

    def _door(self, room: Room, stays: list[_Stay]) -> Iterator[Happening]:
        name = _id(self._flat, room.name, "binary_sensor.door")
        passages = [(ts - 2, ts + self._random.uniform(2, 8)) for stay in stays for ts in stay]
        for opened, shut in _joined(passages):
            yield Happening(opened, name, "on")
            yield Happening(shut, name, "off")


def _joined(spans: list[_Stay]) -> Iterator[_Stay]:
    held = None
    for start, end in sorted(spans):
        if held and start > held[1]:
            yield held
            held = None
        held = (held[0], max(held[1], end)) if held else (start, end)
    if held:
        yield held
