"""The model recovers a simulated room's constants."""

from datetime import UTC
from zoneinfo import ZoneInfo

import pytest

from custom_components.brain.checks.climate.section import PackedHours
from custom_components.brain.checks.climate.thermal import fit
from tests.support.heated_rooms import DAY, HOUR, by_hour, schedule, simulate, winter

START = 20_520 * DAY
OUTDOOR = by_hour((ts, winter(ts)) for ts in range(START, START + 28 * DAY, 300))


def test_known_constants_are_recovered_within_15_percent():
    errors = {}
    for loss, gain in (0.01, 0.5), (0.02, 1), (0.05, 2), (0.1, 3), (0.2, 5):
        for noise, step in (0, 0.1), (0, 0.5), (0.1, 0.1), (0.1, 0.5), (0.2, 0.5):
            for night in (5, 16) if loss <= 0.05 else (5,):
                target = schedule(night=night)
                rows = simulate(START, 28, loss, gain, target=target, noise=noise, step=step)
                model = fit(by_hour(rows), OUTDOOR, {}, UTC)
                errors[loss, noise, step, night] = model.loss / loss - 1, model.gain / gain - 1
    worst = [max(abs(pair[i]) for pair in errors.values()) for i in (0, 1)]
    print(f"{len(errors)} rooms: loss within {worst[0]:.0%}, gain within {worst[1]:.0%}")
    assert {case: pair for case, pair in errors.items() if max(map(abs, pair)) > 0.15} == {}


@pytest.mark.parametrize("loss", [0.2, 0.25, 0.35, 0.5])
def test_a_room_that_cools_to_near_the_outdoor_air_is_measured_before_it_gets_there(loss):
    target, mild = schedule(day=19, night=0), dict.fromkeys(OUTDOOR, 8)
    rows = simulate(START, 28, loss, 8, target=target, outdoor=lambda ts: 8, noise=0.1, step=0.1)
    assert fit(by_hour(rows), mild, {}, UTC).loss == pytest.approx(loss, rel=0.05)


def test_a_room_that_is_never_well_above_the_outdoor_air_has_no_constants():
    rows = simulate(START, 28, 0.1, 3, target=schedule(day=19), outdoor=lambda ts: 14.5)
    assert fit(by_hour(rows), dict.fromkeys(OUTDOOR, 14.5), {}, UTC).loss is None


def test_a_room_that_is_heated_all_night_has_no_constants():
    rows = simulate(START, 28, 0.05, 2, target=schedule(night=21), noise=0.1, step=0.1)
    model = fit(by_hour(rows), OUTDOOR, {}, UTC)
    assert (model.loss, model.gain) == (None, None)
    assert model.low == pytest.approx(21, abs=0.2)


def test_hours_in_which_the_thermostat_heated_are_left_out():
    room = by_hour(simulate(START, 28, 0.05, 2))
    assert fit(room, OUTDOOR, dict.fromkeys(room, 1), UTC).loss is None


def test_gaps_and_a_clock_change_do_not_move_the_fit():
    room = {h: v for h, v in by_hour(simulate(START, 28, 0.05, 2)).items() if h % 50 > 8}
    assert fit(room, OUTDOOR, {}, ZoneInfo("Europe/London")).loss == pytest.approx(0.05, rel=0.05)


def test_three_days_are_the_least_that_gives_a_model():
    assert fit(dict.fromkeys(range(START // HOUR, START // HOUR + 71), 20), {}, {}, UTC) is None
    assert fit(dict.fromkeys(range(START // HOUR, START // HOUR + 72), 20), {}, {}, UTC).low == 20


@pytest.mark.parametrize("hours", [{}, {7: 0}, {7: -1.25, 10: 20.5}])
def test_packed_hours_are_given_back(hours):
    assert PackedHours.of(hours).hours() == hours
