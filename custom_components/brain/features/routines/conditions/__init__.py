"""The conditions that a routine may have. A new one is a file here and a line below."""

from typing import Final

from .dark_by_sensor import DARK_BY_SENSOR
from .dark_by_sun import DARK_BY_SUN
from .days import DAYS
from .hours import HOURS
from .someone_home import SOMEONE_HOME

# In the order in which a title names them.
CONDITIONS: Final = {
    condition.kind: condition
    for condition in (HOURS, DAYS, DARK_BY_SENSOR, DARK_BY_SUN, SOMEONE_HOME)
}
