"""A power sensor minute by minute, however often it reports."""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, isnan, nan
from typing import Final

from ...const import MINUTE

WATTS: Final = {"W": 1.0, "kW": 1000.0, "mW": 0.001}
# No household machine draws this much, so the reading is a glitch.
MAX_WATTS: Final = 15_000
# Across a shorter absence, such as a restart, the last reading stands.
BRIDGED_SECONDS: Final = 5 * MINUTE

# From this time on: watts, or None while the sensor is away.
type Sample = tuple[float, float | None]


@dataclass(frozen=True, slots=True)
class PowerCurve:
    """The mean and the most watts of each minute from `start`. NaN is a minute not seen."""

    start: float
    means: array[float]
    highs: array[float]
    # Before this there were only hourly figures.
    fine_from: float = 0

    def time(self, index: int) -> float:
        """Return when a minute starts."""
        return self.start + index * MINUTE

    def index(self, moment: float) -> int:
        """Return the minute that a moment falls in, or the first."""
        return max(0, int((moment - self.start) // MINUTE))

    def seen(self, since: float = 0) -> list[float]:
        """Return the means of the minutes that were seen."""
        return [mean for mean in self.means[self.index(since) :] if not isnan(mean)]


def by_minute(samples: Iterable[Sample], start: float, now: float) -> PowerCurve:
    """Weigh samples, oldest first, by how long each stood. The last minute is the present one."""
    # A reading that has only just arrived counts too.
    end = now + 0.001
    count = ceil((end - start) / MINUTE)
    energy, seconds, highs = (array("d", bytes(8 * count)) for _ in range(3))

    def hold(watts: float, since: float, until: float) -> None:
        since, until = max(since, start) - start, min(until, end) - start
        while since < until:
            index = int(since // MINUTE)
            step = min(until, (index + 1) * MINUTE)
            energy[index] += watts * (step - since)
            seconds[index] += step - since
            highs[index] = max(highs[index], watts)
            since = step

    level: float | None = None
    away: float | None = None
    since = start

    def hold_until(moment: float) -> None:
        if level is not None:
            hold(level, since, away if away and moment - away > BRIDGED_SECONDS else moment)

    for moment, watts in samples:
        if watts is None:
            away = away or moment
        elif abs(watts) <= MAX_WATTS:
            hold_until(moment)
            level, since, away = max(watts, 0), moment, None
    hold_until(end)
    means = array("d", (e / s if s else nan for e, s in zip(energy, seconds, strict=True)))
    return PowerCurve(start, means, highs)
