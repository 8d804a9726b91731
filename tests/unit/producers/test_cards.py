"""A habit's key and config, what comes with it, and the tracks that its cues are read from."""

from dataclasses import replace

import pytest

from custom_components.brain.measures.whereabouts import gather
from custom_components.brain.model.answer import Answer, Outcome
from custom_components.brain.model.change import Press
from custom_components.brain.model.clock import Days
from custom_components.brain.model.habit import Effect, Habit, Shape
from custom_components.brain.model.ledger import LedgerView
from custom_components.brain.model.message import Message
from custom_components.brain.model.proposal import Key, Producer
from custom_components.brain.model.span import Span
from custom_components.brain.model.track import MAX_ROWS, Track
from custom_components.brain.producers.admission import Settled
from custom_components.brain.producers.routines import cards, configs, together
from custom_components.brain.producers.routines.found import Found, Occasion

DAY = 86_400
# 18:00
CLOCK = Habit("light.a", "on", Days.DAILY, 840, 15, 0)
SUNSET = CLOCK._replace(shape=Shape.SUNSET, offset=-600)
AFTER = CLOCK._replace(shape=Shape.AFTER, cue=Effect("binary_sensor.door", "on"), reach=180)
BOTH = CLOCK._replace(entity_id="light.b", companions=(Effect("light.a", "on", 40),))


@pytest.mark.parametrize("habit", [CLOCK, SUNSET, AFTER, BOTH])
def test_every_shape_is_stored_whole_and_matches_a_key_of_the_first_format(habit):
    assert Habit.decode(habit.encode()) == habit
    assert cards.key(habit).is_same(Key("routine:light.a:on", 850))
    assert not cards.key(habit).is_same(Key("routine:light.a:on", 180))
    assert not cards.key(habit).is_same(Key("routine:light.a:off", 850))


@pytest.mark.parametrize(
    ("declined", "today", "settled"),
    [
        (SUNSET, SUNSET._replace(minute=700), True),
        (SUNSET, CLOCK._replace(minute=700), True),
        (CLOCK, SUNSET._replace(minute=700), True),
        (CLOCK, CLOCK._replace(minute=700), False),
        (SUNSET, CLOCK._replace(minute=1100), False),
        (AFTER, CLOCK._replace(minute=700), True),
    ],
)
def test_an_answer_holds_in_another_shape_after_the_sun_has_moved(declined, today, settled):
    answer = Answer(
        proposal_id="p",
        producer=Producer.ROUTINE,
        key=cards.key(declined),
        title=Message("t"),
        at=0,
        outcome=Outcome.DECLINED,
    )
    answers = Settled([Answer.decode(answer.encode())], lambda ts: {"sunset": 850 - ts}, 140)
    assert (answers.answer_to(cards.key(today)) is not None) is settled


@pytest.mark.parametrize(
    ("changes", "conditions"),
    [
        ({"reach": 720}, []),
        ({"minute": 1230, "reach": 450}, [{"after": "17:00:00", "before": "08:00:00"}]),
        (
            {"days": Days.WEEKENDS},
            [{"after": "15:00:00", "before": "21:00:00", "weekday": ["sat", "sun"]}],
        ),
    ],
)
def test_a_cued_habit_keeps_to_its_hours(changes, conditions):
    written = configs.body(AFTER._replace(**changes), {})["conditions"]
    assert written == [{"condition": "time", **condition} for condition in conditions]


def found(habit, days=10):
    return Found(
        habit=habit,
        occasions=tuple(Occasion(day * DAY, True) for day in range(days)),
        expected_agreement=0.8,
        chance=0,
        evidence=Message("e"),
    )


@pytest.mark.parametrize(
    ("levels", "usual"),
    [
        ([100, 105, 95, 100, 102] * 2, 100),
        ([100] * 8 + [None, 255], 100),
        ([100, None] * 5, None),
        ([30, 100, 170, 250, 100] * 2, None),
        ([None] * 10, None),
    ],
)
def test_a_brightness_is_written_only_when_the_calls_carried_a_steady_one(levels, usual):
    presses = [Press(day * DAY, "on", level) for day, level in enumerate(levels)]
    (one,) = together.enrich([found(CLOCK)], LedgerView(presses={"light.a": presses}), {})
    assert one.habit.brightness == usual


def test_one_go_is_led_by_what_comes_first_and_expects_the_mean():
    follower = found(AFTER._replace(entity_id="light.b", cue=Effect("light.a", "on")))
    follower = replace(follower, occasions=follower.occasions[:8])
    presses = {
        "light.a": [Press(day * DAY, "on") for day in range(10)],
        "light.b": [Press(day * DAY + 20, "on") for day in range(8)],
        "light.c": [Press(day * DAY + 500, "on") for day in range(10)],
    }
    habits = [follower, found(CLOCK._replace(entity_id="light.c")), found(CLOCK)]
    go, alone = together.enrich(habits, LedgerView(presses=presses), {})
    assert go.habit == CLOCK._replace(companions=(Effect("light.b", "on"),))
    assert go.expected_agreement == pytest.approx(0.8 * 0.9)
    assert alone == habits[1]


def test_what_was_not_recorded_is_neither_a_cue_nor_an_empty_house():
    rows = [(-5, "home"), (1000, "not_home"), (5001, "home"), (6000, ""), (7000, "not_home")]
    anna = Track().extended(rows, [Span(0, 2000), Span(5000, 8000)])
    around = gather([], {"person.anna": anna}, ["person.anna"])
    assert around.cues == {("person.anna", "not_home"): [1000]}
    assert around.home == (Span(0, 1000), Span(5001, 6000))
    assert around.away == (Span(1000, 2000), Span(7000, 8000))
    assert gather([], {"person.anna": anna}, ["person.anna", "person.unrecorded"]).away == ()
    assert gather([], {}, []).away == ()


def test_a_chatty_track_answers_only_for_what_it_kept():
    rows = [(ts, ("off", "on")[ts % 2]) for ts in range(2 * MAX_ROWS)]
    kept = Track().extended(rows, [Span(0, DAY)]).within(0, DAY)
    assert (len(kept.times), kept.seen) == (MAX_ROWS, (Span(MAX_ROWS, DAY),))
