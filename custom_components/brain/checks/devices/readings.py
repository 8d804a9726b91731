"""What is needed, beside a sensor's state, to judge its reading."""

from collections.abc import Mapping
from typing import Final

from ...house.snapshot import Section
from .availability import StatePeriod

# The device classes of which a working sensor cannot keep one value for long.
MOVING_CLASSES: Final = frozenset(
    {
        "atmospheric_pressure",
        "carbon_dioxide",
        "humidity",
        "illuminance",
        "moisture",
        "pm1",
        "pm10",
        "pm25",
        "power",
        "pressure",
        "temperature",
        "volatile_organic_compounds",
        "volatile_organic_compounds_parts",
        "wind_speed",
    }
)

# Measurements of those classes that have kept one value, other than zero, for a day or more.
STEADY: Final = Section[Mapping[str, StatePeriod]]("steady", Mapping[str, StatePeriod])
# The battery sensors that have ever been seen above zero.
ONCE_CHARGED: Final = Section[frozenset[str]]("once_charged", frozenset[str])
# The house's height above the sea, in metres.
ELEVATION: Final = Section[float]("elevation", float)
