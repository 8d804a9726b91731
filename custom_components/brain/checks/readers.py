"""The reader of every section of a snapshot."""

from typing import Any, Final

from .automations.reading import sections as automations
from .baselines.reading import sections as baselines
from .bedtime import reading as bedtime
from .chores import reading as chores
from .climate import reading as climate
from .devices.reading import availability, readings
from .forecasts import reading as forecasts
from .reader import Reader
from .reading import configs, inventory
from .references.reading import sections as references
from .system import reading as system

READERS: Final[tuple[Reader[Any], ...]] = (
    *inventory.READERS,
    *configs.READERS,
    *references.READERS,
    *availability.READERS,
    *readings.READERS,
    *automations.READERS,
    *system.READERS,
    *forecasts.READERS,
    *baselines.READERS,
    *bedtime.READERS,
    *chores.READERS,
    *climate.READERS,
)
