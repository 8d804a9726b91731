"""The rest of life, in which no habit hides."""

from collections.abc import Iterator

from ..history import SUN, History
from ..life import HOUR, MINUTE, Day, Happening


def sun(day: Day) -> Iterator[Happening]:
    """Rise and set."""
    yield Happening(day.place.sun_at("sunrise", day.date), History.report, SUN, "above_horizon")
    yield Happening(day.place.sun_at("sunset", day.date), History.report, SUN, "below_horizon")


def front_door(day: Day) -> Iterator[Happening]:
    """Leave and come home, with a key."""
    for ts in (day.at("08:15", 25), day.between("16:30", "18:30")):
        yield Happening(ts, History.report, "lock.front_door", "unlocked")
        yield Happening(ts + 4, History.report, "binary_sensor.front_door", "on")
        yield Happening(ts + 16, History.report, "binary_sensor.front_door", "off")
        yield Happening(ts + 25, History.report, "lock.front_door", "locked")


def garden_gate(day: Day) -> Iterator[Happening]:
    """Let a caller in on some days."""
    if day.ago % 3 == 1:
        opened = day.between("09:00", "17:00")
        yield Happening(opened, History.report, "cover.garden_gate", "open")
        yield Happening(opened + MINUTE, History.report, "cover.garden_gate", "closed")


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
