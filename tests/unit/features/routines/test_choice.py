"""Which shape a habit is offered in, and what its card says to expect."""

from datetime import date
import random

import pytest

from custom_components.brain.const import MINUTE
from custom_components.brain.features.routines.past import SUNRISE, SUNSET
from custom_components.brain.features.routines.views import shape_of
from tests.support.household import FIRST_DAY, JITTER, weekdays
from tests.support.ledgers import at, cue_of, days_of, habit, mined, number_of, press, time_of

DOOR, PERSON = "binary_sensor.door", "person.resident"


def sunset(day, drift=-2):
    return at(day, "19:30", day * drift * MINUTE)


def sky(drift=-2):
    return {SUNSET: {date.toordinal(FIRST_DAY) + d: sunset(d, drift) for d in range(-1, 62)}}


def presence(days_away):
    return [
        (at(day, clock), PERSON, state)
        for day in days_away
        for clock, state in (("09:00", "not_home"), ("23:30", "home"))
    ]


def jitter(day):
    return JITTER[day % len(JITTER)]


def look(changes, days, **more):
    return mined(changes, at(days, "03:00"), **more)


def needs_someone_home(routine):
    return routine.steps[0].condition("someone_home") is not None


def at_dusk(days, drift=-2):
    return [press(sunset(day, drift) - 20 * MINUTE + jitter(day)) for day in days]


def test_a_habit_that_moves_with_the_sun_is_offered_against_it():
    result = look(at_dusk(range(40)), 40, sun=sky())
    assert (shape_of(result.only), number_of(result.only)) == ("sunset", -24 * MINUTE)
    assert (days_of(result.only), result.figures[:2]) == (None, (40, 40))


@pytest.mark.parametrize(
    ("changes", "days", "drift"),
    [
        pytest.param(habit(range(40), "19:00"), 40, -2, id="the sun passes a fixed time"),
        pytest.param(at_dusk(range(40), 0.05), 40, 0.05, id="solstice"),
        pytest.param(at_dusk(weekdays(0, 9), -0.7), 10, -0.7, id="too few days to tell"),
        pytest.param(
            habit(range(20), "19:10") + habit(range(20, 40), "18:30"), 40, -2, id="moved once"
        ),
    ],
)
def test_the_clock_stands_unless_the_sun_predicts_better(changes, days, drift):
    assert shape_of(look(changes, days, sun=sky(drift)).routines[0]) == "clock"


def test_a_program_that_follows_the_sun_to_the_second_is_a_timer():
    result = look([press(sunset(day, -0.7) + day % 3) for day in range(30)], 30, sun=sky(-0.7))
    assert result.why_not.key == "miss_timer"


@pytest.mark.parametrize(
    ("away", "skipped", "at_home"),
    [
        pytest.param(range(0, 40, 2), range(0, 40, 2), True, id="out every other evening"),
        pytest.param(range(0, 40, 4), (), False, id="done from afar too"),
        pytest.param((3, 17), (3, 17), False, id="too seldom out to tell"),
        pytest.param(range(0, 40, 5), range(1, 40, 5), False, id="skipped at home"),
    ],
)
def test_someone_must_be_home_only_where_that_predicts_better(away, skipped, at_home):
    changes = habit(day for day in range(40) if day not in skipped)
    assert needs_someone_home(look(changes, 40, sensed=presence(away)).only) is at_home


def test_days_with_no_record_of_presence_count_neither_way():
    sensed = [(at(0, "00:01"), PERSON, ""), *presence(range(10, 40, 2))]
    result = look(habit(range(1, 40, 2)), 40, sensed=sensed)
    assert needs_someone_home(result.only)
    assert result.figures[:2] == (11, 11)


def test_a_habit_can_follow_the_sun_and_need_someone_home():
    routine = look(at_dusk(range(1, 50, 2)), 50, sun=sky(), sensed=presence(range(0, 50, 2))).only
    assert (shape_of(routine), needs_someone_home(routine)) == ("sunset", True)


def test_a_door_that_times_the_press_better_than_the_clock_wins():
    rng = random.Random(1)
    doors = [at(day, "18:00", rng.gauss(0, 20 * MINUTE)) for day in range(40)]
    sensed = [(ts + held, DOOR, state) for ts in doors for held, state in ((0, "on"), (8, "off"))]
    routine = look([press(ts + rng.uniform(10, 60)) for ts in doors], 40, sensed=sensed).only
    assert cue_of(routine) == (DOOR, "on")


def test_on_and_off_at_two_clock_times_are_not_an_interval():
    rng = random.Random(1)
    changes = [
        press(at(day, clock, rng.gauss(0, 3 * MINUTE)), state=state)
        for day in range(40)
        for clock, state in (("18:40", "on"), ("22:30", "off"))
    ]
    assert list(map(shape_of, look(changes, 40).routines)) == ["clock"] * 2


def test_recent_mistakes_lower_the_odds_more_than_old_ones():
    old, new = (
        look(habit(day for day in range(56) if day not in missed), 56).found[0]
        for missed in (range(1, 16, 2), range(42, 55, 2))
    )
    assert new.odds < 48 / 56 < old.odds < 1


def test_the_same_record_is_enough_on_a_quiet_lamp_and_not_on_a_busy_one():
    rng = random.Random(1)
    kept = habit((day for day in weekdays(0, 55) if day % 3), "07:15")
    strays = [press(at(day, "12:00", rng.uniform(0, 40_000))) for day in range(56) for _ in "1234"]
    assert look(kept, 56).only
    assert look(kept + strays, 56).why_not.key == "miss_unwanted"


def test_what_saves_most_presses_a_day_comes_first():
    patchy = habit((day for day in range(56) if day % 4), "07:15", "light.a")
    steady = habit(range(56), "21:00", "light.b")
    assert [time_of(one)[:2] for one in look(patchy + steady, 56).routines] == ["20", "07"]


def test_a_step_that_stopped_holding_on_the_later_days_is_not_offered():
    rng = random.Random(1)
    doors = [at(day, "08:00", rng.uniform(0, 12 * 3600)) for day in range(60)]
    sensed = [(ts + held, DOOR, state) for ts in doors for held, state in ((0, "on"), (8, "off"))]

    def offered(skipped):
        lags = (3600 if day in skipped else rng.uniform(10, 60) for day in range(60))
        changes = [press(ts + lag) for ts, lag in zip(doors, lags, strict=True)]
        return look(changes, 60, sensed=sensed).routines

    assert offered(range(0, 36, 3))
    assert offered([day for day in range(42, 60) if day % 3]) == []


def test_presses_that_a_standing_routine_saves_get_no_second_one():
    changes = habit(range(40)) + habit(range(40), "07:10")
    evening, morning = sorted(look(changes, 40).routines, key=time_of, reverse=True)
    assert look(changes, 40, standing=[evening]).routines == [morning]


def test_a_sunrise_before_the_day_turns_keeps_its_own_weekdays():
    rises = [at(day, "05:20", -day * 165) for day in range(43)]
    sun = {SUNRISE: {date.toordinal(FIRST_DAY) + day: ts for day, ts in enumerate(rises)}}
    changes = [press(rises[day] + jitter(day)) for day in weekdays(0, 40)]
    assert days_of(look(changes, 41, sun=sun).only) == ["mon", "tue", "wed", "thu", "fri"]
