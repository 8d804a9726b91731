"""The washing machine, as its plug measures it."""

from collections.abc import Iterator
from typing import Final

from ..history import History
from ..life import MINUTE, Day, Happening

_SENSOR: Final = "sensor.washing_machine_power"
_STANDBY: Final = "1.0"
# Minutes and watts: fill, heat, wash, soak, rinse, spin.
_PROGRAMME: Final = ((4, 40), (16, 2000), (30, 140), (6, 6), (24, 110), (10, 450))
_MINUTES: Final = sum(minutes for minutes, _ in _PROGRAMME)


def washing(day: Day) -> Iterator[Happening]:
    """Wash every other day; the last load is done 50 minutes before the history ends."""
    if day.ago % 2:
        return
    ts = day.between("09:00", "19:00") if day.ago else day.history_ends - (50 + _MINUTES) * MINUTE
    for minutes, watts in _PROGRAMME:
        for _ in range(minutes):
            power = watts * day.random.uniform(0.85, 1.15)
            yield Happening(ts, History.report, _SENSOR, f"{power:.1f}")
            ts += MINUTE
    yield Happening(ts, History.report, _SENSOR, _STANDBY)
