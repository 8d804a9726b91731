"""A house of random entities. To widen the comparison, add to ENTITIES."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import timedelta

from homeassistant.util import dt as dt_util


@dataclass(frozen=True)
class Entity:
    """How an entity draws its next state and attributes, and how often."""

    draw: Callable
    minutes: float = 30
    # The chances that a change is a period of unavailability, and a removal.
    flaky: float = 0.08
    removed: float = 0.0
    unrecorded: tuple[str, ...] = ()
    # Attributes that it has even while unavailable.
    steady: dict = field(default_factory=dict)

    def next(self, rng):
        state, attributes = self._next(rng)
        return state, attributes | self.steady

    def _next(self, rng):
        chance = rng.random()
        if chance < self.flaky:
            return rng.choice(["unavailable", "unavailable", "unknown"]), {}
        return (None, {}) if chance < self.flaky + self.removed else self.draw(rng)

    def pause(self, rng):
        """Return the seconds to the next change: some come in bursts."""
        return rng.randint(1, 90) if rng.random() < 0.3 else rng.expovariate(1 / 60 / self.minutes)


def one_of(*states, **attributes):
    """Draw a state and each attribute afresh, so that some changes are of attributes alone."""

    def draw(rng):
        drawn = {name: rng.choice(values) for name, values in attributes.items()}
        return str(rng.choice(states)), {k: v for k, v in drawn.items() if v is not None}

    return draw


def time_of_day(rng):
    hour, minute = rng.randrange(24), rng.randrange(60)
    fields = {"has_date": False, "has_time": True, "hour": hour, "minute": minute, "second": 0}
    return f"{hour:02}:{minute:02}:00", fields


def _soon(rng):
    return (dt_util.now() + timedelta(minutes=rng.randint(-30, 120))).replace(microsecond=0)


def date_and_time(rng):
    at = _soon(rng)
    fields = {n: getattr(at, n) for n in ("year", "month", "day", "hour", "minute", "second")}
    return f"{at:%Y-%m-%d %H:%M:%S}", {"has_date": True, "has_time": True, **fields}


def timestamp(rng):
    return dt_util.as_utc(_soon(rng)).isoformat(), {"device_class": "timestamp"}


_DOOR = {"device_class": "door"}
_PARK = {"latitude": 52.0, "longitude": 5.0, "radius": 500, "friendly_name": "Park"}
_HELPER = {"flaky": 0, "unrecorded": ("has_date", "has_time")}

ENTITIES = {
    "binary_sensor.door": Entity(one_of("on", "off", battery=[90, 90, 80])),
    "binary_sensor.motion": Entity(one_of("on", "off"), minutes=15),
    "light.hall": Entity(one_of("on", "off", brightness=[10, 200]), unrecorded=("brightness",)),
    "light.guest": Entity(one_of("on", "off"), removed=0.2),
    "media_player.tv": Entity(
        one_of("off", "idle", "playing", "paused", source=["tv", "hdmi", None, ["a", "list"]])
    ),
    "sensor.temperature": Entity(one_of(*range(15, 26), 20.5, "junk"), minutes=15, removed=0.03),
    "sensor.humidity": Entity(one_of(*range(40, 80, 5))),
    "climate.lounge": Entity(
        one_of("heat", "off", current_temperature=[17, 19, 21, 23.5, None]),
        # Core 2026.12 writes this in every thermostat's state, and compares nothing without it.
        steady={"temperature_unit": "°C"},
    ),
    "input_number.limit": Entity(one_of(18, 20, 22), minutes=180),
    "input_select.wanted": Entity(one_of("idle", "playing"), minutes=180),
    "input_datetime.alarm": Entity(time_of_day, minutes=600, **_HELPER),
    "input_datetime.reminder": Entity(date_and_time, minutes=180, **_HELPER),
    "sensor.next_alarm": Entity(timestamp, minutes=180),
    "binary_sensor.front": Entity(one_of("on", "off", battery=[90, 80]), steady=_DOOR),
    "binary_sensor.back": Entity(one_of("on", "off"), removed=0.05, steady=_DOOR),
    "binary_sensor.hidden": Entity(one_of("on", "off"), minutes=90, steady=_DOOR),
    "light.desk": Entity(one_of("on", "off"), minutes=60),
    "cover.blind": Entity(one_of("open", "closed", current_position=[0, 40, 100]), minutes=60),
    "select.scene": Entity(one_of("day", "night"), minutes=60),
    "sensor.attic": Entity(
        one_of(*range(15, 26)), steady={"device_class": "temperature", "unit_of_measurement": "°C"}
    ),
    "zone.park": Entity(one_of(0, 1, 2), minutes=90, flaky=0, steady=_PARK),
    "person.walker": Entity(one_of("Park", "not_home", in_zones=[[], ["zone.park"]]), minutes=60),
    "device_tracker.phone": Entity(
        one_of("not_home", latitude=[52.0, 52.003, 52.1, None], longitude=[5.0]), minutes=60
    ),
}

# Fired with the same rhythm as an entity changes.
BUTTON = "remote_pressed"
EVENTS = {BUTTON: Entity(one_of("", button=[1, 2, None], how=[{"held": True, "ms": 5}, {}]), 20, 0)}
USERS = [None, "a" * 32, "b" * 32]
