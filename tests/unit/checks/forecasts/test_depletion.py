"""Which levels are running out."""

from array import array
from math import pi, sin
from random import Random

import pytest

from custom_components.brain.base.span import Span
from custom_components.brain.checks.forecasts import battery_levels, free_space
from custom_components.brain.checks.forecasts.section import BatteryLevels, FreeSpace, Point
from custom_components.brain.const import DAY, HOUR
from custom_components.brain.history.timeline import Timeline


def points_of(levels):
    return tuple(Point(day * DAY, level) for day, level in enumerate(levels) if level is not None)


def battery_days(levels):
    now = (len(levels) - 1) * DAY
    fall = battery_levels.forecast(BatteryLevels(points=points_of(levels)), levels[-1], now)
    return fall and (fall.empty_at - now) / DAY


def disk_days(levels):
    now = (len(levels) - 1) * DAY
    fall = free_space.forecast(FreeSpace(total=100, points=points_of(levels)), levels[-1], now)
    return fall and (fall.empty_at - now) / DAY


def test_a_noisy_battery_is_dated():
    for seed in range(50):
        noise = Random(seed)
        levels = [round(90 - 2 * day + noise.gauss(0, 0.8)) for day in range(31)]
        assert battery_days(levels) == pytest.approx(15, abs=3)


def test_a_knee_a_gap_and_a_bad_day_keep_the_date():
    fall = [90 - 4 * day for day in range(15)]
    assert battery_days([90] * 40 + fall) == pytest.approx(8.5)
    assert battery_days([*fall[:5], None, None, None, *fall[8:]]) == pytest.approx(8.5)
    assert battery_days([*fall[:9], 0, *fall[10:]]) == pytest.approx(8.5)


@pytest.mark.parametrize("period", [3, 7, 14, 25, 40])
def test_a_battery_that_follows_the_weather_is_never_dated(period):
    levels = [30 + 12 * sin(2 * pi * day / period) for day in range(120)]
    assert not any(battery_days(levels[max(0, end - 60) : end]) for end in range(period, 120))


@pytest.mark.parametrize("period", [3, 7, 14, 28])
def test_a_sawtooth_is_never_dated_once_it_has_been_cleared(period):
    noise = Random(period)
    levels = [20 - 16 * (day % period) / period + noise.gauss(0, 0.1) for day in range(150)]
    assert not any(disk_days(levels[max(0, end - 60) : end]) for end in range(period + 1, 150))


def test_a_disk_that_fills_under_its_backups_is_dated():
    assert disk_days([40 - 0.5 * day - day % 7 for day in range(60)]) == pytest.approx(15, abs=4)
    assert disk_days([40 - 4 * (day // 7) for day in range(56)]) == pytest.approx(21, abs=4)


def test_one_or_two_large_files_are_no_trend():
    for day in range(1, 14):
        assert disk_days([20] * day + [5] * (14 - day)) is None
    assert disk_days([20] * 3 + [12] * 7 + [4] * 4) is None


def test_a_days_level_leaves_out_absence_and_impossible_percentages():
    times, states = (0, 2 * HOUR, 4 * HOUR, 20 * HOUR), ["80", "unavailable", "255", "78"]
    timeline, day = Timeline(entity_id="a", updated=array("d", times), states=states), Span(0, DAY)
    hours = battery_levels.hourly(timeline, [day], day)
    (point,) = battery_levels.extend(BatteryLevels(), hours, DAY).points
    assert point == ((0 + 1 + 20 + 21 + 22 + 23) * HOUR / 6, 78)
