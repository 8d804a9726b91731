"""What people do at about the same time each day."""

from collections.abc import Iterator

from ..history import History
from ..life import MINUTE, Day, Happening


def hall_lamp(day: Day) -> Iterator[Happening]:
    """On from the app at about 18:40 on weekdays; off at the wall."""
    if day.is_weekday:
        yield Happening(day.at("18:40", 4), History.press, "light.hall_lamp", "on")
        yield Happening(day.between("21:45", "23:30"), History.report, "light.hall_lamp", "off")


def bedtime(day: Day) -> Iterator[Happening]:
    """On at the wall; off from the app every night, on some a little after midnight."""
    lamp = "light.living_room_lamp"
    yield Happening(day.between("17:30", "20:30"), History.report, lamp, "on")
    yield Happening(day.at("23:55", 11), History.press, lamp, "off")


def blinds(day: Day) -> Iterator[Happening]:
    """Open by voice on five mornings in six, else later by the cord; closed by the cord."""
    cover = "cover.bedroom_blinds"
    if day.ago % 6 == 4:
        yield Happening(day.between("09:45", "12:00"), History.report, cover, "open")
    else:
        yield Happening(day.at("07:30", 7), History.say, cover, "open")
    yield Happening(day.between("19:00", "22:45"), History.report, cover, "closed")


def coffee(day: Day) -> Iterator[Happening]:
    """On from the app on the last five mornings only: not yet a habit."""
    if 1 <= day.ago <= 5:
        on = day.at("07:10", 5)
        yield Happening(on, History.press, "switch.coffee_machine", "on")
        yield Happening(on + 20 * MINUTE, History.report, "switch.coffee_machine", "off")
