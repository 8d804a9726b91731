"""What makes a cue or an interval a habit, and what only looks like one."""

import pytest

from custom_components.brain.const import HOUR, MINUTE
from custom_components.brain.measures.firings import firings, window
from custom_components.brain.measures.habits import MIN_DAYS
from custom_components.brain.model.change import Cause
from custom_components.brain.model.clock import Days, clock_text
from custom_components.brain.model.entity import EntityInfo
from custom_components.brain.model.habit import Shape
from custom_components.brain.model.span import Span
from custom_components.brain.model.trial import Verdict
from custom_components.brain.producers.routines import cued, mine
from custom_components.brain.scoring import verdict
from tests.support import habit_houses
from tests.support.habit_houses import DOOR, LAMP, House
from tests.support.ledgers import ZONE

OTHER, THIRD = "light.other", "light.third"


def bare(days=30):
    house = House(0, days=days, lights=0, sensors=0)
    house.changes.clear()
    house.cues.clear()
    return house


def moments(house, first=17, last=22, days=None):
    """Return one moment a day, somewhere between two hours."""
    return [house.clock(d, house.rng.uniform(first, last)) for d in days or range(house.days)]


def use(house, entity_id, starts, lag=(0, 0), length=(10 * MINUTE, 3 * HOUR)):
    uniform = house.rng.uniform
    house.sessions(entity_id, [(ts + uniform(*lag), uniform(*length)) for ts in starts])


def door_then_lamp(house, starts, lag=(10, 90), **more):
    use(house, DOOR, starts, length=(100, 900))
    use(house, LAMP, starts, lag, **more)


def find(house, entities=None):
    ledger = house.ledger()
    subjects = [
        (entity_id, state, [press.ts for press in presses if press.state == state])
        for entity_id, presses in ledger.presses.items()
        for state in ("on", "off")
    ]
    rivals, around = sum(len(times) >= MIN_DAYS for *_, times in subjects), house.surroundings()
    return cued.find(subjects, rivals, ledger, entities or {}, ZONE, house.now, around).found


def hours(habit):
    return tuple(clock_text(habit.minute + side * habit.reach) for side in (-1, 1))


@pytest.mark.parametrize(("days", "offered"), [(5, False), (10, True)])
def test_ten_evenings_of_door_then_lamp_are_a_habit(days, offered):
    house = bare(days)
    door_then_lamp(house, moments(house))
    found = [(one.habit.cue[:2], one.evidence.params["hits"]) for one in find(house)]
    assert found == [((DOOR, "on"), days)] * offered


@pytest.mark.parametrize(
    ("kept", "other", "expected"),
    [((17, 22), (15, 17), ("17:00", "23:00")), ((22, 30), (13, 20), ("21:00", "07:00"))],
)
def test_a_habit_is_limited_to_the_hours_in_which_it_holds(kept, other, expected):
    house = bare(50)
    door_then_lamp(house, moments(house, *kept))
    use(house, DOOR, moments(house, *other), length=(100, 200))
    (found,) = find(house)
    assert hours(found.habit) == expected


def test_a_habit_of_weekdays_leaves_the_weekend_alone():
    house = bare(42)
    door_then_lamp(house, moments(house, days=[d for d in range(42) if d % 7 < 5]))
    use(house, DOOR, moments(house, days=[d for d in range(42) if d % 7 >= 5]))
    assert [one.habit.days for one in find(house)] == [Days.WEEKDAYS]


@pytest.mark.parametrize("days", [range(60), [d for d in range(60) if d % 3]])
def test_two_things_that_share_a_time_of_day_are_no_cue(days):
    house = bare(60)
    use(house, DOOR, moments(house, 18, 18.03, days))
    use(house, LAMP, moments(house, 18.04, 18.08, days))
    assert find(house) == []


@pytest.mark.parametrize("lag", [(0.1, 2), (4, 5), (120, 126)])
def test_a_lag_that_no_hand_keeps_is_no_habit(lag):
    house = bare()
    door_then_lamp(house, moments(house), lag)
    assert find(house) == []


@pytest.mark.parametrize(
    ("lag", "offered"),
    [((0.9, 2.5), True), ((0.05, 0.9), False), ((2.05, 2.4), False)],
    ids=["two taps", "a program", "a program that waits"],
)
def test_a_hand_is_quick_from_one_switch_to_the_next(lag, offered):
    house = bare()
    starts = moments(house, 7, 22)
    use(house, OTHER, starts)
    use(house, LAMP, starts, lag)
    found = [(one.habit.cue[:2], one.habit.entity_id) for one in find(house)]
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
    use(house, LAMP, starts, (1, 4))
    groups = {name: EntityInfo(name, member_ids=frozenset(ids)) for name, ids in members.items()}
    assert len(find(house, groups)) == offered


@pytest.mark.parametrize(("lag", "offered"), [((1, 4), False), ((10, 90), True)])
def test_what_one_button_does_to_two_lamps_is_no_habit(lag, offered):
    house = bare()
    starts = moments(house, 7, 22)
    use(house, OTHER, starts)
    use(house, LAMP, starts, lag)
    house.changes = [change._replace(by="automation.remote") for change in house.changes]
    assert len(find(house)) == offered


def test_a_cue_whose_odds_are_too_low_is_a_near_miss():
    house = bare(60)
    starts = moments(house, 19, 21)
    use(house, DOOR, starts, length=(100, 900))
    use(house, LAMP, [ts for day, ts in enumerate(starts) if day % 8 not in (1, 3, 6)], (10, 90))
    entities = {name: EntityInfo(name) for name in (DOOR, LAMP)}
    mined = mine(house.ledger(), entities, {}, ZONE, house.now, house.surroundings())
    reason = mined.near_misses[0].reason
    assert (mined.candidates, reason.key) == ((), "miss_cued_odds")
    assert reason.params == {"hits": 37, "cases": 60}


def test_the_cue_that_turns_a_lamp_on_does_not_also_turn_it_off():
    house = bare()
    starts = moments(house)
    use(house, LAMP, starts, length=(30, 280))
    use(house, DOOR, starts, lag=(1, 10))
    assert find(house) == []


def test_a_dropped_habit_is_not_offered():
    house = bare(45)
    door_then_lamp(house, moments(house, days=range(33)))
    assert find(house) == []


def test_cues_while_nothing_could_be_seen_count_neither_way():
    house = bare()
    door_then_lamp(house, moments(house, days=range(15, 30)))
    use(house, DOOR, moments(house, days=range(15)))
    house.start = house.clock(15, 4)
    (found,) = find(house)
    assert (found.evidence.params["hits"], found.evidence.params["cases"]) == (15, 15)


@pytest.mark.parametrize("ring", [(LAMP, OTHER), (LAMP, OTHER, THIRD)])
def test_no_loop_is_offered(ring):
    house = bare(40)
    for i, entity_id in enumerate(ring):
        starts = moments(house, 6 + 6 * i, 9 + 6 * i)
        use(house, ring[i - 1], starts, length=(10 * MINUTE, 2 * HOUR))
        use(house, entity_id, starts, (20, 200), (10 * MINUTE, 2 * HOUR))
    assert len(find(house)) == len(ring) - 1


@pytest.mark.parametrize(
    ("length", "expected"),
    [((18 * MINUTE, 22 * MINUTE), [20 * MINUTE]), ((1197, 1203), []), ((300, 3600), [])],
    ids=["by hand", "a timer", "any length"],
)
def test_an_interval_is_steady_but_not_exact(length, expected):
    house = bare()
    use(house, LAMP, moments(house, 7, 22), length=length)
    assert [one.habit.offset for one in find(house)] == pytest.approx(expected, abs=MINUTE)


def test_two_times_of_day_are_no_interval():
    house = bare(60)
    ends = moments(house, 19, 19.1)
    house.sessions(LAMP, [(a, b - a) for a, b in zip(moments(house, 18, 18.1), ends, strict=True)])
    assert find(house) == []


@pytest.mark.parametrize(("by_hand", "offered"), [(30, [Shape.INTERVAL]), (10, [])])
def test_an_interval_needs_a_hand_at_its_end_only(by_hand, offered):
    house = bare()
    for day, start in enumerate(moments(house, 7, 22)):
        cause = Cause.PERSON if day % (30 // by_hand) == 0 else Cause.PROGRAM
        house.press(start, LAMP, "on", cause=Cause.PROGRAM)
        house.press(start + house.rng.uniform(540, 660), LAMP, "off", cause=cause)
    assert [one.habit.shape for one in find(house)] == offered


@pytest.mark.parametrize("planter", [habit_houses.after, habit_houses.interval])
@pytest.mark.parametrize("seed", range(3))
def test_the_occasions_are_what_a_trial_would_have_seen(planter, seed):
    house, _ = planter(seed)
    (found,) = find(house)
    habit, presses = found.habit, house.ledger().presses[LAMP]
    span = Span(found.occasions[0].ts, found.occasions[-1].ts + 1)
    assert list(found.occasions) == [
        (ts, verdict(ts, presses, habit.state, house.now, window(habit)) is Verdict.AGREED)
        for ts in firings(habit, house.surroundings(), ZONE, span)
    ]
