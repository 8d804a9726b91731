"""When a clock is believed."""

from custom_components.brain.base.span import Span
from custom_components.brain.base.timekeeper import Timekeeper
from custom_components.brain.base.uptime import Uptime
from custom_components.brain.const import DAY, HOUR

NOW = 1_800_000_000
MONTH = Uptime(ran=(Span(NOW - 30 * DAY, NOW),))


def started(wall, uptime=MONTH):
    keeper = Timekeeper(uptime)
    keeper.read(wall, 0)
    return keeper


def test_a_clock_that_stays_behind_is_believed_after_a_week_of_restarts():
    uptime, trusted = MONTH, []
    for day in range(7):
        keeper = started(NOW + (day - 365) * DAY, uptime)
        keeper.tick(DAY)
        uptime = keeper.uptime
        trusted.append(keeper.is_trusted)
    assert trusted == [False] * 6 + [True]
    assert started(NOW - 358 * DAY, uptime).is_trusted


def test_1970_is_never_believed():
    keeper = started(60, Uptime())
    keeper.tick(100 * DAY)
    assert not keeper.is_trusted


def test_a_leap_that_was_believed_counts_for_nothing_and_can_be_taken_back():
    keeper = started(NOW + 365 * DAY)
    keeper.read(NOW + 369 * DAY, 4 * DAY)
    uptime = keeper.uptime
    assert keeper.is_trusted
    assert uptime.age(NOW - DAY, uptime.newest) == 5 * DAY
    assert uptime.horizon(60 * DAY) == NOW - 56 * DAY
    back = started(NOW + 5 * DAY, uptime)
    assert back.is_trusted
    assert back.uptime.placed(NOW + 366 * DAY) == NOW + 5 * DAY


def test_a_stop_of_weeks_ages_the_past_once_it_has_stood_for_a_fortnight():
    keeper = started(NOW + 21 * DAY)
    assert keeper.uptime.horizon(60 * DAY) == NOW - 60 * DAY
    keeper.read(NOW + 35 * DAY, 14 * DAY)
    assert keeper.uptime.horizon(60 * DAY) == NOW - 25 * DAY


def test_a_jump_that_the_monotonic_clock_did_not_make_is_not_counted():
    keeper = started(NOW)
    keeper.read(NOW + 10 * DAY, HOUR)
    assert keeper.is_trusted
    assert keeper.uptime.age(NOW - DAY, NOW + 10 * DAY) == DAY


def test_the_time_that_a_clock_ahead_once_read_is_true_when_it_comes():
    keeper = started(NOW + 365 * DAY)
    keeper.read(NOW + HOUR, 60)
    keeper.read(NOW + 365 * DAY, 365 * DAY)
    assert keeper.uptime.placed(NOW + 365 * DAY) == NOW + 365 * DAY


def test_another_word_does_not_make_a_clock_that_is_behind_true():
    keeper = started(NOW - 365 * DAY)
    keeper.believe()
    assert not keeper.is_trusted


def test_a_wrong_clock_that_leaps_again_starts_its_wait_afresh():
    keeper = started(NOW - 365 * DAY)
    keeper.tick(6 * DAY)
    keeper.read(NOW - 300 * DAY, 60)
    keeper.tick(6 * DAY)
    assert (keeper.is_trusted, len(keeper.uptime.strays)) == (False, 2)


def test_what_was_stamped_before_the_network_set_the_clock_is_placed_at_the_start():
    keeper = started(NOW + HOUR)
    keeper.missed(NOW - 365 * DAY)
    assert keeper.is_trusted
    assert keeper.uptime.placed(NOW - 365 * DAY + 30) == NOW + HOUR
