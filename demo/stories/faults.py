"""What has gone wrong with the hardware. The faulty rules are in config/automations.yaml."""

from collections.abc import Iterator
import math

from ..history import History
from ..life import HOUR, MINUTE, Day, Happening


def shed_light(day: Day) -> Iterator[Happening]:
    """Drop off the network three days ago."""
    if day.ago == 3:
        yield Happening(day.at("14:20"), History.report, "light.shed_light", "unavailable")


def door_battery(day: Day) -> Iterator[Happening]:
    """Run down to 9%."""
    if day.ago:
        level = f"{8 + day.ago}.0"
        yield Happening(day.at("05:00"), History.report, "sensor.front_door_battery", level)


def bathroom_humidity(day: Day) -> Iterator[Happening]:
    """Report every hour, until it sticks nine days ago."""
    if day.ago >= 9:
        for hour in range(24):
            ts, value = day.at("00:10") + hour * HOUR, f"{day.random.uniform(48, 66):.1f}"
            yield Happening(ts, History.report, "sensor.bathroom_humidity", value)


def motion_battery(day: Day) -> Iterator[Happening]:
    """Lose a point and a half a day, with two weeks left."""
    for clock in ("04:00", "10:00", "16:00", "22:00"):
        ts = day.at(clock, 30)
        level = round(21 + 1.5 * day.days_left(ts) + day.random.uniform(-0.6, 0.6))
        yield Happening(ts, History.report, "sensor.landing_motion_battery", f"{level}.0")


def freezer(day: Day) -> Iterator[Happening]:
    """Warm by a fifth of a degree a day, under its daily use and the swing of its compressor."""
    use = day.random.uniform(-0.25, 0.25)
    for step in range(144):
        ts = day.start + step * 10 * MINUTE + day.random.uniform(10, 50)
        swing = 0.7 * math.sin(ts / (47 * MINUTE) * math.tau) + day.random.uniform(-0.3, 0.3)
        value = -14.5 - 0.2 * day.days_left(ts) + use + swing
        yield Happening(ts, History.report, "sensor.freezer_temperature", f"{value:.1f}")
