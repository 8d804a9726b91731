"""What makes a cue or an interval a habit, and what only looks like one."""

from dataclasses import replace

import pytest

from custom_components.brain.base.days import clock_text
from custom_components.brain.const import HOUR, MINUTE
from custom_components.brain.features.routines.mining import Miner
from custom_components.brain.features.routines.outcome import measure
from custom_components.brain.features.routines.routine import Effect, Routine, Step, Term
from custom_components.brain.features.routines.views import shape_of
from custom_components.brain.history.change import Cause
from custom_components.brain.house.entity_info import EntityInfo
from tests.support.habit_houses import DOOR, LAMP, PERSON, TV, bare, moments, use
from tests.support.ledgers import cue_of, days_of, number_of

OTHER, THIRD = "light.other", "light.third"


def door_then_lamp(house, starts, lag=(10, 90), **more):
    use(house, DOOR, starts, length=(100, 900))
    use(house, LAMP, starts, lag, **more)


def cued(house, **more):
    return [routine for routine in house.mine(**more) if shape_of(routine) in ("after", "interval")]


def hours(routine):
    return tuple(map(clock_text, routine.steps[0].condition("hours").numbers))


@pytest.mark.parametrize(("days", "offered"), [(5, False), (10, True)])
def test_ten_evenings_of_door_then_lamp_are_a_habit(days, offered):
    house = bare(days)
    door_then_lamp(house, moments(house))
    found = [(cue_of(one.routine), one.score.saved) for one in house.look().found]
    assert found == [((DOOR, "on"), days)] * offered


@pytest.mark.parametrize(
    ("kept", "other", "expected"),
    [((17, 22), (15, 17), ("17:00", "23:00")), ((22, 30), (13, 20), ("21:00", "07:00"))],
)
def test_a_habit_is_limited_to_the_hours_in_which_it_holds(kept, other, expected):
    house = bare(50)
    door_then_lamp(house, moments(house, *kept))
    use(house, DOOR, moments(house, *other), length=(100, 200))
    (found,) = cued(house)
    assert hours(found) == expected


def test_a_habit_of_weekdays_leaves_the_weekend_alone():
    house = bare(42)
    door_then_lamp(house, moments(house, days=[d for d in range(42) if d % 7 < 5]))
    use(house, DOOR, moments(house, days=[d for d in range(42) if d % 7 >= 5]))
    assert list(map(days_of, cued(house))) == [["mon", "tue", "wed", "thu", "fri"]]


@pytest.mark.parametrize("days", [range(60), [d for d in range(60) if d % 3]])
def test_two_things_that_share_a_time_of_day_are_no_cue(days):
    house = bare(60)
    use(house, DOOR, moments(house, 18, 18.03, days))
    use(house, LAMP, moments(house, 18.04, 18.08, days))
    assert cued(house) == []


@pytest.mark.parametrize("lag", [(0.1, 2), (4, 5), (120, 126)])
def test_a_lag_that_no_hand_keeps_is_no_habit(lag):
    house = bare()
    door_then_lamp(house, moments(house), lag)
    assert cued(house) == []


@pytest.mark.parametrize(
    ("lag", "offered"),
    [((4, 40), True), ((0.9, 2.5), False), ((0.05, 0.9), False), ((20.05, 20.4), False)],
    ids=["a second press", "one remote", "a program", "a program that waits"],
)
def test_a_lamp_is_a_cue_only_for_a_press_of_its_own(lag, offered):
    house = bare()
    starts = moments(house, 7, 22)
    use(house, OTHER, starts)
    use(house, LAMP, starts, lag)
    found = [(cue_of(one), *one.entity_ids) for one in cued(house)]
    assert found == [((OTHER, "on"), LAMP)] * offered


@pytest.mark.parametrize(
    ("members", "offered"),
    [
        ({LAMP: {OTHER, THIRD}}, False),
        ({OTHER: {LAMP, THIRD}}, False),
        ({OTHER: {THIRD}, LAMP: {THIRD}}, False),
        ({OTHER: {THIRD}}, True),
    ],
    ids=["a group after its member", "a member after its group", "a shared member", "apart"],
)
def test_a_slow_group_is_no_habit(members, offered):
    house = bare()
    starts = moments(house, 7, 22)
    use(house, OTHER, starts)
    use(house, LAMP, starts, (4, 30))
    groups = {name: EntityInfo(name, member_ids=frozenset(ids)) for name, ids in members.items()}
    assert len(cued(house, entities=groups)) == offered


@pytest.mark.parametrize(("lag", "offered"), [((1, 4), False), ((10, 90), True)])
def test_what_one_button_does_to_two_lamps_is_no_habit(lag, offered):
    house = bare()
    starts = moments(house, 7, 22)
    use(house, OTHER, starts)
    use(house, LAMP, starts, lag)
    house.changes = [change._replace(by="automation.remote") for change in house.changes]
    assert len(cued(house)) == offered


@pytest.mark.parametrize(("skipped", "offered"), [((1,), True), ((1, 3, 6), False)])
def test_a_cue_that_is_too_often_wrong_is_not_offered(skipped, offered):
    house = bare(60)
    starts = moments(house, 19, 21)
    use(house, DOOR, starts, length=(100, 900))
    use(house, LAMP, [ts for day, ts in enumerate(starts) if day % 8 not in skipped], (10, 90))
    assert bool(cued(house)) is offered


def test_the_cue_that_turns_a_lamp_on_does_not_also_turn_it_off():
    house = bare()
    starts = moments(house)
    use(house, LAMP, starts, length=(30, 280))
    use(house, DOOR, starts, lag=(1, 10))
    assert [routine.steps[0].effects[0].state for routine in cued(house)] == ["on"]


def test_a_dropped_habit_is_not_offered():
    house = bare(45)
    door_then_lamp(house, moments(house, days=range(33)))
    assert cued(house) == []


def test_cues_while_the_lamp_could_not_be_seen_count_neither_way():
    house = bare()
    door_then_lamp(house, moments(house, days=range(15, 30)))
    use(house, DOOR, moments(house, days=range(15)))
    (found,) = house.look(heard_since={LAMP: house.clock(15, 4)}).found
    assert found.score[:2] == (15, 0)


def test_a_cue_that_comes_while_the_lamp_is_on_counts_neither_way():
    house = bare()
    starts = moments(house, 7, 20)
    again = [ts + minutes * MINUTE for ts in starts for minutes in (20, 40, 55)]
    use(house, DOOR, starts + again, length=(100, 200))
    use(house, LAMP, starts, (10, 90), (HOUR, 3 * HOUR))
    (found,) = house.look().found
    assert (cue_of(found.routine), found.score[:2]) == ((DOOR, "on"), (30, 0))


def test_no_loop_is_offered():
    house, ring = bare(40), (LAMP, OTHER, THIRD)
    for i, entity_id in enumerate(ring):
        starts = moments(house, 6 + 6 * i, 9 + 6 * i)
        use(house, ring[i - 1], starts, length=(10 * MINUTE, 2 * HOUR))
        use(house, entity_id, starts, (20, 200), (10 * MINUTE, 2 * HOUR))
    assert len(cued(house)) == len(ring) - 1


@pytest.mark.parametrize(
    ("length", "expected"),
    [((18 * MINUTE, 22 * MINUTE), [20 * MINUTE]), ((1197, 1203), []), ((300, 3600), [])],
    ids=["by hand", "a timer", "any length"],
)
def test_an_interval_is_steady_but_not_exact(length, expected):
    house = bare()
    use(house, LAMP, moments(house, 7, 22), length=length)
    assert list(map(number_of, cued(house))) == pytest.approx(expected, abs=MINUTE)


def test_two_times_of_day_are_no_interval():
    house = bare(60)
    ends = moments(house, 19, 19.1)
    house.sessions(LAMP, [(a, b - a) for a, b in zip(moments(house, 18, 18.1), ends, strict=True)])
    assert cued(house) == []


@pytest.mark.parametrize(("by_hand", "offered"), [(30, ["interval"]), (10, [])])
def test_an_interval_needs_a_hand_at_its_end_only(by_hand, offered):
    house = bare()
    for day, start in enumerate(moments(house, 7, 22)):
        cause = Cause.PERSON if day % (30 // by_hand) == 0 else Cause.PROGRAM
        house.press(start, LAMP, "on", cause=Cause.PROGRAM)
        house.press(start + house.rng.uniform(540, 660), LAMP, "off", cause=cause)
    assert list(map(shape_of, cued(house))) == offered


@pytest.mark.parametrize(
    ("entity_id", "state", "kind", "device_class"),
    [
        ("binary_sensor.phone", "on", "binary_sensor", "battery_charging"),
        (TV, "off", "player", None),
        ("lock.front", "locked", "other_lamp", None),
        (PERSON, "not_home", "person", None),
    ],
)
def test_what_ends_an_evening_turns_the_lamp_off(entity_id, state, kind, device_class):
    house, back = bare(), {"on": "off", "off": "on", "locked": "unlocked", "not_home": "home"}
    ends, uniform = moments(house, 19, 25), house.rng.uniform
    for ts in ends:
        house.press(ts - uniform(HOUR, 4 * HOUR), LAMP, "on")
        house.press(ts + uniform(10, 200), LAMP, "off")
        for when, own in ((ts, state), (ts + uniform(5 * HOUR, 8 * HOUR), back[state])):
            if kind in ("player", "other_lamp"):
                house.press(when, entity_id, own, cause=Cause.PROGRAM)
            else:
                house.cue(when, entity_id, own)
    (routine,) = house.mine(entities={entity_id: EntityInfo("It", device_class)})
    assert (routine.steps[0].trigger.kind, cue_of(routine)) == (kind, (entity_id, state))


def test_with_several_people_only_the_last_to_leave_turns_things_off():
    house, other = bare(), "person.other"
    for day, last in enumerate(moments(house, 8, 13)):
        first, uniform = (PERSON, other)[day % 2], house.rng.uniform
        house.press(last - uniform(2 * HOUR, 4 * HOUR), LAMP, "on")
        house.press(last - uniform(60, 300), LAMP, "off")
        for person in (PERSON, other):
            house.cue(last - (person == first) * uniform(HOUR / 2, HOUR), person, "not_home")
            house.cue(last + uniform(6 * HOUR, 9 * HOUR), person, "home")
    (routine,) = house.mine()
    assert routine.steps[0].trigger.kind == "everyone_left"


def test_a_lamp_that_is_lit_as_the_light_fades():
    house, sensor = bare(), "sensor.window"
    for ts in moments(house, 14, 21):
        house.cue(ts - 6 * HOUR, sensor, "850")
        house.cue(ts - HOUR, sensor, "125")
        house.cue(ts, sensor, "40")
        house.cue(ts + 2 * HOUR, sensor, "0")
        use(house, LAMP, [ts], (60, 700), (HOUR, 4 * HOUR))
    trigger = house.look().only.steps[0].trigger
    assert (trigger.kind, trigger.state) == ("light_level", "below")
    assert 40 < trigger.numbers[0] <= 125


@pytest.mark.parametrize("cue", ["binary_sensor.brightness", TV])
def test_what_only_reports_the_press_is_no_cue(cue):
    house = bare(21)
    uniform = house.rng.uniform
    for ts in (ts for hour in (6, 12, 18) for ts in moments(house, hour, hour + 3)):
        for when, state in ((ts, "on"), (ts + uniform(600, 2 * HOUR), "off")):
            house.press(when, LAMP, state)
            if cue == TV:
                house.press(when + uniform(8, 28), TV, state, cause=Cause.PROGRAM)
            else:
                house.cue(when + uniform(2, 20), cue, state)
    entities = {name: EntityInfo("It", area_id="den") for name in (LAMP, cue)}
    assert house.look(entities=entities).why_not.key == "miss_its_effect"


def test_a_cue_that_has_been_deleted_is_forgotten():
    house, miner = bare(), Miner()
    starts = moments(house, 7, 22)
    use(house, OTHER, starts)
    use(house, LAMP, starts, (10, 90))
    past = house.look().past
    assert miner.mine(past, {}).found
    assert miner.mine(replace(past, entities={LAMP: past.entities[LAMP]}), {}).found == []


def test_uses_of_one_minute_are_no_interval():
    house = bare()
    starts = [ts // MINUTE * MINUTE for ts in moments(house, 7, 22)]
    house.sessions(LAMP, [(ts, 120 if day % 4 == 0 else 60) for day, ts in enumerate(starts)])
    assert cued(house) == []


def test_a_second_card_claims_only_what_the_accepted_one_leaves():
    house, back = bare(), "binary_sensor.back_door"
    both, only_back = moments(house, 7, 12), moments(house, 16, 22)
    use(house, DOOR, both, length=(100, 900))
    use(house, back, both + only_back, length=(100, 900))
    use(house, LAMP, both + only_back, (10, 90))
    looked = house.look()
    front = replace(looked.only.steps[0], trigger=Term("binary_sensor", (DOOR,), "on"))
    assert measure(looked.only, looked.past).score.saved == 60
    assert measure(looked.only, replace(looked.past, accepted=(front,))).score.saved == 30


def test_putting_back_what_a_routine_did_at_the_same_cue_is_no_habit():
    house = bare()
    door_then_lamp(house, moments(house))
    off = Step(Term("binary_sensor", (DOOR,), "on"), (), (Effect(LAMP, "off"),))
    assert house.look(standing=[Routine((off,), 0)]).why_not.key == "miss_own_doing"
