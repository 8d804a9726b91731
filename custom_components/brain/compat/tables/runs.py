"""Selects that tell how much the recorder holds, and for which time."""

from functools import cache
from importlib import import_module
from itertools import pairwise
from typing import Any, Final

from homeassistant.components.recorder import db_schema as db
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import get_instance, session_scope
from homeassistant.util import dt as dt_util
from sqlalchemy import Connection, Select, func, make_url, select

from ...base import clock
from ...base.span import Span
from ...base.uptime import EARLIEST
from ...const import HOUR
from ..probe import reading
from ..recorder import timestamp_of
from .access import connected
from .layout import has_times

# The state that shows a clock to be right again is stamped a moment before brAIn looks.
_CORRECTED_WITHIN: Final = 1


def oldest_and_downtime(hass: HomeAssistant) -> tuple[float | None, list[Span]]:
    """Return the time of the oldest state, and the gaps between the recorder's runs.

    What a wrong clock stamped is not the oldest, and the time that it leapt over is a gap.
    """
    uptime, stamp = clock.known(hass), db.States.last_updated_ts
    true = [~stamp.between(*stray.stamps) for stray in uptime.strays if not stray.was_ahead]
    with connected(hass) as connection:
        oldest = connection.scalar(_oldest_state())
        gaps = list(uptime.skipped)
        if oldest is not None and (true or oldest < EARLIEST):
            earliest = oldest
            oldest = connection.scalar(_oldest_state().where(stamp >= EARLIEST, *true))
            if earliest != oldest:
                gaps.append(Span(earliest, oldest or uptime.newest))
        gaps += (
            Span(written, until)
            for until in {stray.until for stray in uptime.strays}
            if (written := _last_written(connection, until - _CORRECTED_WITHIN))
        )
        rows = connection.execute(_runs()).all()
        for (began, ended, crashed), (resumed, _, _) in pairwise(rows):
            until = timestamp_of(resumed)
            if until > dt_util.utcnow().timestamp():
                break
            if crashed or ended is None:
                # Core closes a crashed run at the next start, which would hide the gap.
                since = max(_last_written(connection, until) or 0, timestamp_of(began))
            else:
                since = timestamp_of(ended)
            if since < until:
                gaps.append(Span(since, until))
    return oldest, gaps


def last_written(hass: HomeAssistant, before: float) -> float | None:
    """Return the time of the newest state before a moment."""
    with connected(hass) as connection:
        return _last_written(connection, before)


def _last_written(connection: Connection, before: float) -> float | None:
    stamp = db.States.last_updated_ts
    return connection.scalar(select(func.max(stamp)).where(stamp < before))


def is_unpurged(hass: HomeAssistant) -> bool:
    """Tell whether the first state ever written is still there."""
    with connected(hass) as connection:
        first = connection.scalar(select(db.States.last_updated_ts).where(db.States.state_id == 1))
        event = connection.scalar(select(func.min(db.Events.time_fired_ts)))
        began = connection.scalar(select(func.min(db.RecorderRuns.start)))
    if first is None or began is None:
        return False
    # SQLite numbers an emptied table from 1 again, so the rows must also date from the first run.
    return bool(abs(min(first, event or first) - timestamp_of(began)) < HOUR)


def size_and_oldest(hass: HomeAssistant) -> tuple[float | None, float | None]:
    """Return the database's size in bytes, as Core estimates it, and its oldest state's time."""
    recorder = get_instance(hass)
    with reading("recorder"), session_scope(hass=hass, read_only=True) as session:
        health = import_module("homeassistant.components.recorder.system_health")
        measure = health.DIALECT_TO_GET_SIZE.get(recorder.dialect_name)
        size = measure(session, make_url(recorder.db_url).database or "") if measure else None
        return size, session.scalar(_oldest_state()) if has_times(hass) else None


@cache
def _oldest_state() -> Select[Any]:
    return select(func.min(db.States.last_updated_ts))


@cache
def _runs() -> Select[Any]:
    runs = db.RecorderRuns
    return select(runs.start, runs.end, runs.closed_incorrect).order_by(runs.start)
