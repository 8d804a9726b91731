"""What has gone wrong with the hardware. The faulty rules are in config/automations.yaml."""

from collections.abc import Iterator

from ..history import History
from ..life import HOUR, Day, Happening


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
