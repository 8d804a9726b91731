"""Each floor of a routine that keeps to a time, from both sides."""

from datetime import datetime
import random
from zoneinfo import ZoneInfo

import pytest

from custom_components.brain.base.options import Options
from custom_components.brain.base.span import Span
from custom_components.brain.const import DAY
from custom_components.brain.features.routines.conditions.days import on_days
from custom_components.brain.features.routines.configs import body
from custom_components.brain.features.routines.routine import Term
from custom_components.brain.features.routines.subject import Subject
from custom_components.brain.features.routines.triggers import times
from custom_components.brain.features.routines.triggers.trigger import Case
from custom_components.brain.history.change import Cause
from custom_components.brain.house.entity_info import EntityInfo
from tests.support.household import weekdays
from tests.support.ledgers import LAMP, at, days_of, habit, mined, past_of, press, time_of

WEEKDAYS = ["mon", "tue", "wed", "thu", "fri"]


def test_eight_weekday_evenings_become_a_time_trigger_that_comes_before_them_all():
    result = mined(habit(weekdays(0, 9)), at(9, "23:00"))
    assert body(result.only) == {
        "triggers": [{"trigger": "time", "at": "18:36:00"}],
        "conditions": [{"condition": "time", "weekday": WEEKDAYS}],
        "actions": [{"action": "light.turn_on", "target": {"entity_id": LAMP}}],
        "mode": "single",
    }
    assert result.figures == (8, 8, "18:40")
    assert result.found[0].score[:2] == (8, 0)
    assert 0.85 < result.found[0].odds < 0.95


def test_an_off_comes_at_the_usual_time_since_a_lamp_may_be_left_to_go_off():
    assert time_of(mined(habit(weekdays(0, 9), state="off"), at(9, "23:00")).only) == "18:40"


@pytest.mark.parametrize("first", range(7))
@pytest.mark.parametrize("count", [8, 10])
def test_evenings_in_a_row_are_offered_whichever_day_they_begin(first, count):
    days = range(first, first + count)
    others = [press(at(day, f"{7 + day * 5 % 9}:{day * 17 % 60}")) for day in days]
    now = at(days[-1], "23:00")
    routine = mined(habit(days) + others, now, seen=[Span(now - 10 * DAY, now)]).only
    assert days_of(routine) == WEEKDAYS
    assert "18:35" <= time_of(routine) <= "18:38"


def test_one_week_is_not_enough():
    assert mined(habit(range(7)), at(6, "23:00")).why_not.key == "miss_days"


def test_six_days_are_enough_and_five_are_a_near_miss():
    assert mined(habit(weekdays(0, 7)), at(7, "23:00")).only
    reason = mined(habit(weekdays(0, 4)), at(4, "23:00")).why_not
    assert (reason.key, reason.params["hits"], reason.params["needed"]) == ("miss_days", 5, 6)


def test_twelve_presses_on_one_day_are_one_day():
    presses = [press(at(0, "18:40", 61 * i)) for i in range(12)]
    assert mined(presses, at(1)).found == []


def test_six_in_a_fortnight_are_a_habit_and_six_in_two_months_are_not():
    assert mined(habit([0, 2, 3, 7, 9, 11]), at(13, "12:00")).only
    assert mined(habit([0, 9, 21, 30, 43, 56]), at(58)).why_not.key == "miss_share"


def test_a_share_just_under_the_floor_is_not_offered():
    assert mined(habit([0, 2, 3, 7, 9, 11]), at(14, "23:00")).why_not.key == "miss_share"


def test_a_new_habit_need_not_outweigh_the_weeks_before_it():
    assert mined(habit(weekdays(49, 58)), at(58, "23:00")).figures[:2] == (8, 10)


def test_today_does_not_count_against_a_habit_before_its_time():
    assert mined(habit(weekdays(0, 9)), at(10, "18:00")).figures[1] == 8
    assert mined(habit(weekdays(0, 9)), at(10, "20:00")).figures[1] == 9


def test_a_dropped_habit_lapses_after_ten_days():
    presses = habit(weekdays(0, 39))
    assert mined(presses, at(49, "12:00")).only
    assert mined(presses, at(50, "12:00")).why_not.key == "miss_lapsed"


def test_days_when_home_assistant_was_down_are_not_eligible():
    now = at(25, "23:00")
    seen = [Span(at(0), at(3)), Span(at(23), now)]
    assert mined(habit([0, 1, 2, 23, 24, 25]), now, seen=seen).figures[:2] == (6, 6)


def test_a_daily_habit_reads_as_weekdays_until_six_weekend_days():
    assert days_of(mined(habit(range(20)), at(19, "23:00")).only) == WEEKDAYS
    daily = mined(habit(range(21)), at(20, "23:00"))
    assert (body(daily.only)["conditions"], daily.figures[0]) == ([], 21)


def test_one_sunday_does_not_make_a_habit_daily():
    assert days_of(mined(habit([*weekdays(0, 27), 6]), at(27, "23:00")).only) == WEEKDAYS


def test_a_weekend_lie_in_is_its_own_habit():
    weekend = [day for day in range(28) if day % 7 >= 5]
    result = mined(habit(weekdays(0, 27), "06:45") + habit(weekend, "09:30"), at(27, "23:00"))
    found = {time_of(routine)[:4]: days_of(routine) for routine in result.routines}
    assert found == {"06:4": WEEKDAYS, "09:2": ["sat", "sun"]}


def test_one_lamp_can_have_a_morning_and_an_evening_habit():
    days = weekdays(0, 9)
    result = mined(habit(days, "07:10") + habit(days, "18:40"), at(9, "23:00"))
    assert sorted(map(time_of, result.routines)) == ["07:06", "18:36"]


def test_fridays_bedtime_after_midnight_is_fridays():
    nights = [day + 1 for day in weekdays(0, 11)]
    result = mined(habit(nights, "00:10", state="off"), at(13, "12:00"))
    assert result.figures[:2] == (10, 10)
    assert days_of(result.only) == ["tue", "wed", "thu", "fri", "sat"]


@pytest.mark.parametrize("clock", ["00:00", "04:00"])
def test_times_are_averaged_around_the_clock(clock):
    hits, _, usual = mined(habit(range(1, 29), clock, scale=3), at(28, "12:00")).figures
    hours, minutes = map(int, usual.split(":"))
    assert abs((hours * 60 + minutes - int(clock[:2]) * 60 + 720) % 1440 - 720) <= 3
    assert hits >= 27


def test_a_zone_seven_hours_behind_keeps_its_own_hour_and_weekday():
    zone = ZoneInfo("America/Phoenix")
    result = mined(habit(weekdays(0, 9), "19:30", zone=zone), at(9, "23:00", zone=zone), zone=zone)
    assert time_of(result.only) == "19:26"
    assert days_of(result.only) == WEEKDAYS


def test_a_clock_change_does_not_split_a_habit():
    first = datetime.fromisoformat("2026-10-19")
    now = at(9, "23:00", first=first)
    result = mined(habit(weekdays(0, 9), first=first), now, seen=[Span(at(0, first=first), now)])
    assert result.figures[0] == 8


def test_half_an_hour_either_way_is_a_time_and_an_evening_is_not():
    days = weekdays(0, 27)
    assert mined(habit(days, scale=8), at(27)).only
    assert mined(habit(days, scale=30), at(27)).found == []


def test_a_pump_at_the_same_second_is_a_timer():
    presses = [press(at(day, "06:00", day % 4), "switch.pump") for day in range(14)]
    assert mined(presses, at(14)).why_not.key == "miss_timer"


def test_a_timer_that_was_reset_is_still_a_timer():
    presses = [press(at(day, "07:00" if day < 14 else "07:20"), "switch.wifi") for day in range(28)]
    assert mined(presses, at(28)).found == []


@pytest.mark.parametrize("cause", sorted(set(Cause) - {Cause.PERSON, Cause.VOICE}))
def test_only_people_have_habits(cause):
    changes = [change._replace(cause=cause) for change in habit(weekdays(0, 9))]
    assert mined(changes, at(10)).found == []


def test_the_options_decide_who_is_a_person():
    presses = habit(weekdays(0, 9))
    assert mined(presses, at(10), options=Options(ignored_users=("owner",))).found == []
    walls = [change._replace(cause=Cause.UNATTRIBUTED, by="") for change in presses]
    assert mined(walls, at(10), options=Options(hand_operated_entities=("light.hall_*",))).only


@pytest.mark.parametrize(
    ("entity_id", "state", "device_class", "action"),
    [
        ("cover.blind", "closed", "blind", "cover.close_cover"),
        ("cover.plain", "open", None, None),
        ("media_player.tv", "off", None, "media_player.turn_off"),
        ("input_boolean.guests", "on", None, "input_boolean.turn_on"),
        ("cover.garage", "closed", "garage", None),
        ("cover.gate", "open", "gate", None),
        ("cover.door", "open", "door", None),
        ("lock.front", "locked", None, None),
        ("valve.garden", "open", None, None),
    ],
)
def test_domains(entity_id, state, device_class, action):
    result = mined(
        habit(weekdays(0, 9), entity_id=entity_id, state=state),
        at(10),
        entities={entity_id: EntityInfo("It", device_class)},
    )
    assert [body(c)["actions"][0]["action"] for c in result.routines] == [action] * bool(action)


@pytest.mark.parametrize(
    ("entity_id", "state", "member", "actions"),
    [
        ("cover.doors", "open", ("cover", "garage"), []),
        ("group.down", "on", ("lock", None), []),
        ("group.down", "on", ("light", None), ["homeassistant.turn_on"]),
    ],
)
def test_a_group_is_judged_by_its_members(entity_id, state, member, actions):
    presses = habit(weekdays(0, 9), entity_id=entity_id, state=state)
    result = mined(presses, at(10), entities={entity_id: EntityInfo("All", members=(member,))})
    assert [body(c)["actions"][0]["action"] for c in result.routines] == actions


def test_presses_that_alternate_between_two_minutes_are_no_timer():
    presses = [press(at(day, "18:40", 120 * (-1) ** i)) for i, day in enumerate(weekdays(0, 9))]
    assert mined(presses, at(10)).only


def test_a_loose_habit_on_a_quiet_lamp_is_found_in_a_busy_house():
    presses = busy_house(0, 10) + habit(weekdays(0, 9), scale=4)
    assert mined(presses, at(10)).only.entity_ids == (LAMP,)


def test_a_time_too_loose_to_save_presses_is_not_offered():
    assert mined(habit(weekdays(0, 9), scale=7), at(10)).why_not.key == "miss_few"


def test_a_player_that_cannot_be_turned_on_is_not_offered():
    speaker = "media_player.speaker"
    presses = habit(weekdays(0, 9), entity_id=speaker)
    result = mined(presses, at(10), entities={speaker: EntityInfo("It", features=1)})
    assert result.why_not.key == "miss_unsupported"


def test_what_an_automation_already_does_is_named_and_not_offered():
    reason = mined(habit(weekdays(0, 9)), at(10), automated={(LAMP, "on"): {"Dusk"}}).why_not
    assert (reason.key, reason.params["names"]) == ("miss_automated", ("Dusk",))


def test_of_many_automated_things_the_most_pressed_are_named_and_a_free_one_is_offered():
    lamps = [f"light.lamp_{number:02}" for number in range(14)]
    presses = habit(weekdays(0, 9))
    for number, lamp in enumerate(lamps):
        presses += habit(weekdays(0 if number > 1 else 1, 9), f"{5 + number}:05", lamp)
    result = mined(presses, at(10), automated={(lamp, "on"): {"Dusk"} for lamp in lamps})
    assert result.only.entity_ids == (LAMP,)
    assert sorted(miss.step.effects[0].entity_id for miss in result.missed) == lamps[2:]


def busy_house(seed, days, lamps=20, per_day=12):
    """Return lamps switched at random, more often in the evening."""
    rng = random.Random(seed)
    changes = []
    for lamp in range(lamps):
        hours = (
            (day, rng.gauss(20, 1.5) if rng.random() < 0.6 else rng.uniform(6, 24))
            for day in range(days)
            for _ in range(per_day)
        )
        times = sorted(at(day, seconds=hour * 3600) for day, hour in hours)
        changes += [press(t, f"light.l{lamp}", ("on", "off")[i % 2]) for i, t in enumerate(times)]
    return changes


@pytest.mark.parametrize("days", [10, 30, 60])
@pytest.mark.parametrize("seed", range(3))
def test_thousands_of_random_presses_hide_one_habit_and_no_other(seed, days):
    noise = busy_house(seed, days)
    assert len(noise) >= 2400
    assert mined(noise, at(days, "03:00")).found == []
    hidden = habit(weekdays(0, days - 1), "07:15", "light.l7")
    routine = mined(noise + hidden, at(days, "03:00")).only
    assert routine.entity_ids == ("light.l7",)
    assert time_of(routine) in ("07:10", "07:11", "07:12")


@pytest.mark.parametrize("days", range(8, 23))
def test_a_timer_is_no_habit_of_any_part_of_the_week(days):
    presses = [press(at(day, "06:00", day % 3 / 3), "switch.pump") for day in range(days)]
    assert mined(presses, at(days - 1, "09:25")).found == []


def test_a_timer_shows_over_a_run_of_days_where_its_weekdays_alone_would_pass():
    changes = [press(at(day, "18:40", {8: 100, 10: 200}.get(day, 0))) for day in range(4, 12)]
    past = past_of(changes, at(11, "23:00"))
    subject = Subject(past, LAMP, "on", past.switches.of(LAMP))
    step = subject.step(Term("clock", numbers=(14 * 60 + 38,)), on_days(range(5)))
    fired = [at(day, "18:38") for day in range(7, 12)]
    case = Case(step, subject, Span(at(7), past.now), fired, subject.presses[3:], 1)
    assert times.doubt(case).key == "miss_timer"


@pytest.mark.parametrize(("extra", "is_tried"), [(2, False), (40, True)])
def test_the_busiest_time_of_a_busy_day_is_tried_only_if_it_stands_out(extra, is_tried):
    points = [(minute, 1 + minute % 5) for minute in (*range(1200), *[600] * extra)]
    past = past_of(habit(range(5)), at(5))
    subject = Subject(past, LAMP, "on", past.switches.of(LAMP))
    steps = times.steps(
        subject,
        Span(at(0), at(5)),
        points,
        lambda minute: (Term("clock", numbers=(minute,)), minute),
    )
    assert any(abs(step.trigger.numbers[0] - 600) < 30 for step in steps) is is_tried
