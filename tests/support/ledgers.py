"""Ledgers made up for the pure rules."""

from datetime import datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from custom_components.brain.base.days import WEEKDAY_NAMES, clock_text
from custom_components.brain.base.options import Options
from custom_components.brain.base.span import Span
from custom_components.brain.base.states import OPPOSITE, domain_of
from custom_components.brain.features.routines.evidence import usual_time
from custom_components.brain.features.routines.mining import Miner
from custom_components.brain.features.routines.offering import choose
from custom_components.brain.features.routines.outcome import measure
from custom_components.brain.features.routines.past import Past
from custom_components.brain.features.routines.switched import Switches
from custom_components.brain.history.change import Cause, Change
from custom_components.brain.history.ledger import LedgerView, PressFilter
from custom_components.brain.history.tracks.track import Track
from custom_components.brain.house.entity_info import EntityInfo
from tests.support.household import FIRST_DAY, JITTER

ZONE = ZoneInfo("Europe/Amsterdam")
LAMP = "light.hall_lamp"
_AT_FIRST = {"person": "home", "sensor": ""}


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


def _with_returns(changes, now):
    """Have a program put back what is only ever pressed one way, within the hour."""
    following, returns = {}, []
    states = {(change.entity_id, change.state) for change in changes}
    for change in sorted(changes, reverse=True):
        ts, entity_id, state = change[:3]
        until, after = following.get(entity_id, (now, state))
        is_one_way = (entity_id, OPPOSITE.get(state)) not in states
        if after == state and state in OPPOSITE and (is_one_way or until < now):
            back = min(ts + 3600, (ts + until) / 2)
            returns.append(Change(back, entity_id, OPPOSITE[state], Cause.PROGRAM))
        following[entity_id] = ts, state
    return sorted([*changes, *returns])


def past_of(
    changes,
    now,
    *,
    seen=None,
    zone=ZONE,
    entities=None,
    options=None,
    sensed=(),
    sun=None,
    heard_since=None,
):
    """Return a past that saw everything from day 0 until `now`, unless told otherwise.

    `sensed` are rows of a time, a sensor or a person, and a state.
    """
    spans, changes = seen or [Span(at(0, zone=zone), now)], _with_returns(changes, now)
    rows = {}
    for ts, entity_id, state in sorted(sensed):
        first = (spans[0].start, _AT_FIRST.get(domain_of(entity_id), "off"))
        rows.setdefault(entity_id, [first]).extend([(ts, state)] * (ts < now))
    names = {*rows, *(change.entity_id for change in changes)}
    return Past(
        zone=zone,
        now=now,
        ledger=LedgerView.of(changes, spans, heard_since or {}, options or Options()),
        switches=Switches(changes, PressFilter(options or Options()).is_press),
        entities={name: EntityInfo(name) for name in names} | (entities or {}),
        tracks={name: Track().extended(own, spans) for name, own in rows.items()},
        sun=sun or {},
    )


class Looked(NamedTuple):
    past: Past
    found: list
    missed: list

    @property
    def routines(self):
        return [one.routine for one in self.found]

    @property
    def only(self):
        (routine,) = self.routines
        return routine

    @property
    def figures(self):
        """Return the days kept, the days counted and the usual time, as the card states them."""
        params = usual_time(self.only, measure(self.only, self.past), self.past).params
        return params["hits"], params["eligible"], params.get("time")

    @property
    def why_not(self):
        assert self.found == []
        return self.missed[0].reason


def mined(changes, now, *, automated=None, standing=(), **more):
    """Return what the learner would offer."""
    past = past_of(changes, now, **more)
    found, missed = Miner().mine(past, automated or {}, standing)
    return Looked(past, choose(found, past).found, missed)


def number_of(routine, step=0):
    return routine.steps[step].trigger.numbers[0]


def cue_of(routine, step=0):
    trigger = routine.steps[step].trigger
    return *trigger.entity_ids, trigger.state


def days_of(routine):
    term = routine.steps[0].condition("days")
    return term and [WEEKDAY_NAMES[day] for day in term.numbers]


def time_of(routine):
    return clock_text(number_of(routine))
