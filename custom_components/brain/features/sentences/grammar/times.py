"""Triggers for a time of day. A day may be named only if that is when the time next comes round."""

from datetime import datetime, time, timedelta
from typing import Any, Final

from ....base.message import Message
from ....house.inventory import ENTITIES
from ....house.snapshot import Snapshot
from .names import Found

# The hours of each part of a day, by the last word for it.
_HOURS: Final = {
    "morning": range(12),
    "afternoon": range(12, 19),
    "evening": range(16, 24),
    "tonight": range(16, 24),
}
_NEXT: Final = {"sunset": "next_setting", "sunrise": "next_rising"}


def at_time(times: tuple[time, ...], day: str | None, snapshot: Snapshot) -> Found[dict[str, Any]]:
    """Return the trigger for the one of some times that was meant."""
    now = datetime.fromtimestamp(snapshot.now, snapshot.zone)
    if times == (time(0),) and day == "tomorrow":
        # It may be the start of tomorrow, or its end.
        return None
    if (times == (time(0),) and day == "today") or (times[0] == time(0) and day == "tonight"):
        times, day = times[:1], None
    hours = _HOURS.get((day or "").rpartition(" ")[2], range(24))
    meant = [at for at in times if at.hour in hours]
    if len(meant) > 1:
        early, late = (f"{at:%H:%M}" for at in meant)
        return Message.of("grammar_which_time", early=early, late=late)
    if not meant:
        return None
    days_ahead = 0 if meant[0] > now.time() else 1
    if day and days_ahead > _days_ahead(day):
        return Message.of("grammar_time_passed", time=f"{meant[0]:%H:%M}")
    if day and days_ahead < _days_ahead(day):
        return None
    return {"trigger": "time", "at": meant[0].isoformat()}


def at_sun(event: str, day: str | None, snapshot: Snapshot) -> dict[str, Any] | None:
    """Return the trigger for the next sunset or sunrise."""
    if day:
        sun = snapshot[ENTITIES].get("sun.sun")
        try:
            coming = datetime.fromisoformat(str(sun and sun.attributes.get(_NEXT[event])))
        except ValueError:
            return None
        today = datetime.fromtimestamp(snapshot.now, snapshot.zone).date()
        if coming.astimezone(snapshot.zone).date() != today + timedelta(days=_days_ahead(day)):
            return None
    return {"trigger": "sun", "event": event}


def _days_ahead(day: str) -> int:
    return 1 if day.startswith("tomorrow") else 0
