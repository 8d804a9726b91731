"""Which targets a pass searches again."""

from types import SimpleNamespace

from custom_components.brain.const import DAY, HOUR
from custom_components.brain.features.routines.learner import Learnt
from custom_components.brain.features.routines.schedule import LEADING, Schedule, Searched

START = 30 * DAY


def presses(until, every=2 * HOUR):
    return [float(ts) for ts in range(0, until, every)]


def look(schedule, targets, now, learnt=None):
    due = schedule.due(targets, now)
    for name in due:
        schedule.searched[name] = Searched.of(learnt or Learnt(), *targets[name], now)
    return due


def house(until, setting="as ever"):
    return {f"light.{number}": (setting, presses(until)) for number in range(24)}


def test_with_nothing_new_nothing_is_searched():
    schedule = Schedule()
    assert len(look(schedule, house(START), START)) == 24
    assert look(schedule, house(START), START + 3 * DAY) == set()


def test_lamps_in_steady_use_take_turns():
    schedule = Schedule()
    look(schedule, house(START), START)
    passes = range(START + 6 * HOUR, START + 6 * DAY + 1, 6 * HOUR)
    searched = [look(schedule, house(now), now) for now in passes]
    assert {len(own) for own in searched} == {1}
    assert len(set().union(*searched)) == 24


def test_after_a_week_without_a_pass_all_are_searched():
    schedule = Schedule()
    look(schedule, house(START), START)
    assert len(look(schedule, house(START + 7 * DAY), START + 7 * DAY)) == 24


def test_what_may_change_the_answer_is_searched_at_once():
    schedule, few = Schedule(), presses(5 * DAY, DAY)
    look(schedule, house(START) | {"light.new": ("as ever", few)}, START)
    changed = house(START) | {
        "light.new": ("as ever", [*few, START + 10.0]),
        "light.0": ("with a new sensor", presses(START)),
        "light.1": ("as ever", presses(START, HOUR)),
    }
    assert look(schedule, changed, START + 60) == {"light.new", "light.0", "light.1"}


def test_a_routine_is_searched_as_soon_as_it_may_have_lapsed():
    schedule, found = Schedule(), Learnt(found=(SimpleNamespace(strength=1),))
    look(schedule, house(START), START + 9 * DAY + 20 * HOUR, found)
    assert len(look(schedule, house(START), START + 10 * DAY)) == 24


def test_routines_far_down_the_queue_wait_until_they_come_near_the_list():
    schedule, later = Schedule(), START + 7 * DAY
    look(schedule, house(START), START, Learnt(found=(SimpleNamespace(strength=1),)))
    first = look(schedule, house(later), later)
    assert len(first) == LEADING
    assert len(schedule.overdue(later) - first) == LEADING
