"""A room that is still cold when the household gets up, and fine two hours later."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from math import ceil
from statistics import median
from typing import Final, NamedTuple

from ...base.days import Days
from ...base.message import Message
from ...base.severity import Severity
from ...const import HOUR, MINUTE
from ...house.snapshot import Snapshot
from ..bedtime.rhythm import RHYTHM
from ..check import CannotLookError, Check
from ..hit import Hit
from .evidence import clock, degrees, room_chart, room_hit
from .section import ROOMS, THERMAL
from .temperature_series import between
from .thermal import by_day, local
from .thermostats import SHORT_BY, HeatedRoom, heated_rooms

LATER_HOURS: Final = 2
RECENT_HOURS: Final = 14 * 24
MIN_MORNINGS: Final = 5
MIN_SHARE: Final = 0.7
# Less of a climb than this is a room that hovers about its margin.
MIN_CLIMB: Final = 0.5
_ROUND_TO_SECONDS: Final = 15 * MINUTE


class _Morning(NamedTuple):
    waking: float
    value: float
    target: float
    # How long it takes from its overnight low to the setpoint. None if it was not late.
    seconds: float | None


def _mornings(snapshot: Snapshot, heated: HeatedRoom, minute: float) -> Iterator[_Morning]:
    room, zone, since = heated.temperatures, snapshot.zone, snapshot[THERMAL].until - RECENT_HOURS
    points = sorted(((hour + 0.5) * HOUR, value) for hour, value in room.items())
    for day in by_day((hour for hour in room if hour >= since), zone):
        midnight = local(day[0], zone).replace(hour=0, minute=0)
        waking = (midnight + timedelta(minutes=minute)).timestamp()
        then, hour = waking + LATER_HOURS * HOUR, int(waking // HOUR)
        value, later = between(points, waking), between(points, then)
        target = heated.targets.get(int(then // HOUR))
        if value is None or later is None or not target:
            continue
        if not Days.WEEKDAYS.holds(midnight.toordinal()):
            continue
        seconds = None
        if target - value >= SHORT_BY > target - later and later - value >= MIN_CLIMB:
            around = [h for h in range(hour - 3, hour + 3) if h in room and h + 1 in room]
            climb = max(room[h + 1] - room[h] for h in around)
            seconds = (target - min(room[h] for h in around)) / climb * HOUR
        yield _Morning(waking, value, target, seconds)


def _hit(snapshot: Snapshot, heated: HeatedRoom, minute: float) -> Hit | None:
    mornings, room = list(_mornings(snapshot, heated, minute)), heated.room
    late = [morning for morning in mornings if morning.seconds]
    if len(late) < max(MIN_MORNINGS, MIN_SHARE * len(mornings)):
        return None
    waking, seconds = late[-1].waking, median(morning.seconds or 0 for morning in late)
    start = (waking - ceil(seconds)) // _ROUND_TO_SECONDS * _ROUND_TO_SECONDS
    detail = Message.of(
        "climate_preheat_detail",
        late=len(late),
        mornings=len(mornings),
        waking=clock(waking, snapshot),
        reading=degrees(median(morning.value for morning in late), room),
        target=degrees(median(morning.target for morning in late), room),
        start=clock(start, snapshot),
    )
    hour = int(waking // HOUR)
    chart = room_chart(room, "climate_preheat_chart", heated.lines(range(hour - 5, hour + 5)))
    chart = replace(chart, moment=waking, moment_label=Message("climate_moment_waking"))
    return room_hit(snapshot, room, "climate_preheat_title", detail, chart)


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    if not (rooms := heated_rooms(snapshot)):
        return
    if reason := snapshot.obstacle((RHYTHM,)):
        raise CannotLookError(reason)
    if (minute := snapshot[RHYTHM].weekday_waking) is None:
        raise CannotLookError(Message("climate_no_waking"))
    yield from filter(None, (_hit(snapshot, heated, minute) for heated in rooms))


CHECK: Final = Check(
    id="climate.preheat",
    label=Message("climate_preheat_label"),
    summary=Message("climate_preheat_summary"),
    run=_run,
    needs=(ROOMS, THERMAL),
    wants=(RHYTHM,),
    severity=Severity.INFO,
)
