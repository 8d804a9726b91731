"""Simulated people live with an accepted routine: faults are found, and scatter is none."""

from dataclasses import replace
from math import inf

import pytest

from custom_components.brain.measures.misfit import Misfit
from custom_components.brain.model.answer import Answer, Outcome
from custom_components.brain.model.change import Cause
from custom_components.brain.model.clock import Days, moment_of
from custom_components.brain.model.habit import Effect, Shape
from custom_components.brain.model.proposal import Key
from custom_components.brain.model.revision import Manner, Remedy
from custom_components.brain.producers import revisions
from tests.support.accepted_routines import DRIFTS, HABITS, STEADY, ZONE, Life, Person

CLOCK = HABITS[Shape.CLOCK]
PUNCTUAL = Person(scatter=2, out=0, whim=0)


@pytest.mark.parametrize("shape", HABITS)
@pytest.mark.parametrize("name", [name for name in DRIFTS if "Fridays" not in name])
def test_a_fault_gets_its_own_remedy(name, shape):
    person, remedy = DRIFTS[name]
    for seed in range(3):
        days, fault = Life(HABITS[shape], person, seed, 42, turn=7).first_card()
        assert (fault.remedy, days > 0) == (remedy, True)
        assert fault.shift / 60 == pytest.approx(person.shift, abs=10)
        assert fault.weekdays == (set(person.unwanted) if remedy is Remedy.FEWER_DAYS else set())


@pytest.mark.parametrize("shape", HABITS)
@pytest.mark.parametrize("name", [name for name in STEADY if "Undone" not in name])
def test_a_steady_habit_is_left_alone(name, shape):
    for seed in range(3):
        assert Life(HABITS[shape], STEADY[name], seed, 45).first_card() == (None, None)


@pytest.mark.parametrize("unwanted", [(4,), (0, 4), (0, 1, 2)])
def test_single_days_go_and_the_rule_stays(unwanted):
    _, fault = Life(CLOCK, replace(PUNCTUAL, unwanted=unwanted), 0, 42).first_card()
    assert (fault.remedy, fault.weekdays) == (Remedy.FEWER_DAYS, set(unwanted))


def test_a_daily_rule_is_not_removed_for_its_weekdays():
    _, fault = Life(CLOCK, replace(PUNCTUAL, unwanted=range(5)), 0, 14).first_card()
    assert (fault.remedy, fault.weekdays) == (Remedy.FEWER_DAYS, set(range(5)))


def test_a_usual_short_use_is_no_undoing_even_once_the_ledger_has_forgotten_it():
    life = Life(CLOCK, replace(PUNCTUAL, hold=8), 0, 75)
    assert life.first_card() == (None, None)
    life.answers[0] = replace(life.answers[0], manner=Manner())
    assert any(o.undone for o in life.measure().occasions[CLOCK.entity_id])


def test_changes_that_no_person_made_are_no_evidence():
    life = Life(CLOCK, replace(PUNCTUAL, shift=30), 0, 14)
    assert life.measure().fault
    life.changes = [
        c._replace(cause=Cause.AUTOMATION) if c.cause is Cause.PERSON else c for c in life.changes
    ]
    assert life.measure().fault is None


def test_a_fault_that_has_stopped_is_dropped():
    life = Life(CLOCK, replace(PUNCTUAL, shift=30), 0, 14)
    assert life.measure(life.end + 7).fault
    assert life.measure(life.end + 9).fault is None


def test_one_of_several_things_does_not_speak_for_the_rest():
    life = Life(CLOCK._replace(companions=(Effect("fan.f", "on"),)), Person(shift=30), 0, 21)
    assert life.measure().fault is None
    life.changes += [change._replace(entity_id="fan.f") for change in life.changes]
    assert life.measure().fault.remedy is Remedy.LATER


def test_what_came_before_a_decline_argues_for_no_other_change():
    life = Life(CLOCK, replace(PUNCTUAL, shift=30), 0, 14)
    found = life.measure()
    declined = replace(
        life.answers[0],
        key=Key("revision:p:later", 30),
        at=moment_of(life.end - 3, 0, ZONE),
        outcome=Outcome.DECLINED,
        edit_id=None,
        written=None,
        revision=revisions.revision(found.version, found.fault),
    )
    life.answers.append(Answer.decode(declined.encode()))
    assert life.answers[1] == declined
    assert life.measure().fault is None


def changed(habit, remedy, skipped=(), **details):
    (version,) = revisions.versions(Life(habit, PUNCTUAL, 0, 0).answers)
    assert version.until == inf
    version = replace(version, skipped=skipped)
    fault = Misfit(remedy=remedy, occasions=5, misses=5, expected_agreement=0.5, **details)
    body = revisions.body(version, revisions.revision(version, fault))
    return {key: value for key, value in body.items() if value != version.written[key]}


def on(*days):
    return [{"condition": "time", "weekday": list(days)}]


def test_only_the_time_changes():
    (sun,) = changed(HABITS[Shape.SUNSET], Remedy.LATER, shift=1800).pop("triggers")
    assert sun == {"trigger": "sun", "event": "sunset", "offset": "00:20:00"}
    (wait,) = changed(HABITS[Shape.INTERVAL], Remedy.EARLIER, shift=-900).pop("triggers")
    assert wait["for"] == "00:25:00"
    assert changed(CLOCK._replace(at_home=True, brightness=9), Remedy.EARLIER, shift=-1800) == {
        "triggers": [{"trigger": "time", "at": "18:10:00"}]
    }


def test_a_time_that_crosses_midnight_takes_its_days_along():
    bedtime = CLOCK._replace(days=Days.WEEKDAYS, minute=19 * 60 + 50)
    assert changed(bedtime, Remedy.LATER, skipped=(2,), shift=1800) == {
        "triggers": [{"trigger": "time", "at": "00:20:00"}],
        "conditions": on("tue", "wed", "fri", "sat"),
    }


def test_days_that_went_earlier_stay_gone():
    assert changed(CLOCK, Remedy.FEWER_DAYS, skipped=(4,), weekdays=frozenset({5, 6})) == {
        "conditions": on("mon", "tue", "wed", "thu")
    }
