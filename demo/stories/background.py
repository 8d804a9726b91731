"""The rest of life, in which no habit hides."""

from collections.abc import Iterator
import math

from ..history import SUN, History
from ..life import HOUR, MINUTE, Day, Happening


def sun(day: Day) -> Iterator[Happening]:
    """Rise and set."""
    yield Happening(day.place.sun_at("sunrise", day.date), History.report, SUN, "above_horizon")
    yield Happening(day.place.sun_at("sunset", day.date), History.report, SUN, "below_horizon")


def temperatures(day: Day) -> Iterator[Happening]:
    """Report every five minutes, warmest in the afternoon."""
    midnight, warmest = day.at("00:00"), day.at("15:00")
    for sensor, mean, swing in (
        ("sensor.living_room_temperature", 20.0, 1.2),
        ("sensor.garden_temperature", 11.0, 4.0),
    ):
        for step in range(288):
            ts = midnight + step * 5 * MINUTE + day.random.uniform(10, 50)
            daily = math.cos((ts - warmest) / (24 * HOUR) * math.tau)
            weather = math.sin(ts / (130 * HOUR) * math.tau) / 2
            value = mean + swing * (daily + weather) + day.random.uniform(-0.1, 0.1)
            yield Happening(ts, History.report, sensor, f"{value:.1f}")


def kitchen_switch(day: Day) -> Iterator[Happening]:
    """Switch the kitchen at the wall, where Core cannot see who did it."""
    for on in (day.at("07:00", 20), day.at("17:45", 40)):
        off = on + day.random.uniform(25, 90) * MINUTE
        yield Happening(on, History.report, "light.kitchen_ceiling", "on")
        yield Happening(off, History.report, "light.kitchen_ceiling", "off")


def front_door(day: Day) -> Iterator[Happening]:
    """Leave and come home, with a key."""
    for ts in (day.at("08:15", 25), day.between("16:30", "18:30")):
        yield Happening(ts, History.report, "lock.front_door", "unlocked")
        yield Happening(ts + 4, History.report, "binary_sensor.front_door", "on")
        yield Happening(ts + 16, History.report, "binary_sensor.front_door", "off")
        yield Happening(ts + 25, History.report, "lock.front_door", "locked")


def random_presses(day: Day) -> Iterator[Happening]:
    """Use the app at no fixed time."""
    for entity_id in ("light.reading_light", "media_player.living_room_speaker"):
        for slot in day.random.sample(range(5), day.random.randint(0, 3)):
            on = day.at("08:00") + (slot * 3 + day.random.uniform(0, 2.2)) * HOUR
            off = on + day.random.uniform(5, 45) * MINUTE
            yield Happening(on, History.press, entity_id, "on")
            yield Happening(off, History.press, entity_id, "off")


def outage(day: Day) -> Iterator[Happening]:
    """Take Home Assistant down for a day and a half."""
    if day.ago == 11:
        yield Happening(day.at("09:37"), History.stop)
    if day.ago == 10:
        yield Happening(day.at("21:37"), History.start)
