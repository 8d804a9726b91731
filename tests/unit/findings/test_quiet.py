"""When quiet hours end."""

from datetime import datetime, time
from zoneinfo import ZoneInfo

import pytest

from custom_components.brain.findings.notifications import quiet_hours


@pytest.mark.parametrize(
    ("hours", "moment", "release"),
    [
        ("22:00-07:00", "06-01T21:59+02", "06-01T21:59+02"),
        ("22:00-07:00", "06-01T22:00+02", "06-02T07:00+02"),
        ("22:00-07:00", "06-02T06:59+02", "06-02T07:00+02"),
        ("22:00-07:00", "06-02T07:00+02", "06-02T07:00+02"),
        ("22:00-00:00", "06-01T23:00+02", "06-02T00:00+02"),
        ("09:00-17:00", "06-01T08:00+02", "06-01T08:00+02"),
        ("09:00-17:00", "06-01T09:00+02", "06-01T17:00+02"),
        ("09:00-17:00", "06-01T23:00+02", "06-01T23:00+02"),
        ("07:00-07:00", "06-01T06:00+02", "06-01T06:00+02"),
        ("07:00-07:00", "06-01T07:00+02", "06-01T07:00+02"),
        # The nights on which the clocks change.
        ("22:00-07:00", "03-28T23:00+01", "03-29T07:00+02"),
        ("22:00-02:30", "03-28T23:00+01", "03-29T03:30+02"),
        ("22:00-07:00", "10-24T23:00+02", "10-25T07:00+01"),
        ("22:00-02:30", "10-25T02:15+01", "10-25T02:30+01"),
    ],
)
def test_a_moment_is_released_when_the_wall_clock_leaves_the_quiet(hours, moment, release):
    start, end = map(time.fromisoformat, hours.split("-"))
    moment, release = (datetime.fromisoformat(f"2026-{t}").timestamp() for t in (moment, release))
    assert quiet_hours.release(start, end, moment, ZoneInfo("Europe/Berlin")) == release
