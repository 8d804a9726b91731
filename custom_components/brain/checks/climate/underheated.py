"""A room that never gets near what its thermostat asks for."""

from collections.abc import Iterator, Sequence
from statistics import fmean, median
from typing import Final

from ...base.message import Message
from ...house.snapshot import Snapshot
from ..check import CannotLookError, Check
from ..hit import Hit
from .evidence import degrees, room_chart, room_hit
from .section import ROOMS, THERMAL, Hours, PackedHours
from .thermal import by_day, gain_in
from .thermostats import MIN_DAYS, SHORT_BY, HeatedRoom, heated_rooms

COLD_NIGHT: Final = 10
MIN_COLD_NIGHTS: Final = 3
# A shorter time at the day's setpoint is too short to judge a heater by.
MIN_ASKED_HOURS: Final = 3
# Such a setpoint holds a valve open. Nobody expects the room to get there.
MAX_TARGET: Final = 26
# A room that was last heated longer ago than this is out of season.
MAX_IDLE_HOURS: Final = 7 * 24
# Without a loss rate, a room that climbs faster than this is only short of time.
_LEVEL_PER_HOUR: Final = 0.1
_CHART_HOURS: Final = 72


def _asked(heated: HeatedRoom, day: Sequence[int]) -> list[int]:
    """Return the hours of a day at its highest setpoint: any room meets its night setback."""
    top = max(heated.targets[hour] for hour in day)
    hours = [h for h in day if heated.targets[h] > top - SHORT_BY / 2 and h in heated.temperatures]
    return hours if len(hours) >= MIN_ASKED_HOURS and top <= MAX_TARGET else []


def _model_agrees(
    heated: HeatedRoom, hours: Sequence[int], outdoor: Hours, loss: float | None
) -> bool:
    """Tell whether the room would still be short if it were heated like this for ever."""
    room = heated.temperatures
    leads = {hour: room[hour] - outdoor[hour] for hour in hours if hour in outdoor}
    pairs = [hour for hour in leads if hour + 1 in leads]
    if not pairs:
        return False
    if loss is None:
        return median(room[h + 1] - room[h] for h in pairs) < _LEVEL_PER_HOUR
    ceilings = {h: outdoor[h] + gain_in(h, room, leads, loss) / loss for h in pairs}
    return median(heated.targets[h] - ceiling for h, ceiling in ceilings.items()) > SHORT_BY


def _hit(snapshot: Snapshot, heated: HeatedRoom, outdoor: Hours) -> Hit | None:
    thermal, room, zone = snapshot[THERMAL], heated.room, snapshot.zone
    days = [hours for day in by_day(heated.targets, zone) if (hours := _asked(heated, day))]
    short: list[list[int]] = []
    for day in reversed(days):
        if any(heated.targets[h] - heated.temperatures[h] <= SHORT_BY for h in day):
            break
        short.insert(0, day)
    if len(short) < MIN_DAYS or thermal.until - short[-1][-1] > MAX_IDLE_HOURS:
        return None
    hours, model = [h for day in short for h in day], thermal.models.get(room.entity_id)
    cold = by_day((h for h, v in outdoor.items() if v <= COLD_NIGHT and h >= hours[0]), zone, 12)
    if (
        len(cold) < MIN_COLD_NIGHTS
        # A thermostat that mostly rests is content, whatever its figures say.
        or fmean(heated.heating.get(hour, 1) for hour in hours) < 1 / 2
        or not _model_agrees(heated, hours, outdoor, model.loss if model else None)
    ):
        return None
    best = min(hours, key=lambda h: heated.targets[h] - heated.temperatures[h])
    detail = Message.of(
        "climate_underheated_detail",
        days=len(short),
        best=degrees(heated.temperatures[best], room),
        target=degrees(heated.targets[best], room),
    )
    lines = heated.lines(range(hours[-1] + 1 - _CHART_HOURS, hours[-1] + 1))
    chart = room_chart(room, "climate_underheated_chart", lines)
    return room_hit(snapshot, room, "climate_underheated_title", detail, chart)


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    if not (rooms := heated_rooms(snapshot)):
        return
    if (name := snapshot[ROOMS].outdoor) is None:
        raise CannotLookError(Message("climate_no_outdoor"))
    if not (outdoor := snapshot[THERMAL].temperatures.get(name, PackedHours()).hours()):
        raise CannotLookError(Message.of("climate_outdoor_away", outdoor=name))
    yield from filter(None, (_hit(snapshot, heated, outdoor) for heated in rooms))


CHECK: Final = Check(
    id="climate.underheated",
    label=Message("climate_underheated_label"),
    summary=Message("climate_underheated_summary"),
    run=_run,
    needs=(ROOMS, THERMAL),
)
