"""Which shape a habit is offered in, and what its card says to expect."""

from datetime import date
import random

import pytest

from custom_components.brain.const import MINUTE
from custom_components.brain.measures.calendar import Calendar
from custom_components.brain.model.clock import Days, clock_text
from custom_components.brain.model.entity import EntityInfo
from custom_components.brain.model.habit import Shape
from custom_components.brain.model.ledger import LedgerView
from custom_components.brain.model.options import Options
from custom_components.brain.model.span import Span, subtract
from custom_components.brain.model.surroundings import Surroundings
from custom_components.brain.producers.routines import mine, restate
from tests.support.household import FIRST_DAY, JITTER, weekdays
from tests.support.ledgers import LAMP, ZONE, at, habit, press

DOOR = "binary_sensor.door"


def sunset(day, drift=-2):
    return at(day, "19:30", day * drift * MINUTE)


def sky(drift=-2):
    return {Shape.SUNSET: {date.toordinal(FIRST_DAY) + d: sunset(d, drift) for d in range(-1, 62)}}


def presence(days_away, since=0):
    away = tuple(Span(at(day, "09:00"), at(day, "23:30")) for day in days_away if day >= since)
    return {"home": subtract([Span(at(since), at(61))], away), "away": away}


def jitter(day):
    return JITTER[day % len(JITTER)]


def ledger_of(changes, days):
    return LedgerView.of(sorted(changes), [Span(at(0), at(days, "03:00"))], {}, Options())


def look(changes, days, doors=(), **around):
    ledger, cues = ledger_of(changes, days), {(DOOR, "on"): sorted(doors)}
    for change in sorted(changes):
        cues.setdefault((change.entity_id, change.state), []).append(change.ts)
    entities = {entity_id: EntityInfo(entity_id) for entity_id, _ in cues}
    surroundings = Surroundings(cues=cues, cues_seen=ledger.seen, **around)
    return mine(ledger, entities, {}, ZONE, at(days, "03:00"), surroundings)


def only(result):
    (candidate,) = result.candidates
    return candidate


def at_dusk(days, drift=-2):
    return [press(sunset(day, drift) - 20 * MINUTE + jitter(day)) for day in days]


def test_a_habit_that_moves_with_the_sun_is_offered_against_it():
    card = only(look(at_dusk(range(40)), 40, sun=sky()))
    assert card.habit.shape is Shape.SUNSET
    assert (card.habit.offset, card.habit.days) == (-20 * MINUTE, Days.DAILY)
    assert (card.evidence.key, card.evidence.params["hits"]) == ("routine_evidence_sun", 40)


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
    assert only(look(changes, days, sun=sky(drift))).habit.shape is Shape.CLOCK


def test_a_program_that_follows_the_sun_to_the_second_is_a_timer():
    result = look([press(sunset(day, -0.7) + day % 3) for day in range(30)], 30, sun=sky(-0.7))
    assert result.candidates == ()
    assert result.near_misses[0].reason.key == "miss_timer"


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
    assert only(look(changes, 40, **presence(away))).habit.at_home is at_home


def test_days_with_no_record_of_presence_count_neither_way():
    away = range(0, 40, 2)
    card = only(look(habit(range(1, 40, 2)), 40, **presence(away, since=10)))
    assert card.habit.at_home
    assert card.evidence.params["hits"] == card.evidence.params["eligible"] <= 15


def test_a_habit_can_follow_the_sun_and_need_someone_home():
    card = only(look(at_dusk(range(1, 50, 2)), 50, sun=sky(), **presence(range(0, 50, 2))))
    assert (card.habit.shape, card.habit.at_home) == (Shape.SUNSET, True)


def test_a_card_is_measured_again_in_its_own_shape_or_not_at_all():
    card = only(look(at_dusk(range(30)), 30, sun=sky()))
    later = ledger_of(at_dusk(range(33)), 35)
    again = card.evidence, card.habit, later.presses[LAMP]
    calendar = Calendar(later.seen, ZONE, at(35, "03:00"))
    params = restate(*again, calendar, Surroundings(sun=sky())).params
    assert (params["hits"], params["eligible"]) == (33, 35)
    assert restate(*again, calendar, Surroundings()) == card.evidence


def test_a_door_that_times_the_press_better_than_the_clock_wins():
    rng = random.Random(1)
    doors = [at(day, "18:00", rng.gauss(0, 20 * MINUTE)) for day in range(40)]
    card = only(look([press(ts + rng.uniform(10, 60)) for ts in doors], 40, doors))
    assert (card.habit.shape, card.habit.cue.entity_id) == (Shape.AFTER, DOOR)


def test_on_and_off_at_two_clock_times_are_not_an_interval():
    rng = random.Random(1)
    changes = [
        press(at(day, clock, rng.gauss(0, 3 * MINUTE)), state=state)
        for day in range(40)
        for clock, state in (("18:40", "on"), ("22:30", "off"))
    ]
    assert [card.habit.shape for card in look(changes, 40).candidates] == [Shape.CLOCK] * 2


def test_recent_misses_lower_the_odds_more_than_old_ones():
    old, new = (
        only(look(habit(day for day in range(56) if day not in missed), 56))
        for missed in (range(1, 16, 2), range(40, 55, 2))
    )
    assert old.evidence.params["hits"] == new.evidence.params["hits"]
    assert new.expected_agreement < 48 / 56 < old.expected_agreement < 1


def test_a_press_that_is_soon_reversed_is_graded_as_a_trial_would():
    ons = habit(range(28), scale=2)
    steady = only(look(ons, 28))
    brief = look(ons + [press(on.ts + 60, state="off") for on in ons], 28).candidates
    assert steady.expected_agreement > 0.9
    assert brief
    assert all(card.expected_agreement < 0.65 for card in brief)


def test_the_same_record_is_enough_on_a_quiet_lamp_and_not_on_a_busy_one():
    rng = random.Random(1)
    kept = habit((day for day in weekdays(0, 55) if day % 3), "07:15")
    strays = [press(at(day, "12:00", rng.uniform(0, 40_000))) for day in range(56) for _ in "1234"]
    assert only(look(kept, 56))
    busy = look(kept + strays, 56)
    assert busy.candidates == ()
    assert busy.near_misses[0].reason.key == "miss_odds"


def test_the_best_odds_come_first():
    patchy = habit((day for day in range(56) if day % 4), "07:15", "light.a")
    fresh = habit(weekdays(42, 55), "21:00", "light.b")
    cards = look(patchy + fresh, 56).candidates
    assert [clock_text(card.habit.minute)[:2] for card in cards] == ["21", "07"]


def test_a_loose_habit_is_offered_only_if_it_is_hardly_ever_skipped():
    assert only(look(habit(range(56), scale=8), 56)).expected_agreement < 0.6
    patchy = look(habit((day for day in range(56) if day % 4), scale=8), 56)
    assert patchy.candidates == ()
    assert patchy.near_misses[0].reason.key == "miss_odds"
