"""A room that is cooling much faster than its walls explain."""

from collections.abc import Iterator
from typing import Final

from ...const import HOUR, MINUTE
from ...measures.rooms import reading_now
from ...measures.thermal import cooled
from ...model.chart import Chart, Role
from ...model.finding import Hit
from ...model.message import Message
from ...model.sections.climate import CHILLS, ROOMS, Chill, Room
from ...model.snapshot import Snapshot
from ..check import CannotLookError, Check
from . import live
from .evidence import clock, degrees, line, room_hit


def _hit(snapshot: Snapshot, room: Room, chill: Chill) -> Hit:
    lines, seconds = [live.reading_line(snapshot, room, chill)], chill.noticed - chill.began
    outdoor, expected = chill.outdoor or 0, Message("climate_window_held")
    if loss := chill.loss:
        ages = (seconds * step / 6 for step in range(7))
        model = [(chill.began + s, cooled(chill.start, outdoor, loss, s / HOUR)) for s in ages]
        lines.append(line(Role.MODEL, "climate_line_shut", model, room))
        expected = Message.of("climate_window_expected", value=degrees(model[-1][1], room))
    detail = Message.of(
        "climate_window_detail",
        start=degrees(chill.start, room),
        reading=degrees(chill.reading, room),
        minutes=round(seconds / MINUTE),
        time=clock(chill.noticed, snapshot),
        outdoor=degrees(outdoor, room),
        expected=expected,
    )
    chart = Chart(
        description=Message.of("climate_window_chart", name=room.name),
        unit=room.unit,
        lines=tuple(lines),
    )
    return room_hit(snapshot, room, "climate_window_title", detail, chart)


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    survey = snapshot[ROOMS]
    if not survey.rooms:
        return
    if survey.outdoor is None:
        raise CannotLookError(Message("climate_no_outdoor"))
    live.require_history(snapshot)
    if reading_now(snapshot, survey.outdoor, survey.unit).temperature is None:
        raise CannotLookError(Message.of("climate_outdoor_away", outdoor=survey.outdoor))
    for room, chill in live.falling(snapshot, snapshot[CHILLS].windows):
        yield _hit(snapshot, room, chill)


CHECK: Final = Check(
    id="climate.window",
    label=Message("climate_window_label"),
    summary=Message("climate_window_summary"),
    run=_run,
    recurs=True,
    needs=(ROOMS,),
    wants=live.SECTIONS,
    urgent=True,
    reads_values=True,
    watches=live.watches,
    due=live.due,
)
