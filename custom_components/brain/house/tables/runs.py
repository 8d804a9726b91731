"""Selects that tell how much the recorder holds, and for which time."""

from datetime import UTC, datetime
from functools import cache
from itertools import pairwise
from typing import Any

from homeassistant.components.recorder import db_schema as db
from homeassistant.components.recorder.system_health import DIALECT_TO_GET_SIZE
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import get_instance, session_scope
from sqlalchemy import Select, func, make_url, select

from ...const import HOUR
from ...model.span import Span
from .access import connected


def oldest_and_downtime(hass: HomeAssistant) -> tuple[float | None, list[Span]]:
    """Return the time of the oldest state, and the gaps between the recorder's runs."""
    with connected(hass) as connection:
        oldest = connection.scalar(_oldest_state())
        rows = connection.execute(_runs()).all()
        gaps = []
        for (began, ended, crashed), (resumed, _, _) in pairwise(rows):
            until = _timestamp(resumed)
            if crashed or ended is None:
                # Core closes a crashed run at the next start, which would hide the gap.
                last = select(func.max(db.States.last_updated_ts))
                written = connection.scalar(last.where(db.States.last_updated_ts < until))
                since = max(written or 0, _timestamp(began))
            else:
                since = _timestamp(ended)
            if since < until:
                gaps.append(Span(since, until))
    return oldest, gaps


def is_unpurged(hass: HomeAssistant) -> bool:
    """Tell whether the first state ever written is still there."""
    with connected(hass) as connection:
        first = connection.scalar(select(db.States.last_updated_ts).where(db.States.state_id == 1))
        event = connection.scalar(select(func.min(db.Events.time_fired_ts)))
        began = connection.scalar(select(func.min(db.RecorderRuns.start)))
    if first is None or began is None:
        return False
    # SQLite numbers an emptied table from 1 again, so the rows must also date from the first run.
    return bool(abs(min(first, event or first) - _timestamp(began)) < HOUR)


def size_and_oldest(hass: HomeAssistant) -> tuple[float | None, float | None]:
    """Return the database's size in bytes, as Core estimates it, and its oldest state's time."""
    recorder = get_instance(hass)
    measure = DIALECT_TO_GET_SIZE.get(recorder.dialect_name) if recorder.dialect_name else None
    with session_scope(hass=hass, read_only=True) as session:
        size = measure(session, make_url(recorder.db_url).database or "") if measure else None
        return size, session.scalar(_oldest_state())


@cache
def _oldest_state() -> Select[Any]:
    return select(func.min(db.States.last_updated_ts))


@cache
def _runs() -> Select[Any]:
    runs = db.RecorderRuns
    return select(runs.start, runs.end, runs.closed_incorrect).order_by(runs.start)


def _timestamp(moment: datetime) -> float:
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
