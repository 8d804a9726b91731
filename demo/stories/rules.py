"""What is as regular as a habit but is done by a machine: config/automations.yaml, a program."""

from collections.abc import Iterator

from ..history import History
from ..life import HOUR, MINUTE, Day, Happening


def porch(day: Day) -> Iterator[Happening]:
    """On at sunset and off at 23:30."""
    light, dusk = "light.porch_light", day.place.sun_at("sunset", day.date)
    yield Happening(dusk, History.run_rule, light, "on", rule="porch_on", source=None)
    night = day.at("23:30") + day.random.uniform(0.05, 0.5)
    yield Happening(night, History.run_rule, light, "off", rule="porch_off", source="time")


def landing(day: Day) -> Iterator[Happening]:
    """On with motion, and off after two still minutes."""
    light, sensor = "light.landing_light", "binary_sensor.landing_motion"
    source = f"state of {sensor}"
    for hour in day.random.sample(range(16), 9):
        seen = day.at("07:00") + hour * HOUR + day.random.uniform(0, 25 * MINUTE)
        still = seen + day.random.uniform(30, 150)
        lit, dark = seen + 0.002, still + 2 * MINUTE + 0.002
        yield Happening(seen, History.report, sensor, "on")
        yield Happening(lit, History.run_rule, light, "on", rule="landing_on", source=source)
        yield Happening(still, History.report, sensor, "off")
        yield Happening(dark, History.run_rule, light, "off", rule="landing_off", source=source)


def dining_lights(day: Day) -> Iterator[Happening]:
    """On at 18:00 and again at 21:15, which on most weekdays is put back within minutes."""
    light = "light.dining_lights"
    for clock in ("18:00", "21:15"):
        lit = day.at(clock) + day.random.uniform(0.05, 0.5)
        yield Happening(lit, History.run_rule, light, "on", rule="dining_on", source="time")
    yield Happening(day.between("18:20", "21:10"), History.report, light, "off")
    if day.is_weekday and day.ago % 9 != 8:
        yield Happening(day.between("21:16", "21:27"), History.press, light, "off")
    else:
        yield Happening(day.between("21:50", "23:59"), History.report, light, "off")


def pond_pump(day: Day) -> Iterator[Happening]:
    """Run by a program with the owner's token, at the same second every day."""
    for clock, state in (("06:00", "on"), ("08:00", "off")):
        yield Happening(
            day.at(clock) + day.random.random(), History.press, "switch.pond_pump", state
        )
