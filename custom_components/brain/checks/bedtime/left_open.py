"""A way into the house that is open at bedtime, and seldom is."""

from collections.abc import Iterator
from datetime import datetime
from typing import Final

from ...base.days import DAY_TURNS_AT, MINUTES_PER_DAY, Days, day_and_minute, moment_of
from ...base.message import Message
from ...base.span import Span
from ...const import HOUR
from ...house.inventory import EntityRecord
from ...house.snapshot import Snapshot
from ..chart import Chart, Line, Role
from ..check import START_GRACE_SECONDS, CannotLookError, Check
from ..hit import Group, Hit, entity_hit
from . import closures
from .closures import CLOSURES, LOST_OPEN, Tally
from .rhythm import RHYTHM, Rhythm

MAX_SHARE_OPEN: Final = 0.05
BEDTIME_SECONDS: Final = HOUR
# No longer than the grace, so that a restart in the night does not clear the row.
PASSING_SECONDS: Final = START_GRACE_SECONDS
# Anyone in the house can read a title, so it does not say which door is open.
_TITLE: Final = Message("bedtime_title")
DEFAULT_BEDTIME: Final = 23 * 60
DEFAULT_WAKING: Final = 6 * 60


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    night = _night_now(snapshot)
    if snapshot.now < night.start:
        return
    hour, tallies = datetime.fromtimestamp(snapshot.now, snapshot.zone).hour, snapshot[CLOSURES]
    entities = [entity for entity in closures.closures_of(snapshot) if not entity.ignored]
    shares = [
        (entity, share)
        for entity in entities
        if (share := closures.share_open(tallies.get(entity.subject, Tally()), hour)) is not None
    ]
    if entities and not shares:
        key = "bedtime_closures_collecting" if tallies else "bedtime_closures_none"
        raise CannotLookError(Message(key))
    rare = [(entity, share) for entity, share in shares if share <= MAX_SHARE_OPEN]
    left = [(entity, share) for entity, share in rare if _is_left_open(entity, night, snapshot)]
    if not left and any(entity.entity_id in (snapshot.get(LOST_OPEN) or ()) for entity, _ in rare):
        raise CannotLookError(Message("bedtime_lost"))
    several = Message.of("bedtime_several_detail", names=tuple(entity.name for entity, _ in left))
    group = Group(key="left_open", title=_TITLE, detail=several)
    for entity, share in left:
        is_lock = "lock" in (entity.domain, entity.device_class)
        key = "bedtime_unlocked_detail" if is_lock else "bedtime_open_detail"
        detail = Message.of(key, name=entity.name, percent=round(100 * share))
        chart = _chart(entity, tallies[entity.subject], snapshot)
        yield entity_hit(entity, _TITLE, detail, group, chart=chart)


def _night_now(snapshot: Snapshot) -> Span:
    """Return the first night that has not ended, from bedtime to waking."""
    today = day_and_minute(snapshot.now, snapshot.zone)[0]
    last = _night_of(today - 1, snapshot)
    return last if snapshot.now < last.end else _night_of(today, snapshot)


def _night_of(day: int, snapshot: Snapshot) -> Span:
    rhythm = snapshot.get(RHYTHM) or Rhythm()
    bedtime = rhythm.weekday_bedtime if Days.WEEKDAYS.holds(day) else rhythm.weekend_bedtime
    waking = rhythm.weekday_waking if Days.WEEKDAYS.holds(day + 1) else rhythm.weekend_waking
    return Span(
        _moment(day, DEFAULT_BEDTIME if bedtime is None else bedtime, snapshot),
        _moment(day + 1, DEFAULT_WAKING if waking is None else waking, snapshot),
    )


def _moment(day: int, after_midnight: int, snapshot: Snapshot) -> float:
    return moment_of(day, (after_midnight - DAY_TURNS_AT) % MINUTES_PER_DAY, snapshot.zone)


def _is_left_open(entity: EntityRecord, night: Span, snapshot: Snapshot) -> bool:
    """Tell whether it is open, and not for someone who came home late or got up early."""
    since = entity.last_changed or 0
    if not closures.is_open(entity.state):
        return False
    if since <= night.start + BEDTIME_SECONDS:
        return True
    same_day = since < moment_of(_evening(night, snapshot) + 1, 0, snapshot.zone)
    return same_day and snapshot.now - since >= PASSING_SECONDS


def _evening(night: Span, snapshot: Snapshot) -> int:
    return day_and_minute(night.start, snapshot.zone)[0]


def _chart(entity: EntityRecord, tally: Tally, snapshot: Snapshot) -> Chart:
    """Draw the usual day, from noon to noon so that the night is in the middle."""
    noon = moment_of(_evening(_night_now(snapshot), snapshot), 8 * 60, snapshot.zone)
    times = [noon + (hour + 0.5) * HOUR for hour in range(24)]
    shares = (
        closures.share_open(tally, datetime.fromtimestamp(ts, snapshot.zone).hour) for ts in times
    )
    usual = tuple(zip(times, (s and round(100 * s, 1) for s in shares), strict=True))
    limit = tuple((ts, 100 * MAX_SHARE_OPEN) for ts in (times[0], times[-1]))
    return Chart(
        description=Message.of("bedtime_chart", name=entity.name),
        unit="%",
        lines=(
            Line(role=Role.READING, label=Message("bedtime_chart_share"), points=usual),
            Line(role=Role.LIMIT, label=Message("bedtime_chart_limit"), points=limit),
        ),
        moment=snapshot.now,
        moment_label=Message("bedtime_chart_now"),
    )


def _due(snapshot: Snapshot) -> float:
    night = _night_now(snapshot)
    return night.start if snapshot.now < night.start else night.end


CHECK: Final = Check(
    id="bedtime.left_open",
    label=Message("bedtime_label"),
    summary=_TITLE,
    run=_run,
    recurs=True,
    needs=(CLOSURES,),
    wants=(RHYTHM, LOST_OPEN),
    urgent=True,
    waits_for_start=True,
    due=_due,
)
