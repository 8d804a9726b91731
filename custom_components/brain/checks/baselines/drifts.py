"""The drifts that neither the weather nor the rest of the house accounts for."""

from collections.abc import Iterator
from functools import cache
from statistics import median
from typing import Final

from ...const import DAY, HOUR
from ...house.kinds.influences import is_seasonal
from ...house.snapshot import Snapshot
from . import trends
from .section import BASELINES, DEPARTURES, Drift, Drifts, Gauge, SeenDrift, Values, unpack
from .suspects import suspects

# A drift that pauses, or has a few untidy days, is still the same drift.
STANDS_SECONDS: Final = 14 * DAY
# It is over sooner once the reading is back within this share of the move.
BACK_SHARE: Final = 0.25
# A freezer in a garage, or the pressure in the heating, should hold whatever the season.
_HELD: Final = frozenset({Gauge.COLD_STORE, Gauge.PRESSURE, Gauge.TYRE, Gauge.VOLTAGE})


def ongoing_drifts(snapshot: Snapshot, before: Drifts) -> Drifts:
    """Return the drifts that show now, and those seen before that are not over."""
    until = snapshot[BASELINES].until
    held = {name: seen for name, seen in before.items() if _stands(name, seen, snapshot)}
    return held | {name: SeenDrift(line=line, until=until) for name, line in _showing(snapshot)}


def _stands(name: str, seen: SeenDrift, snapshot: Snapshot) -> bool:
    baselines, line = snapshot[BASELINES], seen.line
    if name not in baselines.sensors or not 0 <= baselines.until - seen.until <= STANDS_SECONDS:
        return False
    hours = snapshot[DEPARTURES].hours.get(name, ())
    latest = [
        v for v in hours[-24:] or unpack(baselines.sensors[name].levels)[-1:] if v is not None
    ]
    return not latest or (median(latest) - line.at(-line.days)) / line.change > BACK_SHARE


def _showing(snapshot: Snapshot) -> Iterator[tuple[str, Drift]]:
    baselines, departures = snapshot[BASELINES], snapshot[DEPARTURES]
    hours_today = round((departures.until - baselines.until) / HOUR)

    @cache
    def levels(gauge: Gauge) -> dict[str, Values]:
        return {n: unpack(b.levels) for n, b in baselines.sensors.items() if b.gauge is gauge}

    @cache
    def changes(gauge: Gauge, days: int) -> dict[str, float]:
        return trends.changes_over(levels(gauge), days)

    for suspect in suspects(snapshot):
        name, gauge = suspect.entity.entity_id, suspect.gauge
        own, outdoors = levels(gauge)[name], levels(Gauge.OUTDOOR).values()
        if gauge not in _HELD and is_seasonal(suspect.entity, suspect.equipment):
            continue
        for line in trends.steady_lines(own, gauge):
            others = [move for other, move in changes(gauge, line.days).items() if other != name]
            may_be_weather = (
                gauge is Gauge.ROOM
                and len(others) < trends.MIN_ALONG
                and not trends.is_too_even_for_weather(line, own)
                and not changes(Gauge.OUTDOOR, line.days)
            )
            if (
                not may_be_weather
                and trends.is_clear(line, suspect.hours, hours_today)
                and not trends.moved_together(line.change, others)
                and not any(trends.follows_weather(line, own, out, gauge) for out in outdoors)
            ):
                yield name, line
                break
