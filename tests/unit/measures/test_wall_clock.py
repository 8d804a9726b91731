"""The quick ways to read the wall clock agree with the plain one when the clocks change."""

from datetime import UTC, datetime
import random
from zoneinfo import ZoneInfo

import pytest

from custom_components.brain.const import DAY
from custom_components.brain.measures.calendar import Calendar
from custom_components.brain.measures.cue_hours import slots_of
from custom_components.brain.model.clock import Days, day_and_minute, moment_of
from custom_components.brain.model.span import Span

START = datetime(2026, 1, 1, tzinfo=UTC).timestamp()
YEAR = Span(START, START + 365 * DAY)
# A change of an hour, one of half an hour, two within five weeks, and none at an odd offset.
ZONES = ["Europe/Amsterdam", "Australia/Lord_Howe", "Africa/Casablanca", "Asia/Kathmandu"]

pytestmark = pytest.mark.parametrize("zone", [ZoneInfo(name) for name in ZONES], ids=ZONES)


@pytest.mark.parametrize("later", [0, 90])
def test_a_slot_is_the_hour_and_the_half_of_the_week(zone, later):
    rng = random.Random(0)
    times = sorted(rng.uniform(*YEAR) for _ in range(5000))
    expected = []
    for ts in times:
        day, minute = day_and_minute(ts, zone)
        days, hour = divmod(int((minute + later) // 60), 24)
        expected.append(2 * hour + Days.WEEKENDS.holds(day + days))
    assert slots_of(times, zone, later * 60) == expected


def test_a_calendar_gives_the_same_moments(zone):
    calendar = Calendar([YEAR], zone, YEAR.end)
    for day in range(calendar.first - 1, calendar.today + 2):
        for minute in (-100, 0, 600.25, 1290, 1350, 1439.5, 1500):
            assert calendar.moment(day, minute) == moment_of(day, minute, zone)
