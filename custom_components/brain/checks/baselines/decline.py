"""A reading that has drifted steadily for two weeks or more."""

from collections.abc import Iterator
from typing import Final

from ...base.message import Message
from ...const import DAY
from ...house.inventory import ENTITIES, EntityRecord
from ...house.snapshot import Snapshot
from ..chart import Chart, Line, Role
from ..check import Check
from ..hit import Hit, entity_hit
from . import trends
from .bands import progress_of
from .drifts import ongoing_drifts
from .section import BASELINES, DRIFTS, Gauge, SeenDrift, unpack
from .suspects import SECTIONS, as_shown, in_words

# By the gauge, and whether it rises. For the others, nothing says what the cause could be.
_ADVICE: Final = {
    (Gauge.COLD_STORE, True): "baselines_advice_warming",
    (Gauge.PRESSURE, False): "baselines_advice_pressure",
    (Gauge.TYRE, False): "baselines_advice_tyre",
}


def _chart(entity: EntityRecord, seen: SeenDrift, snapshot: Snapshot) -> Chart:
    baselines, line = snapshot[BASELINES], seen.line
    levels = unpack(baselines.sensors[entity.entity_id].levels)

    def point(until: float, day: int, value: float | None) -> tuple[float, float | None]:
        return until + (day + 0.5) * DAY, None if value is None else as_shown(value, entity)

    return Chart(
        description=Message.of("baselines_decline_chart", name=entity.name),
        unit=entity.unit or "",
        lines=(
            Line(
                role=Role.READING,
                label=Message("baselines_daily_level"),
                points=tuple(
                    point(baselines.until, *day) for day in enumerate(levels, -len(levels))
                ),
            ),
            Line(
                role=Role.MODEL,
                label=Message("baselines_fitted_line"),
                points=tuple(point(seen.until, day, line.at(day)) for day in (-line.days, -1)),
            ),
        ),
    )


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    progress_of(snapshot[BASELINES], trends.MIN_DAYS).require_collected()
    for name, seen in ongoing_drifts(snapshot, snapshot.get(DRIFTS) or {}).items():
        entity, line = snapshot[ENTITIES][name], seen.line
        title = "baselines_rising_title" if line.change > 0 else "baselines_falling_title"
        detail = Message.of(
            "baselines_decline_detail",
            first=in_words(line.at(-line.days), entity),
            last=in_words(line.at(-1), entity),
            days=line.days,
        )
        if advice := _ADVICE.get((snapshot[BASELINES].sensors[name].gauge, line.change > 0)):
            detail = Message.of(advice, drift=detail)
        chart = _chart(entity, seen, snapshot)
        yield entity_hit(entity, Message.of(title, name=entity.name), detail, chart=chart)


CHECK: Final = Check(
    id="forecasts.decline",
    label=Message("baselines_decline_label"),
    summary=Message("baselines_decline_summary"),
    run=_run,
    needs=SECTIONS,
    wants=(DRIFTS,),
    reads_values=True,
)
