"""A reading that has drifted steadily for two weeks or more."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Final

from ...const import DAY, HOUR
from ...measures import trends
from ...measures.gauges import is_seasonal
from ...measures.trends import Drift
from ...model.chart import Chart, Line, Role
from ...model.finding import Hit
from ...model.message import Message
from ...model.sections.baselines import BASELINES, DEPARTURES, Gauge, Values, unpack
from ...model.snapshot import Snapshot
from ..check import Check
from ..devices.hits import entity_hit
from .suspects import SECTIONS, Suspect, require_days, suspects

# A freezer in a garage, or the pressure in the heating, should hold whatever the season.
_HELD: Final = frozenset({Gauge.COLD_STORE, Gauge.PRESSURE, Gauge.TYRE, Gauge.VOLTAGE})


def drifts(snapshot: Snapshot) -> Iterator[tuple[Suspect, Drift]]:
    """Yield the drifts that neither the weather nor the rest of the house accounts for."""
    baselines = snapshot[BASELINES]
    hours_today = round((snapshot[DEPARTURES].until - baselines.until) / HOUR)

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
            if (
                trends.is_clear(line, suspect.hours, hours_today)
                and not trends.moved_together(line.change, others)
                and not any(trends.follows_weather(line, own, out, gauge) for out in outdoors)
            ):
                yield suspect, line
                break


def _chart(suspect: Suspect, line: Drift, snapshot: Snapshot) -> Chart:
    baselines = snapshot[BASELINES]
    levels = unpack(baselines.sensors[suspect.entity.entity_id].levels)

    def point(day: int, value: float | None) -> tuple[float, float | None]:
        return baselines.until + (day + 0.5) * DAY, None if value is None else suspect.shown(value)

    return Chart(
        description=Message.of("baselines_decline_chart", name=suspect.entity.name),
        unit=suspect.entity.unit or "",
        lines=(
            Line(
                role=Role.READING,
                label=Message("baselines_daily_level"),
                points=tuple(point(*day) for day in enumerate(levels, -len(levels))),
            ),
            Line(
                role=Role.MODEL,
                label=Message("baselines_fitted_line"),
                points=tuple(point(day, line.at(day)) for day in (-line.days, -1)),
            ),
        ),
    )


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    require_days(snapshot, trends.MIN_DAYS)
    for suspect, line in drifts(snapshot):
        title = "baselines_rising_title" if line.change > 0 else "baselines_falling_title"
        detail = Message.of(
            "baselines_decline_detail",
            first=suspect.words(line.at(-line.days)),
            last=suspect.words(line.at(-1)),
            days=line.days,
        )
        hit = entity_hit(suspect.entity, Message.of(title, name=suspect.entity.name), detail)
        yield replace(hit, chart=_chart(suspect, line, snapshot))


CHECK: Final = Check(
    id="forecasts.decline",
    label=Message("baselines_decline_label"),
    summary=Message("baselines_decline_summary"),
    run=_run,
    needs=SECTIONS,
    reads_values=True,
)
