"""Overrides, their band, and each reason for offering no condition."""

import pytest

from custom_components.brain.base.days import Days
from custom_components.brain.base.options import Options
from custom_components.brain.features.conditions.cards import condition_for, refusal, tally
from custom_components.brain.features.conditions.hours import is_stopped_during
from custom_components.brain.history.change import Cause, Change, Move
from custom_components.brain.history.ledger import PressFilter
from custom_components.brain.history.overrides import overrides, patterns
from custom_components.brain.house.rule import Band, Rule
from custom_components.brain.proposals.trial import Tally
from tests.support.ledgers import LAMP, ZONE, at, press

RULE = "automation.evening"
WEEKDAYS = ["mon", "tue", "wed", "thu", "fri"]


def moved(ts, state="on"):
    return Change(ts, LAMP, state, Cause.AUTOMATION, RULE)


def undone(changes, follow_presence=()):
    return overrides(changes, PressFilter(Options()), follow_presence)


def pattern(*runs, now=None):
    """Return the pattern of runs, each a day and a time, that were undone three minutes later."""
    times = sorted(at(*run) for run in runs)
    changes = [change for ts in times for change in (moved(ts), press(ts + 180, state="off"))]
    return patterns(undone(changes), ZONE, now or times[-1] + 3600).get(RULE)


EVENINGS = [(0, "21:05"), (1, "22:10"), (2, "21:30"), (3, "22:58")]


@pytest.mark.parametrize(
    ("later", "count"),
    [
        ([press(900, state="off")], 1),
        ([press(901, state="off")], 0),
        ([press(60, state="off"), press(70), press(80, state="off")], 1),
        ([Change(60, LAMP, "off", Cause.UNATTRIBUTED)], 0),
        ([Change(60, LAMP, "off", Cause.AUTOMATION, "automation.other")], 0),
        ([Change(60, LAMP, "off", Cause.VOICE, "Assist")], 1),
        ([press(60, "light.other", "off")], 0),
    ],
)
def test_one_press_within_a_quarter_of_an_hour_is_one_override(later, count):
    assert len(undone([moved(0), *later])) == count


def test_switching_off_a_motion_light_is_no_override_but_switching_it_back_on_is():
    assert undone([moved(0), press(60, state="off")], {RULE}) == []
    assert len(undone([moved(0, "off"), press(5)], {RULE})) == 1


def test_the_band_is_cut_to_the_hours_of_the_runs_and_not_of_the_presses():
    assert pattern(*EVENINGS).band == Band(21, 2, Days.WEEKDAYS)


def test_the_band_holds_the_start_of_a_run_that_waits_before_it_acts():
    times = [at(day, "21:05") for day in range(4)]
    changes = [c for ts in times for c in (moved(ts)._replace(lag=600), press(ts + 9, state="off"))]
    assert patterns(undone(changes), ZONE, at(4))[RULE].band == Band(20, 1, Days.WEEKDAYS)


def test_an_early_morning_band_keeps_its_calendar_days():
    band = pattern((0, "05:30"), (1, "05:30"), (2, "05:30"), (4, "03:50")).band
    assert band.parts() == [(3, 6, WEEKDAYS)]


def test_the_floors():
    assert pattern(*EVENINGS[:3]) is None
    assert pattern((0, "21:00"), (0, "22:00"), (1, "21:00"), (1, "22:00")) is None
    assert pattern((0, "21:00"), (0, "22:00"), (1, "21:00"), (2, "22:00")).days == 3
    assert pattern(*EVENINGS, now=at(10, "22:00"))
    assert pattern(*EVENINGS, now=at(10, "23:30")) is None
    assert pattern(*EVENINGS[:3], (3, "09:00")).band == Band(21, 2, Days.WEEKDAYS)
    assert pattern(*EVENINGS, (3, "09:00"), (4, "09:00")).band is None


def test_a_weekday_band_is_one_negated_time_condition():
    time = {"condition": "time", "after": "21:00:00", "before": "23:00:00", "weekday": WEEKDAYS}
    assert condition_for(pattern(*EVENINGS).band) == {"condition": "not", "conditions": [time]}


def test_a_band_over_midnight_is_split_and_friday_night_is_a_weekday():
    band = pattern((0, "23:10"), (2, "00:20"), (3, "23:40"), (5, "01:15")).band
    assert band == Band(23, 3, Days.WEEKDAYS)
    assert [(c["after"], c["before"], c["weekday"]) for c in condition_for(band)["conditions"]] == [
        ("23:00:00", "00:00:00", WEEKDAYS),
        ("00:00:00", "02:00:00", [*WEEKDAYS[1:], "sat"]),
    ]


def test_a_weekend_band_after_midnight_falls_on_sunday_and_monday():
    band = pattern((6, "01:00"), (7, "01:00"), (13, "01:00"), (14, "01:00")).band
    assert condition_for(band)["conditions"][0]["weekday"] == ["sun", "mon"]


def reason(conditions=(), runs=EVENINGS, **details):
    fields = {"entity_id": RULE, "name": "Evening", "entry_id": "evening"} | details
    found = refusal(Rule(config={"condition": list(conditions)}, **fields), pattern(*runs))
    return found and found.key


def test_whenever_is_not_a_condition():
    assert reason(runs=[*EVENINGS, (5, "21:10")]) == "condition_no_shape"


def test_an_entry_that_cannot_be_addressed():
    assert reason(entry_id=None) == "condition_no_id"
    assert reason(from_blueprint=True) == "condition_blueprint"


DARK = {"condition": "state", "entity_id": "sun.sun", "state": "below_horizon"}
EARLY = {"condition": "time", "before": "20:00"}


@pytest.mark.parametrize(
    ("conditions", "expected"),
    [
        ([DARK, "{{ true }}"], None),
        ([DARK, EARLY], "condition_already"),
        ([{**EARLY, "enabled": False}], None),
        ([{**EARLY, "enabled": "{{ strict }}"}], None),
        ([{"or": [DARK, EARLY]}], None),
        ([{"condition": [DARK, EARLY]}], "condition_already"),
        ([{"condition": "time", "before": "22:00:00"}], None),
        ([{"condition": "time", "weekday": ["sat", "sun"]}], "condition_already"),
        ([{"condition": "time", "after": "23:00", "before": "21:00"}], "condition_already"),
        ([condition_for(Band(20, 4, Days.WEEKDAYS))], "condition_already"),
        ([condition_for(Band(20, 4, Days.WEEKENDS))], None),
        ([{"not": {"condition": "time", "after": "input_datetime.bed"}}], "condition_time_entity"),
    ],
)
def test_what_the_rule_already_says_about_the_clock(conditions, expected):
    assert reason(conditions) == expected


def test_overrides_at_all_hours_are_not_a_condition():
    runs = [(0, "06:00"), (1, "12:00"), (2, "18:00"), (3, "23:50")]
    assert reason(runs=runs) == "condition_no_hours"


def test_a_time_that_an_entity_holds_is_not_known_to_stop_a_rule():
    config = {"conditions": [{"condition": "time", "before": "input_datetime.bed"}]}
    assert not is_stopped_during(config, Band(21, 2, Days.WEEKDAYS))


def test_a_run_that_switches_two_things_is_graded_once():
    first, second = at(0, "21:15"), at(1, "21:15")
    moves = [
        Move(first, RULE, LAMP, None),
        Move(first + 2, RULE, "light.other", first + 60),
        Move(second, RULE, LAMP, None),
        Move(second + 2, RULE, "light.other", None),
    ]
    band = Band(21, 2, Days.WEEKDAYS)
    assert tally(RULE, band, moves, ZONE, at(2)) == Tally(agreed=1, nothing=1)
