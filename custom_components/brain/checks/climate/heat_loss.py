"""A heated room that loses its warmth much faster than the others."""

from collections.abc import Iterator
from statistics import fmean, median
from typing import Final

from ...base.message import Message
from ...base.severity import Severity
from ...house.snapshot import Snapshot
from ..chart import Chart, Role
from ..check import CannotLookError, Check
from ..hit import Hit
from ..progress import Readiness
from .cooling import HEATED_FROM
from .evidence import hourly_line, room_chart, room_hit
from .section import ROOMS, THERMAL, Room, RoomModel
from .thermal import cooled, loss_rates, progress

MIN_ROOMS: Final = 4
TIMES_THE_MEDIAN: Final = 2
MAX_TIME_CONSTANT_HOURS: Final = 6


def _chart(room: Room, model: RoomModel, typical: float) -> Chart:
    night, outdoor = model.night.hours(), fmean(model.night_outdoors.hours().values())
    span = range(min(night), max(night) + 1)
    others = {h: cooled(night[span[0]], outdoor, typical, h - span[0]) for h in span}
    own = hourly_line(Role.READING, "climate_line_room", night, span, room)
    usual = hourly_line(Role.MODEL, "climate_line_others", others, span, room)
    return room_chart(room, "climate_heat_loss_chart", (own, usual))


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    rooms, thermal = snapshot[ROOMS].rooms, snapshot[THERMAL]
    if len(rooms) < MIN_ROOMS:
        return
    if (state := progress(thermal, snapshot)).readiness is not Readiness.READY:
        raise CannotLookError(state.detail)
    heated = {
        n: k for n, k in loss_rates(thermal).items() if max(thermal.models[n].usual) >= HEATED_FROM
    }
    if len(heated) < MIN_ROOMS:
        return
    typical = median(heated.values())
    for room in rooms:
        loss = heated.get(room.entity_id, 0)
        if loss >= max(TIMES_THE_MEDIAN * typical, 1 / MAX_TIME_CONSTANT_HOURS):
            detail = Message.of(
                "climate_heat_loss_detail",
                times=round(loss / typical, 1),
                share=round(100 * (1 - cooled(1, 0, loss, 1))),
                nights=thermal.models[room.entity_id].nights,
            )
            chart = _chart(room, thermal.models[room.entity_id], typical)
            yield room_hit(snapshot, room, "climate_heat_loss_title", detail, chart)


CHECK: Final = Check(
    id="climate.heat_loss",
    label=Message("climate_heat_loss_label"),
    summary=Message("climate_heat_loss_summary"),
    run=_run,
    needs=(ROOMS, THERMAL),
    severity=Severity.INFO,
)
