"""A routine's key and config, and what comes with it."""

from dataclasses import replace
import random

import pytest

from custom_components.brain.base import codec
from custom_components.brain.base.message import Message
from custom_components.brain.base.span import Span
from custom_components.brain.features.routines import cards, configs
from custom_components.brain.features.routines.firings import firings
from custom_components.brain.features.routines.grading import Score
from custom_components.brain.features.routines.kind import ROUTINE
from custom_components.brain.features.routines.learner import Found
from custom_components.brain.features.routines.outcome import measure
from custom_components.brain.features.routines.past import SUNSET as AT_SUNSET
from custom_components.brain.features.routines.picture import DayKind, draw
from custom_components.brain.features.routines.routine import Effect, Routine, Step, Term
from custom_components.brain.features.routines.titles import title
from custom_components.brain.features.routines.together import in_one_go
from custom_components.brain.proposals.admission import Settled
from custom_components.brain.proposals.answer import Answer, Outcome
from custom_components.brain.proposals.key import Key
from tests.support.household import FIRST_DAY, weekdays
from tests.support.ledgers import LAMP, at, habit, mined, past_of, press

ON = Effect("light.a", "on")


def routine(trigger, *conditions, effects=(ON,)):
    return Routine((Step(trigger, conditions, effects),), 0)


def clock(minute):
    return routine(Term("clock", numbers=(minute,)))


def key(own, sunset="18:10"):
    sun = {AT_SUNSET: {FIRST_DAY.toordinal(): at(0, sunset)}}
    return cards.key(own, past_of([], at(0, "23:00"), sun=sun))


def answered(own, outcome):
    answer = Answer(
        proposal_id="p",
        kind=ROUTINE,
        payload=None,
        key=own,
        title=Message("t"),
        at=0,
        outcome=outcome,
    )
    return Settled([answer], lambda ts: {"sunset": 850 - ts}, 140)


# 18:00
CLOCK = clock(840)
SUNSET = routine(Term("sun", state=AT_SUNSET, numbers=(-600,)))
DOOR = Term("binary_sensor", ("binary_sensor.door",), "on")
AFTER = routine(DOOR, Term("hours", numbers=(660, 1020)))
BOTH = routine(
    CLOCK.steps[0].trigger, effects=(Effect("light.b", "on"), ON._replace(brightness=40))
)


@pytest.mark.parametrize("own", [CLOCK, SUNSET, AFTER, BOTH])
def test_every_shape_is_stored_whole_and_matches_a_key_of_the_first_format(own):
    assert codec.decode(Routine, codec.encode(own)) == own
    assert key(own).is_same(Key("routine:light.a:on", 850))
    assert not key(own).is_same(Key("routine:light.a:on", 180))
    assert not key(own).is_same(Key("routine:light.a:off", 850))


@pytest.mark.parametrize(
    ("declined", "today", "settled"),
    [
        (SUNSET, SUNSET, True),
        (SUNSET, clock(700), True),
        (CLOCK, SUNSET, True),
        (CLOCK, clock(700), False),
        (SUNSET, clock(1100), False),
        (AFTER, clock(700), True),
        (CLOCK, AFTER, True),
    ],
)
def test_a_decline_holds_in_another_shape_after_the_sun_has_moved(declined, today, settled):
    answers = answered(key(declined), Outcome.DECLINED)
    assert (answers.answer_to(key(today, "15:50")) is not None) is settled


@pytest.mark.parametrize(
    ("today", "settled"), [(AFTER, True), (routine(DOOR), False), (CLOCK, False)]
)
def test_an_accepted_cue_leaves_room_for_other_routines(today, settled):
    answers = answered(key(AFTER), Outcome.ACCEPTED)
    assert (answers.answer_to(key(today)) is not None) is settled


def test_hours_may_pass_the_turn_of_the_day():
    written = configs.body(routine(DOOR, Term("hours", numbers=(780, 1680))))["conditions"]
    assert written == [{"condition": "time", "after": "17:00:00", "before": "08:00:00"}]


def test_a_cue_does_not_undo_what_someone_has_dimmed_since():
    effects = (ON._replace(brightness=40), Effect("light.b", "on", 200), Effect("switch.c", "on"))
    *dimmed, plain = configs.body(routine(DOOR, effects=effects))["actions"]
    guards = [(c["entity_id"], c["state"]) for own in dimmed for c in own["if"]]
    assert (guards, plain["action"]) == ([("light.a", "off"), ("light.b", "off")], "switch.turn_on")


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
    days = [day for day in range(12) if day % 7 < 5]
    changes = [c._replace(brightness=level) for c, level in zip(habit(days), levels, strict=True)]
    assert mined(changes, at(12)).only.steps[0].effects == (Effect(LAMP, "on", usual),)


def test_one_go_is_led_by_what_comes_first():
    rng, first = random.Random(1), habit(range(28))
    second = [press(one.ts + rng.uniform(5, 40), "light.second") for one in first[2:]]
    later = habit(range(28), "18:52", "light.later")
    ends = [press(c.ts + rng.uniform(3600, 20_000), c.entity_id, "off") for c in first + second]
    result = mined(first + second + later + ends, at(28))
    assert sorted(one.entity_ids for one in result.routines) == [
        (LAMP, "light.second"),
        ("light.later",),
    ]
    (go,) = (one for one in result.found if len(one.routine.entity_ids) == 2)
    assert (go.routine.twins, go.score[:2]) == ((), (54, 2))


def test_lamps_that_move_as_one_are_one_target_and_one_press():
    rng, ons = random.Random(1), habit(range(28))
    changes = ons + [press(on.ts + rng.uniform(3600, 20_000), state="off") for on in ons]
    twin = [c._replace(ts=c.ts + rng.uniform(0, 6), entity_id="light.twin") for c in changes]
    (found,) = mined(changes + twin, at(28)).found
    assert (found.routine.entity_ids, found.routine.graded) == ((LAMP, "light.twin"), (LAMP,))
    assert found.score[:2] == (28, 0)
    taken = replace(
        found.routine,
        steps=(replace(found.routine.steps[0], effects=(Effect("light.twin", "on"),)),),
    )
    assert mined(changes + twin, at(28), standing=[taken]).found == []


def test_a_wait_after_a_cue_is_dropped_when_the_state_is_left():
    """Only an earlier release found such routines, and its cards and rules still stand."""
    waits = routine(replace(DOOR, numbers=(90,)))
    sensed = [
        (at(0, clock, seconds), "binary_sensor.door", state)
        for clock, held in (("10:00", 89), ("11:00", 91))
        for seconds, state in ((0, "on"), (held, "off"))
    ]
    past = past_of([], at(1), sensed=sensed)
    assert firings(waits.steps[0], past, Span(0, past.now)) == [at(0, "11:00", 90)]
    moment = title(waits, past.entities).params["moment"]
    assert (moment.key, moment.params["span"]) == (
        "card_after_cue",
        Message.of("card_seconds", count=90),
    )


def test_a_title_names_days_that_are_no_half_of_the_week():
    words = title(routine(CLOCK.steps[0].trigger, Term("days", numbers=(0, 4))), {})
    days = Message.of(
        "card_and", others=(Message("revision_mondays"),), last=Message("revision_fridays")
    )
    assert words.params["moment"].params["days"] == Message.of("revision_on_days", days=days)


def test_days_with_no_sunset_count_neither_way():
    past = past_of(habit(range(3), entity_id=ON.entity_id), at(2, "23:00"))
    picture = draw(SUNSET, measure(SUNSET, past), past)
    assert (picture.minute, cards.key(SUNSET, past).minute) == (None, None)
    assert {(day.kind, day.presses) for day in picture.days} == {(DayKind.OFF_DAY, ())}


def found_on(presses, trigger, *conditions):
    _, entity_id, state, *_ = presses[0]
    own = routine(trigger, *conditions, effects=(Effect(entity_id, state),))
    saved = {state: [one.ts for one in presses]}
    own = replace(own, first_day=FIRST_DAY.toordinal())
    return Found(routine=own, score=Score(len(presses)), odds=0.9, saved=saved, days=28)


@pytest.mark.parametrize(("days", "count"), [(weekdays(0, 27), 1), (range(28), 2)])
def test_a_thing_joins_no_card_that_would_save_far_fewer_of_its_presses(days, count):
    first, second = habit(weekdays(0, 27)), habit(days, entity_id="light.second")
    time = Term("clock", numbers=(14 * 60 + 36,))
    found = [found_on(first, time, Term("days", numbers=(0, 1, 2, 3, 4))), found_on(second, time)]
    assert len(in_one_go(found, past_of(first + second, at(28)))) == count


@pytest.mark.parametrize(("sensor", "count"), [("binary_sensor.a", 1), ("binary_sensor.b", 2)])
def test_a_still_room_switches_off_no_other_rooms_lamp(sensor, count):
    first, second = (habit(range(28), entity_id=e, state="off") for e in (LAMP, "light.second"))
    sensed = [
        (one.ts + seconds, name, state)
        for one in first
        for name in ("binary_sensor.a", "binary_sensor.b")
        for seconds, state in ((-60, "on"), (-10, "off"))
    ]
    found = [
        found_on(presses, Term("still_room", (name,), "off", (300,)))
        for presses, name in ((first, "binary_sensor.a"), (second, sensor))
    ]
    assert len(in_one_go(found, past_of(first + second, at(28), sensed=sensed))) == count
