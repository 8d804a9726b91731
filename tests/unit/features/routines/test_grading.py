"""What comes of a firing, for each row of the measure."""

import random

import pytest

from custom_components.brain.base.span import Span
from custom_components.brain.features.routines.grading import Result, Score
from custom_components.brain.features.routines.subject import Subject
from custom_components.brain.features.routines.table import Table
from custom_components.brain.history.change import Cause
from custom_components.brain.house.entity_info import EntityInfo
from tests.support.ledgers import LAMP, at, past_of, press

MOTION = "binary_sensor.motion"
ROOM = {
    LAMP: EntityInfo("Lamp", area_id="hall"),
    MOTION: EntityInfo("Motion", "motion", area_id="hall"),
}


def minute(number):
    return at(0, "12:00", number * 60)


def past_with(switched, stirs=None, *, now=600, cause=Cause.PERSON, seen=None):
    """Switch the lamp on and off at some minutes. Each stir lasts half a minute."""
    changes = [
        press(minute(m), state=("on", "off")[i % 2])._replace(cause=cause)
        for i, m in enumerate(switched)
    ]
    sensed = [(minute(m + d), MOTION, s) for m in stirs or () for d, s in ((0, "on"), (0.5, "off"))]
    return past_of(changes, minute(now), entities=ROOM, sensed=sensed, seen=seen)


def score(past, *firings):
    grader = Subject(past, LAMP, "on", past.switches.of(LAMP)).grader
    return Score.of(grader.together((minute(m), state) for m, state in firings))[:2]


@pytest.mark.parametrize(
    ("firing", "expected"),
    [
        ((85.1, "on"), (1, 0)),
        ((84.9, "on"), (0, 1)),
        ((100.4, "on"), (1, 0)),
        ((100.6, "on"), (0, 0)),
        ((185.1, "off"), (1, 0)),
        ((184.9, "off"), (0, 1)),
        ((219.9, "off"), (1, 0)),
        ((220.1, "off"), (0, 0)),
    ],
)
def test_a_press_is_saved_from_a_quarter_hour_before_until_patience_ends(firing, expected):
    assert score(past_with([100, 200]), firing) == expected


def test_the_next_press_ends_the_wait():
    assert score(past_with([100, 200, 205, 400]), (210, "off")) == (0, 1)


def test_a_press_is_saved_once_and_a_nuisance_counts_once_in_a_quarter_hour():
    past = past_with([100, 200])
    assert score(past, (90, "on"), (95, "on"), (100.2, "on")) == (1, 0)
    assert score(past, (10, "on"), (20, "on"), (26, "on")) == (0, 2)


def test_what_no_hand_did_is_not_saved():
    assert score(past_with([100, 200], cause=Cause.AUTOMATION), (95, "on")) == (0, 0)


@pytest.mark.parametrize(
    ("stirs", "relit", "expected"),
    [
        ([100, 125], (), (0, 1)),
        ([100, 210], (), (1, 0)),
        ([100, 150], (), (0, 1)),
        ([100, 150], [(150.2, "on")], (0, 0)),
        ([100, 150], [(151, "on")], (0, 1)),
    ],
    ids=["stirs soon", "still until the press", "found dark", "lit again", "lit too late"],
)
def test_an_early_off_is_judged_by_the_room(stirs, relit, expected):
    assert score(past_with([100, 200], stirs), (120, "off"), *relit) == expected


def test_an_off_that_is_undone_before_the_press_saved_nothing():
    assert score(past_with([100, 200], [100, 195]), (190, "off"), (195, "on")) == (0, 0)


def test_a_firing_is_pending_while_a_press_could_answer_and_idle_where_none_could_be_seen():
    def result(past):
        return Subject(past, LAMP, "on", past.switches.of(LAMP)).grader.alone(minute(300), "on")[0]

    assert result(past_with([100, 200], now=310)) is Result.PENDING
    assert result(past_with([100, 200], now=320)) is Result.UNWANTED
    gap = [Span(at(0), minute(305)), Span(minute(400), minute(600))]
    assert result(past_with([100, 200], seen=gap)) is Result.IDLE


@pytest.mark.parametrize("seed", range(20))
def test_the_table_counts_what_the_grader_does(seed):
    rng = random.Random(seed)
    past = past_with(sorted(rng.uniform(0, 3000) for _ in range(40)), now=4000)
    subject = Subject(past, LAMP, "on", past.switches.of(LAMP))
    firings = sorted(rng.uniform(0, 3000) for _ in range(200))
    table = Table(subject, [minute(m) for m in firings])
    saved, unwanted = score(past, *((m, "on") for m in firings))
    assert table.score(table.every).saved == saved
    assert table.score(table.every).unwanted == pytest.approx(unwanted, abs=2)


def test_a_lamp_that_is_relit_after_going_off_in_an_empty_room_saved_nothing_and_cost_one():
    past = past_with([100, 400], stirs=[100, 150, 399])
    assert score(past, (110, "off"), (120, "on")) == (0, 1)
