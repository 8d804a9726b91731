"""Tells the minutes in which a machine worked from its standby and its anti-crease tumbling."""

from collections.abc import Iterator, Sequence
from itertools import groupby, starmap
from math import isnan
from typing import Final

from ...base.span import Span, merge
from ...const import HOUR, MINUTE
from .power import PowerCurve
from .section import ApplianceKind, Run

# A lit display draws less than the first, and a machine at rest wavers by less than the second.
MIN_WORKING_WATTS: Final = 15
ABOVE_IDLE_WATTS: Final = 10
MAX_IDLE_WATTS: Final = 30
HEATING_WATTS: Final = 1000
MOTOR_WATTS: Final = 500
# A drum that is drying draws this for minutes on end. Tumbling comes in shorter turns.
DRYING_WATTS: Final = 100
DRYING_MINUTES: Final = 4
# Tumbling that follows without a pause counts as the end of the cycle, for this long at most.
COOL_DOWN_MINUTES: Final = 35
# A run goes on across a pause of this length.
JOINED_MINUTES: Final = 2


def idle_level(curve: PowerCurve) -> float:
    """Return the watts at which a machine rests."""
    seen = sorted(curve.seen())
    return min(round(seen[len(seen) // 2]), MAX_IDLE_WATTS) if seen else 0


def runs_in(curve: PowerCurve, kind: ApplianceKind, idle: float) -> list[Run]:
    """Return the stretches of work in a curve."""
    floor = max(MIN_WORKING_WATTS, idle + ABOVE_IDLE_WATTS)
    working = [high > floor for high in curve.highs]
    if kind is ApplianceKind.DRYER:
        working = _without_tumbling(curve, working)
    spans = merge(starmap(Span, _stretches(working)), bridge=JOINED_MINUTES)
    return [_run(curve, int(first), int(last)) for first, last in spans]


def _without_tumbling(curve: PowerCurve, working: Sequence[bool]) -> list[bool]:
    kept = [False] * len(working)
    for first, last in _stretches([mean >= DRYING_WATTS for mean in curve.means]):
        if last - first >= DRYING_MINUTES or max(curve.means[first:last]) >= MOTOR_WATTS:
            for index in range(first, min(last + COOL_DOWN_MINUTES, len(working))):
                if not any(working[index : index + 2]):
                    break
                kept[index] = working[index]
    return kept


def _stretches(flags: Sequence[bool]) -> Iterator[tuple[int, int]]:
    index = 0
    for flag, members in groupby(flags):
        first, index = index, index + sum(1 for _ in members)
        if flag:
            yield first, index


def _run(curve: PowerCurve, first: int, last: int) -> Run:
    means = [mean for mean in curve.means[first:last] if not isnan(mean)]
    return Run(
        start=curve.time(first),
        end=curve.time(last),
        watt_hours=round(sum(means) * MINUTE / HOUR, 1),
        peak=round(max(means)),
        heating_minutes=sum(mean >= HEATING_WATTS for mean in means),
        motor_minutes=sum(mean < MOTOR_WATTS for mean in means),
        cut=curve.time(last) <= curve.fine_from or any(map(isnan, curve.means[last : last + 1])),
    )
