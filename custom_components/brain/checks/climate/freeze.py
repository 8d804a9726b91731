"""A room that is falling towards the point at which pipes are at risk."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from ...const import HOUR
from ...measures.chills import FREEZING
from ...measures.thermal import cooled
from ...model.chart import Chart, Role
from ...model.finding import Hit, Severity
from ...model.message import Message
from ...model.sections.climate import CHILLS, ROOMS, Chill, Room
from ...model.snapshot import Snapshot
from ..check import Check
from . import live
from .evidence import clock, degrees, line, room_hit


def _forecast(chill: Chill, reaches: float) -> list[tuple[float, float]]:
    if chill.loss is None or chill.outdoor is None:
        return [(chill.noticed, chill.reading), (reaches, FREEZING)]
    ages = ((reaches - chill.noticed) * step / 12 for step in range(13))
    return [
        (chill.noticed + s, cooled(chill.reading, chill.outdoor, chill.loss, s / HOUR))
        for s in ages
    ]


def _hit(snapshot: Snapshot, room: Room, chill: Chill) -> Hit:
    reaches, reading = chill.reaches or chill.noticed, live.reading_line(snapshot, room, chill)
    ahead = reaches > chill.noticed
    limit = [(reading.points[0][0], FREEZING), (max(reaches, snapshot.now), FREEZING)]
    lines = [reading, line(Role.LIMIT, "climate_line_freezing", limit, room)]
    if ahead:
        lines.append(line(Role.MODEL, "climate_line_forecast", _forecast(chill, reaches), room))
    detail = Message.of(
        "climate_freeze_detail" if ahead else "climate_freeze_now_detail",
        reading=degrees(chill.reading, room),
        time=clock(chill.noticed, snapshot),
        limit=degrees(FREEZING, room),
        reaches=clock(round(reaches / 900) * 900, snapshot),
    )
    chart = Chart(
        description=Message.of("climate_freeze_chart", name=room.name),
        unit=room.unit,
        lines=tuple(lines),
    )
    latest = next((value for _, value in reversed(reading.points) if value is not None), None)
    hit = room_hit(snapshot, room, "climate_freeze_title", detail, chart)
    return replace(hit, depth=None if latest is None else -latest)


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    if snapshot[ROOMS].rooms:
        live.require_history(snapshot)
        for room, chill in live.falling(snapshot, snapshot[CHILLS].freezes):
            yield _hit(snapshot, room, chill)


CHECK: Final = Check(
    id="climate.freeze",
    label=Message("climate_freeze_label"),
    summary=Message("climate_freeze_summary"),
    run=_run,
    recurs=True,
    needs=(ROOMS,),
    wants=live.SECTIONS,
    severity=Severity.CRITICAL,
    urgent=True,
    reads_values=True,
    watches=live.watches,
    due=live.due,
)
