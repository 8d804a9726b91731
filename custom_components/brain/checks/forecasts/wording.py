"""Puts a level's line to nothing into words and a chart."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Final

from ...base.message import Message
from ...const import DAY
from ...house.snapshot import Snapshot
from ..chart import Chart, Line, Role
from .depletion import Fall
from .section import Point

_DATES: Final = (
    "forecasts_date_january",
    "forecasts_date_february",
    "forecasts_date_march",
    "forecasts_date_april",
    "forecasts_date_may",
    "forecasts_date_june",
    "forecasts_date_july",
    "forecasts_date_august",
    "forecasts_date_september",
    "forecasts_date_october",
    "forecasts_date_november",
    "forecasts_date_december",
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Wording:
    """The keys of a forecast's sentences, and the unit that it is shown in."""

    detail: str
    description: str
    level: str
    end: str
    unit: str
    per_unit: float = 1

    def explain(
        self, fall: Fall, points: Sequence[Point], level: float, snapshot: Snapshot
    ) -> tuple[Message, Chart]:
        """Return a hit's detail and its chart."""
        now = snapshot.now
        end = max(fall.empty_at, now + DAY)
        local = datetime.fromtimestamp(end, snapshot.zone)
        date = Message.of(_DATES[local.month - 1], day=local.day)
        detail = Message.of(
            self.detail,
            level=f"{round(level / self.per_unit, 1):g}",
            rate=f"{float(f'{fall.per_day / self.per_unit:.2g}'):g}",
            time=Message.of("forecasts_days_left", count=round((end - now) / DAY)),
            date=date,
        )
        start = fall.points[0].ts
        readings = self._shown([*(p for p in points if p.ts < now), Point(now, level)])
        line = self._shown([Point(start, fall.level_at(start)), Point(end, 0)])
        return detail, Chart(
            description=Message.of(self.description, date=date),
            unit=self.unit,
            lines=(
                Line(role=Role.READING, label=Message(self.level), points=readings),
                Line(role=Role.MODEL, label=Message("forecasts_chart_line"), points=line),
            ),
            moment=end,
            moment_label=Message(self.end),
        )

    def _shown(self, points: Sequence[Point]) -> tuple[tuple[float, float], ...]:
        return tuple((round(ts), round(level / self.per_unit, 1)) for ts, level in points)
