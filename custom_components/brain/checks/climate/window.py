"""A room that is cooling much faster than its walls explain."""

from collections.abc import Iterator
from typing import Final

from ...base.message import Message
from ...const import HOUR, MINUTE
from ...house.snapshot import Snapshot
from ..chart import Role
from ..check import CannotLookError, Check
from ..hit import Hit
from . import live
from .evidence import clock, degrees, line, room_chart, room_hit
from .rooms import reading_now
from .section import ROOMS, TEMPERATURE_DROPS, Room, TemperatureDrop
from .thermal import cooled


def _hit(snapshot: Snapshot, room: Room, drop: TemperatureDrop) -> Hit:
    lines, seconds = [live.reading_line(snapshot, room, drop)], drop.noticed - drop.began
    outdoor, expected = drop.outdoor or 0, Message("climate_window_held")
    if loss := drop.loss:
        ages = (seconds * step / 6 for step in range(7))
        model = [(drop.began + s, cooled(drop.start, outdoor, loss, s / HOUR)) for s in ages]
        lines.append(line(Role.MODEL, "climate_line_shut", model, room))
        expected = Message.of("climate_window_expected", value=degrees(model[-1][1], room))
    detail = Message.of(
        "climate_window_detail",
        start=degrees(drop.start, room),
        reading=degrees(drop.reading, room),
        minutes=round(seconds / MINUTE),
        time=clock(drop.noticed, snapshot),
        outdoor=degrees(outdoor, room),
        expected=expected,
    )
    chart = room_chart(room, "climate_window_chart", lines)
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
    for room, drop in live.falling(snapshot, snapshot[TEMPERATURE_DROPS].windows):
        yield _hit(snapshot, room, drop)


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
