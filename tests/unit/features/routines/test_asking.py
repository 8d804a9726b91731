"""Which unattributed changes are worth a question."""

import csv
from datetime import date, datetime
from random import Random

from astral import Observer, sun
import pytest

from custom_components.brain.base.span import Span
from custom_components.brain.const import DAY
from custom_components.brain.features.routines.mining import Miner
from custom_components.brain.features.routines.past import SUNRISE, SUNSET
from custom_components.brain.features.routines.wall_switches import is_worth_asking, suppose
from custom_components.brain.history.change import Cause, Change
from tests.support.household import FIRST_DAY
from tests.support.ledgers import LAMP, ZONE, at, habit, past_of
from tests.support.shared_data import shared_files

NOORDWIJK = Observer(52.24, 4.44)
TIMERS = ("wifi", "boiler", "timecapsule")
DAYS = range(21)
DOOR = "binary_sensor.door"


def wall(ts, entity_id=LAMP, state="on"):
    return Change(ts, entity_id, state, Cause.UNATTRIBUTED)


def by_wall(changes):
    return [wall(*change[:3]) for change in changes]


def sun_at(event, day):
    return event(NOORDWIJK, date.fromordinal(day), tzinfo=ZONE).timestamp()


def has_no_cause(change):
    return change.cause is Cause.UNATTRIBUTED


def asked(changes, *, start=None, now=None, sensed=(), automated=None):
    span = Span(start or at(0), now or at(len(DAYS), "03:00"))
    first, last = (datetime.fromtimestamp(ts, ZONE).toordinal() for ts in span)
    events = {SUNRISE: sun.sunrise, SUNSET: sun.sunset}
    sky = {k: {d: sun_at(e, d) for d in range(first - 1, last + 2)} for k, e in events.items()}
    past = past_of(changes, span.end, seen=[span], sensed=sensed, sun=sky)
    pressed = suppose(past, has_no_cause, past.entities)
    return {
        (entity_id, step.effects[0].state)
        for target, found in Miner().mine(past, automated or {}, (), pressed).found
        if is_worth_asking(found, past, has_no_cause)
        for step in found.routine.steps
        for entity_id in (target.entity_id, *target.twins)
    }


def test_a_habit_at_the_wall_is_asked_about_and_one_in_the_app_is_not():
    assert asked(by_wall(habit(DAYS))) == {(LAMP, "on")}
    assert asked(habit(DAYS)) == set()


def test_what_an_automation_does_is_not_asked_about():
    assert asked(by_wall(habit(DAYS)), automated={(LAMP, "on"): ["Evening"]}) == set()


@pytest.mark.parametrize(
    "moment",
    [
        pytest.param(lambda day, _: at(day, "18:40"), id="a timer"),
        pytest.param(lambda day, dice: at(day, "18:40", dice.uniform(0, 60)), id="a polled timer"),
        pytest.param(lambda day, _: at(day, "18:40", day * 20), id="a timer that drifts"),
        pytest.param(lambda day, _: at(day, "18:40", day // 7 * 300), id="a timer that is reset"),
        pytest.param(
            lambda day, _: sun_at(sun.sunset, FIRST_DAY.toordinal() + day) - 900, id="sunset"
        ),
        pytest.param(lambda day, _: sun_at(sun.dusk, FIRST_DAY.toordinal() + day), id="dusk"),
    ],
)
def test_a_schedule_is_not_asked_about(moment):
    dice = Random(1)
    assert asked([wall(moment(day, dice)) for day in DAYS]) == set()


def test_a_sun_schedule_is_not_asked_about_while_the_days_shorten_fast():
    times = [sun_at(sun.sunset, FIRST_DAY.toordinal() + 100 + day) for day in DAYS]
    span = {"start": at(100), "now": at(121, "03:00")}
    dice = Random(2)
    assert asked([wall(ts + dice.uniform(0, 20)) for ts in times], **span) == set()
    assert asked([wall(ts + dice.gauss(0, 200)) for ts in times], **span) == {(LAMP, "on")}


@pytest.mark.parametrize(
    ("lags", "is_asked"), [((-1, 1), False), ((120, 122), False), ((5, 60), True)]
)
def test_a_fixed_lag_after_a_sensor_is_a_hubs(lags, is_asked):
    changes, dice = by_wall(habit(DAYS)), Random(3)
    door = [change.ts - dice.uniform(*lags) for change in changes]
    sensed = [
        (ts + open_for, DOOR, state)
        for ts in door
        for open_for, state in ((0, "on"), (dice.uniform(200, 900), "off"))
    ]
    assert bool(asked(changes, sensed=sensed)) is is_asked


def test_an_auto_off_is_not_a_person_and_does_not_hide_who_switched_on():
    on = by_wall(habit(DAYS))
    assert asked(on + [wall(c.ts + 1800, state="off") for c in on]) == {(LAMP, "on")}


def test_two_lamps_on_one_plate_do_not_explain_each_other():
    one = by_wall(habit(DAYS))
    both = one + [wall(c.ts + 0.2, "light.other") for c in one]
    assert asked(both) == {(LAMP, "on"), ("light.other", "on")}


def test_changes_at_any_hour_are_not_asked_about():
    dice = Random(4)
    assert (
        asked([wall(at(day, "07:00", dice.uniform(0, 16 * 3600))) for day in [*DAYS] * 5]) == set()
    )


@pytest.mark.slow
@pytest.mark.parametrize("path", shared_files("presses", "noordwijk*"))
def test_the_noordwijk_timers_are_never_asked_about(path):
    with path.open() as file:
        rows = sorted(
            wall(datetime.fromisoformat(time).replace(tzinfo=ZONE).timestamp(), entity_id, state)
            for time, entity_id, state in list(csv.reader(file))[1:]
        )
    changes, states = [], {}
    for row in rows:
        if states.get(row.entity_id) != row.state:
            changes.append(row)
        states[row.entity_id] = row.state
    start, names = rows[0].ts, set()
    for day in range(14, int((rows[-1].ts - start) / DAY), 14):
        now = start + day * DAY
        since = max(start, now - 60 * DAY)
        kept = [change for change in changes if since <= change.ts < now]
        names |= {entity_id for entity_id, _ in asked(kept, start=since, now=now)}
    print(sorted(names))
    assert names
    assert [name for name in names if any(timer in name for timer in TIMERS)] == []
