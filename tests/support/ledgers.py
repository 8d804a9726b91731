"""Ledgers made up for the pure rules."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from custom_components.brain.model.change import Cause, Change
from custom_components.brain.model.entity import EntityInfo
from custom_components.brain.model.ledger import LedgerView
from custom_components.brain.model.options import Options
from custom_components.brain.model.span import Span
from custom_components.brain.producers.routines import mine
from tests.support.household import FIRST_DAY, JITTER

ZONE = ZoneInfo("Europe/Amsterdam")
LAMP = "light.hall_lamp"


def at(day, clock="00:00", seconds=0, *, zone=ZONE, first=FIRST_DAY):
    """Return a wall-clock time of a day, counted from a Monday."""
    hours, minutes = map(int, clock.split(":"))
    local: datetime = first + timedelta(days=day, hours=hours, minutes=minutes, seconds=seconds)
    return local.replace(tzinfo=zone).timestamp()


def press(ts, entity_id=LAMP, state="on"):
    return Change(ts, entity_id, state, Cause.PERSON, "owner")


def habit(days, clock="18:40", entity_id=LAMP, state="on", *, scale=1, **where):
    """Return a press on each day, within four minutes times `scale` of a time."""
    return [
        press(at(day, clock, JITTER[day % len(JITTER)] * scale, **where), entity_id, state)
        for day in days
    ]


def mined(changes, now, *, seen=None, zone=ZONE, entities=None, automated=None, options=None):
    """Mine a ledger that saw everything from day 0 until `now`, unless told otherwise."""
    spans = seen or [Span(at(0, zone=zone), now)]
    ledger = LedgerView.of(sorted(changes), spans, {}, options or Options())
    known = {c.entity_id: EntityInfo(c.entity_id) for c in changes} | (entities or {})
    return mine(ledger, known, automated or {}, zone, now)
