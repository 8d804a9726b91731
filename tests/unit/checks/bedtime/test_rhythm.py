"""Waking and bedtime from presses."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from custom_components.brain.base.options import Options
from custom_components.brain.checks.bedtime import rhythm
from custom_components.brain.checks.progress import Readiness
from custom_components.brain.history.change import Cause, Change
from custom_components.brain.history.ledger import PressFilter
from custom_components.brain.house.snapshot import Snapshot

ZONE = ZoneInfo("Europe/Berlin")
# A Monday, three weeks before the clocks go back.
START = datetime(2026, 10, 5, tzinfo=ZONE)


def at(day, hours):
    return (START + timedelta(days=day, hours=hours)).timestamp()


def measured(days, hours_of):
    presses = [at(day, hours) for day in range(days) for hours in hours_of(day)]
    found = rhythm.measure(presses, ZONE, at(days, 12))
    return found, rhythm.progress(found, Snapshot(now=at(days, 12), time_zone=ZONE.key))


def test_weekends_are_apart_and_a_bedtime_around_midnight_survives_the_clock_change():
    found, progress = measured(
        42, lambda day: (6.5, 13, 24 + (day % 3 - 1) / 4) if day % 7 < 5 else (9, 25)
    )
    assert (found.weekday_waking, found.weekday_bedtime) == (390, 0)
    assert (found.weekend_waking, found.weekend_bedtime) == (540, 60)
    assert progress.readiness is Readiness.READY


def test_it_takes_ten_days_and_says_when_it_will_have_them():
    found, progress = measured(11, lambda _: (7, 22))
    assert found.weekday_bedtime is None
    assert (progress.readiness, progress.ready_at) == (Readiness.COLLECTING, at(12, 4))
    found, _ = measured(12, lambda _: (7, 22))
    assert (found.weekday_bedtime, found.weekend_bedtime) == (22 * 60, None)


def test_a_timer_and_an_automation_are_left_out_and_a_press_between_them_stays():
    kinds = ((5, Cause.PERSON), (6, Cause.AUTOMATION))
    changes = [Change(at(d, h), "light.a", "on", cause) for d in range(12) for h, cause in kinds]
    by_hand = [at(day, 7 + day / 50) for day in range(12)]
    changes += (Change(ts, "light.a", "on", Cause.PERSON) for ts in by_hand)
    assert rhythm.without_timers(sorted(changes), PressFilter(Options()), ZONE) == by_hand


def test_scattered_nights_give_no_bedtime():
    found, _ = measured(28, lambda day: (7, 19.5 + day % 5 * 2))
    assert (found.weekday_waking, found.weekday_bedtime) == (420, None)


def test_one_lamp_at_dusk_is_neither_waking_nor_bedtime():
    found, progress = measured(28, lambda _: (18.5,))
    assert (found.weekday_waking, found.weekday_bedtime) == (None, None)
    assert progress.readiness is Readiness.UNAVAILABLE
