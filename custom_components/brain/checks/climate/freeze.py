"""A room that is falling towards the point at which pipes are at risk."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from ...base.message import Message
from ...base.severity import Severity
from ...const import HOUR
from ...house.snapshot import Snapshot
from ..chart import Role
from ..check import Check
from ..hit import Hit
from . import live
from .cooling import FREEZING
from .evidence import clock, degrees, line, room_chart, room_hit
from .section import ROOMS, TEMPERATURE_DROPS, Room, TemperatureDrop
from .thermal import cooled


def _forecast(drop: TemperatureDrop, reaches: float) -> list[tuple[float, float]]:
    if drop.loss is None or drop.outdoor is None:
        return [(drop.noticed, drop.reading), (reaches, FREEZING)]
    ages = ((reaches - drop.noticed) * step / 12 for step in range(13))
    return [
        (drop.noticed + s, cooled(drop.reading, drop.outdoor, drop.loss, s / HOUR)) for s in ages
    ]


def _hit(snapshot: Snapshot, room: Room, drop: TemperatureDrop) -> Hit:
    reaches, reading = drop.reaches or drop.noticed, live.reading_line(snapshot, room, drop)
    ahead = reaches > drop.noticed
    limit = [(reading.points[0][0], FREEZING), (max(reaches, snapshot.now), FREEZING)]
    lines = [reading, line(Role.LIMIT, "climate_line_freezing", limit, room)]
    if ahead:
        lines.append(line(Role.MODEL, "climate_line_forecast", _forecast(drop, reaches), room))
    detail = Message.of(
        "climate_freeze_detail" if ahead else "climate_freeze_now_detail",
        reading=degrees(drop.reading, room),
        time=clock(drop.noticed, snapshot),
        limit=degrees(FREEZING, room),
        reaches=clock(round(reaches / 900) * 900, snapshot),
    )
    chart = room_chart(room, "climate_freeze_chart", lines)
    latest = next((value for _, value in reversed(reading.points) if value is not None), None)
    hit = room_hit(snapshot, room, "climate_freeze_title", detail, chart)
    return replace(hit, depth=None if latest is None else -latest)


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    if snapshot[ROOMS].rooms:
        live.require_history(snapshot)
        for room, drop in live.falling(snapshot, snapshot[TEMPERATURE_DROPS].freezes):
            yield _hit(snapshot, room, drop)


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
