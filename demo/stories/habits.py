"""What people keep doing. brAIn offers the three that save most presses, and the others queue."""

from collections.abc import Iterator

from ..hardware.devices import PHONE_CHARGING
from ..history import History
from ..life import HOUR, MINUTE, Day, Happening


def hall_lamp(day: Day) -> Iterator[Happening]:
    """On from the app at about 18:40 on weekdays; off at the wall."""
    if day.is_weekday:
        yield Happening(day.at("18:40", 4), History.press, "light.hall_lamp", "on")
        yield Happening(day.between("19:45", "23:55"), History.report, "light.hall_lamp", "off")


def dusk(day: Day) -> Iterator[Happening]:
    """On from the app about 20 minutes before sunset; off at the wall."""
    on = day.place.sun_at("sunset", day.date) - day.random.uniform(16, 24) * MINUTE
    yield Happening(on, History.press, "light.shelf_strip", "on")
    off = day.at("21:15") + day.random.uniform(0, 4) * HOUR
    yield Happening(off, History.report, "light.shelf_strip", "off")


def cellar(day: Day) -> Iterator[Happening]:
    """On from the app soon after the door opens, on every other day; off at the wall."""
    door, light = "binary_sensor.cellar_door", "light.cellar_light"
    for slot in day.random.sample(range(5), day.ago % 2):
        opened = day.at("07:30") + (slot * 3 + day.random.uniform(0, 2.2)) * HOUR
        left = opened + day.random.uniform(6, 40) * MINUTE
        yield Happening(opened, History.report, door, "on")
        yield Happening(opened + day.random.uniform(5, 20), History.report, door, "off")
        if day.ago != 19:
            yield Happening(opened + day.random.uniform(8, 100), History.press, light, "on")
            yield Happening(left, History.report, light, "off")


def kitchen_switch(day: Day) -> Iterator[Happening]:
    """On at about 06:45 and in the evening, at the wall, where Core cannot see who did it."""
    for on in (day.at("06:45", 8), day.between("16:30", "19:30")):
        off = on + day.random.uniform(20, 150) * MINUTE
        yield Happening(on, History.report, "light.kitchen_ceiling", "on")
        yield Happening(off, History.report, "light.kitchen_ceiling", "off")


def phone_on_charge(day: Day) -> Iterator[Happening]:
    """On at the wall; off from the app around when the phone goes on charge, at any bedtime."""
    lamp, dice = "light.bedroom_lamp", day.random
    plugged = day.at("21:45") + dice.uniform(0, 3.5) * HOUR
    # On a few nights someone reads on.
    later = dice.uniform(20, 50) * MINUTE if day.ago % 23 == 7 else dice.uniform(-45, 150)
    yield Happening(plugged - dice.uniform(5, 100) * MINUTE, History.report, lamp, "on")
    yield Happening(plugged, History.report, PHONE_CHARGING, "on")
    yield Happening(plugged + later, History.press, lamp, "off")
    yield Happening(plugged + dice.uniform(6, 8) * HOUR, History.report, PHONE_CHARGING, "off")


def living_room_lamp(day: Day) -> Iterator[Happening]:
    """On at the wall; off from the app on most weekday nights, on some a little after midnight."""
    lamp = "light.living_room_lamp"
    yield Happening(day.between("17:30", "20:30"), History.report, lamp, "on")
    if day.is_weekday and day.ago % 4 != 2:
        yield Happening(day.at("23:55", 11), History.press, lamp, "off")
    else:
        yield Happening(day.between("20:45", "23:00"), History.report, lamp, "off")


def blinds(day: Day) -> Iterator[Happening]:
    """Open by voice on most weekday mornings, else later by the cord; closed by the cord."""
    cover = "cover.bedroom_blinds"
    if day.is_weekday and day.ago % 6 != 4:
        yield Happening(day.at("07:30", 7), History.say, cover, "open")
    else:
        yield Happening(day.between("08:30", "12:00"), History.report, cover, "open")
    yield Happening(day.between("19:00", "22:45"), History.report, cover, "closed")


def coffee(day: Day) -> Iterator[Happening]:
    """On from the app on the last five mornings only: not yet a habit."""
    if 1 <= day.ago <= 5:
        on = day.at("07:10", 5)
        yield Happening(on, History.press, "switch.coffee_machine", "on")
        yield Happening(on + 20 * MINUTE, History.report, "switch.coffee_machine", "off")
