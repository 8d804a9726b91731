"""Simulated people live with an accepted routine: faults are found, and scatter is none."""

from dataclasses import replace

import pytest

from custom_components.brain.base.days import moment_of
from custom_components.brain.base.message import Message
from custom_components.brain.features.routines import configs
from custom_components.brain.features.routines.cards import key
from custom_components.brain.features.routines.conditions.days import WEEKDAYS, on_days
from custom_components.brain.features.routines.kind import REVISION, Remedy, Revision
from custom_components.brain.features.routines.revisions import cards, edits, timing, trials
from custom_components.brain.features.routines.revisions.faults import Fault
from custom_components.brain.features.routines.routine import Effect, HandTiming, Routine, Term
from custom_components.brain.history.change import Cause
from custom_components.brain.proposals.answer import Outcome
from custom_components.brain.proposals.proposal import Replacement
from custom_components.brain.proposals.trial import Tally, Trial
from tests.support.accepted_routines import (
    COME_IN,
    DRIFTS,
    GONE,
    HABITS,
    LAMP,
    MOTION,
    ON,
    ROOM_DRIFTS,
    ROOM_STEADY,
    STEADY,
    ZONE,
    Life,
    Person,
    RoomLife,
    Visitor,
)

CLOCK = HABITS["clock"]
ROOM = (COME_IN, GONE)
PUNCTUAL = Person(scatter=2, out=0, whim=0)


@pytest.mark.parametrize("shape", HABITS)
@pytest.mark.parametrize("name", [name for name in DRIFTS if "Fridays" not in name])
def test_a_fault_gets_its_own_remedy(name, shape):
    person, remedy = DRIFTS[name]
    for seed in range(3):
        life = Life(HABITS[shape], person, seed, 42, turn=7)
        days, fault = life.first_card()
        assert (fault.remedy, days > 0) == (remedy, True)
        (by_hand,) = life.answers[0].payload.hand_timings.values()
        drift = fault.shift and fault.usual - by_hand.lead
        assert drift / 60 == pytest.approx(person.shift, abs=10)
        assert fault.weekdays == (set(person.unwanted) if remedy is Remedy.FEWER_DAYS else set())


@pytest.mark.parametrize("shape", HABITS)
@pytest.mark.parametrize("name", [name for name in STEADY if "Undone" not in name])
def test_a_steady_habit_is_left_alone(name, shape):
    for seed in range(3):
        assert Life(HABITS[shape], STEADY[name], seed, 45).first_card() == (None, None)


@pytest.mark.parametrize("shift", [-30, 30])
def test_a_new_time_comes_ahead_of_the_presses(shift):
    life = Life(CLOCK, replace(PUNCTUAL, shift=shift), 0, 7)
    record = life.measure()
    (fault,) = record.faults
    waits = [occasion.wanted - fault.shift for occasion in record.occasions[ON[0]]]
    assert (len(waits), min(waits) >= -30, max(waits) <= 900) == (7, True, True)
    assert edits.revision(record, fault, life.past()).lead == fault.usual - fault.shift > 0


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
    life.revise(hand_timings={"on": HandTiming()})
    assert any(o.undone for o in life.measure().occasions[ON[0]])


def test_changes_that_no_person_made_are_no_evidence():
    life = Life(CLOCK, replace(PUNCTUAL, shift=30), 0, 14)
    assert life.measure().faults
    life.changes = [
        c._replace(cause=Cause.AUTOMATION) if c.cause is Cause.PERSON else c for c in life.changes
    ]
    assert life.measure().faults == ()


def test_a_fault_that_has_stopped_is_dropped():
    life = Life(CLOCK, replace(PUNCTUAL, shift=30), 0, 14)
    assert life.measure(life.end + 7).faults
    assert life.measure(life.end + 9).faults == ()


def test_one_of_several_things_does_not_speak_for_the_rest():
    life = Life(replace(CLOCK, effects=(*ON, Effect("fan.f", "on"))), Person(shift=30), 0, 21)
    assert life.measure().faults == ()
    life.changes += [change._replace(entity_id="fan.f") for change in life.changes]
    assert life.measure().faults[0].remedy is Remedy.LATER


def test_a_twin_has_no_say():
    life = Life(replace(CLOCK, effects=(*ON, Effect("light.twin", "on"))), Person(shift=30), 0, 21)
    (answer,) = life.answers
    life.revise(routine=replace(answer.payload.routine, twins=("light.twin",)))
    assert life.measure().faults[0].remedy is Remedy.LATER


def test_what_came_before_a_decline_argues_for_no_other_change():
    life = Life(CLOCK, replace(PUNCTUAL, shift=30), 0, 14)
    record = life.measure()
    declined = replace(
        life.answers[0],
        key=cards.key(record.version, *record.faults),
        at=moment_of(life.end - 3, 0, ZONE),
        outcome=Outcome.DECLINED,
        edit_id=None,
        written=None,
        kind=REVISION,
        payload=edits.revision(record, *record.faults, life.past()),
    )
    life.answers.append(declined)
    assert life.measure().faults == ()


@pytest.mark.parametrize("name", ROOM_DRIFTS)
def test_each_half_of_a_room_gets_its_own_remedy(name):
    visitor, remedy = ROOM_DRIFTS[name]
    for seed in range(3):
        days, fault = RoomLife(ROOM, visitor, seed, 28, turn=7).first_card()
        assert (fault.remedy, days > 0) == (remedy, True)
        assert fault.step == (GONE if remedy is Remedy.LONGER_WAIT else COME_IN)


@pytest.mark.parametrize("steps", [ROOM, (COME_IN,), (GONE,)], ids=["both", "on", "off"])
@pytest.mark.parametrize("name", ROOM_STEADY)
def test_a_room_that_works_is_left_alone(name, steps):
    assert RoomLife(steps, ROOM_STEADY[name], 0, 30).first_card() == (None, None)


@pytest.mark.parametrize(
    ("step", "visitor", "remedy"),
    [(GONE, Visitor(sits=0.6), Remedy.LONGER_WAIT), (COME_IN, Visitor(unlit=1), Remedy.REMOVE)],
)
def test_a_half_that_stands_alone(step, visitor, remedy):
    life = RoomLife((step,), replace(Visitor(), changed=(*vars(visitor).items(),)), 0, 14)
    assert life.first_card()[1].remedy is remedy


def test_a_cued_routine_loses_the_half_of_the_week_in_which_it_is_undone():
    lit, unlit = (RoomLife((COME_IN,), Visitor(changed=(("unlit", u),)), 0, 28) for u in (0, 1))
    day_of = lit.past().day_of
    for rows in ("changes", "sensed"):
        weekdays = [row for row in getattr(lit, rows) if (day_of(row[0]) - 1) % 7 < 5]
        weekends = [row for row in getattr(unlit, rows) if (day_of(row[0]) - 1) % 7 >= 5]
        setattr(lit, rows, weekdays + weekends)
    _, fault = lit.first_card()
    assert (fault.remedy, fault.weekdays) == (Remedy.FEWER_DAYS, {5, 6})


def test_a_trial_of_a_longer_wait_counts_the_runs_that_it_would_have_stopped():
    life = RoomLife(ROOM, Visitor(sits=0.6, unlit=0), 0, 14)
    record, past = life.measure(), life.past()
    trial = Trial.begin(moment_of(life.end - 7, 0, ZONE))
    tally = trials.report(trial, edits.revision(record, *record.faults, past), record, past).tally
    darkened = [
        off
        for off, on in zip(life.changes, life.changes[1:], strict=False)
        if off.ts > trial.started and off.state == "off" and on.ts - off.ts < 60
    ]
    assert (tally.agreed, tally.firings) == (len(darkened), len(darkened))
    assert len(darkened) > 10


def changed(steps, remedy, written=None, **details):
    """Return the parts of the entry that a remedy for the last step changes."""
    life = Life(CLOCK, PUNCTUAL, 0, 0)
    life.accept(*steps)
    life.answers[0].written.update(written or {})
    record = life.measure()
    details = {"step": steps[-1], "occasions": 5, "misses": 5, "expected_agreement": 0.5} | details
    change = edits.revision(record, Fault(remedy=remedy, **details), life.past())
    body = edits.body(record.version, change)
    return {name: part for name, part in body.items() if part != record.version.written[name]}


def on(*days):
    return [{"condition": "time", "weekday": list(days)}]


def test_only_the_time_changes():
    (sun,) = changed([HABITS["sunset"]], Remedy.LATER, shift=1800).pop("triggers")
    assert sun == {"trigger": "sun", "event": "sunset", "offset": "00:20:00"}
    (wait,) = changed([HABITS["interval"]], Remedy.EARLIER, shift=-900).pop("triggers")
    assert wait["for"] == "00:25:00"
    dimmed = replace(CLOCK, conditions=(Term("someone_home"),), effects=(Effect(LAMP, "on", 9),))
    assert changed([dimmed], Remedy.EARLIER, shift=-1800) == {
        "triggers": [{"trigger": "time", "at": "18:10:00"}]
    }


def test_a_time_that_crosses_midnight_takes_its_days_along():
    trigger = Term("clock", numbers=(19 * 60 + 50,))
    bedtime = replace(CLOCK, trigger=trigger, conditions=(on_days((0, 1, 3, 4)),))
    assert changed([bedtime], Remedy.LATER, shift=1800) == {
        "triggers": [{"trigger": "time", "at": "00:20:00"}],
        "conditions": on("tue", "wed", "fri", "sat"),
    }


def test_days_that_went_earlier_stay_gone():
    step = replace(CLOCK, conditions=(on_days((0, 1, 2, 3, 5, 6)),))
    assert changed([step], Remedy.FEWER_DAYS, weekdays=frozenset({5, 6})) == {
        "conditions": on("mon", "tue", "wed", "thu")
    }


def test_an_entry_of_an_earlier_release_keeps_its_spelling_and_gains_no_guard():
    hours = {"condition": "time", "after": "06:00:00", "before": "10:00:00"}
    term, (weekdays,) = Term("hours", numbers=(120, 360)), on("mon", "tue", "wed", "thu", "fri")
    interval = replace(HABITS["interval"], conditions=(term, on_days(WEEKDAYS)))
    written = {"conditions": [hours | weekdays]}
    assert changed([interval], Remedy.LATER, written, shift=600).keys() == {"triggers"}

    dimmed = replace(COME_IN, conditions=(term,), effects=(Effect(LAMP, "on", 9),))
    fewer = changed([dimmed], Remedy.FEWER_DAYS, {"conditions": [hours]}, weekdays={5, 6})
    assert fewer == {"conditions": [hours, weekdays]}


def test_a_longer_wait_changes_only_its_trigger_and_its_guard():
    gone = replace(GONE, trigger=replace(GONE.trigger, entity_ids=(MOTION, "binary_sensor.desk")))
    before = configs.body(Routine((COME_IN, gone), 0))
    after = changed([COME_IN, gone], Remedy.LONGER_WAIT, shift=300)
    assert after.keys() == {"triggers", "conditions"}
    assert repr(before | after) == repr(before).replace("00:05:00", "00:10:00").replace(
        "00:04:59", "00:09:59"
    )


def test_the_off_stays_when_the_on_goes():
    after = changed(ROOM, Remedy.REMOVE_HALF, step=COME_IN)
    assert after == configs.body(Routine((GONE,), 0))


def test_a_change_of_time_zone_leaves_the_key_of_an_all_day_routine_alone():
    past = Life(CLOCK, PUNCTUAL, 0, 0).past()
    room, timed = (key(Routine(steps, 0), past) for steps in (ROOM, (CLOCK,)))
    assert (room.moved(180), timed.moved(180).minute) == (room, timed.minute + 180)


@pytest.mark.parametrize(
    ("step", "seconds"),
    [(COME_IN, 60), (CLOCK, 10 * 3600), (HABITS["interval"], -2400), (HABITS["sunset"], 7 * 3600)],
    ids=["a cue", "past the turn of the day", "to no wait", "far from the sun"],
)
def test_what_cannot_be_moved(step, seconds):
    assert timing.moved(step, seconds, Life(CLOCK, PUNCTUAL, 0, 0).past()) is None


def test_a_daily_rule_that_loses_a_day_is_still_called_daily():
    past = Life(CLOCK, PUNCTUAL, 0, 0).past()
    step = replace(CLOCK, conditions=(on_days((0, 1, 2, 3, 5, 6)),))
    alias = cards.alias(Revision(remedy=Remedy.FEWER_DAYS, routine=Routine((step,), 0)), past)
    assert alias.params["title"].params["moment"].params["days"] == Message("routine_on_daily")
    assert alias.params["days"] == Message.of("revision_on_days", days=Message("revision_fridays"))


def test_the_half_of_a_room_that_loses_its_weekends_is_named():
    life = RoomLife(ROOM, Visitor(), 0, 0)
    record, past = life.measure(), life.past()
    counts = {"occasions": 5, "misses": 5, "expected_agreement": 0.5}
    fault = Fault(step=COME_IN, remedy=Remedy.FEWER_DAYS, weekdays=frozenset({5, 6}), **counts)
    old = Replacement(
        entity_id="automation.a", name="Study", entry_id="brain_p", before={}, diff=""
    )
    card = cards.candidate(
        record.version, fault, edits.revision(record, fault, past), old, {}, past
    )
    assert card.title == Message.of(
        "revision_title_half_days",
        name="Study",
        switching=Message("revision_switching_on"),
        days=Message("routine_on_weekends"),
    )


def test_a_trial_that_nobody_saw_has_no_score_and_a_finished_one_keeps_its_own():
    life = Life(CLOCK, replace(PUNCTUAL, shift=30), 0, 14)
    record, past = life.measure(), life.past()
    change, long_ago = edits.revision(record, *record.faults, past), past.now - 70 * 86400
    unseen = trials.report(Trial.begin(long_ago), change, record, past)
    assert (unseen.tally, unseen.reason) == (None, Message("revision_trial_unseen"))
    finished = replace(Trial.begin(long_ago), tally=Tally(agreed=5), finished=True)
    assert trials.report(finished, change, record, past) == finished
