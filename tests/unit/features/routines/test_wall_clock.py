"""The quick way to read the wall clock agrees with the plain one when the clocks change."""

from datetime import UTC, datetime
import random
from zoneinfo import ZoneInfo

import pytest

from custom_components.brain.const import DAY
from tests.support.ledgers import past_of

START = datetime(2026, 1, 1, tzinfo=UTC).timestamp()
# A change of an hour, one of half an hour, two within five weeks, and none at an odd offset.
ZONES = ["Europe/Amsterdam", "Australia/Lord_Howe", "Africa/Casablanca", "Asia/Kathmandu"]


@pytest.mark.parametrize("zone", [ZoneInfo(name) for name in ZONES], ids=ZONES)
def test_moments_are_read_as_the_wall_clock_shows_them(zone):
    rng = random.Random(0)
    for month in range(2, 13):
        now = START + month * 30 * DAY
        times = [now - rng.randrange(60 * DAY) for _ in range(2000)]
        shown = [datetime.fromtimestamp(ts, zone).replace(tzinfo=UTC).timestamp() for ts in times]
        assert past_of([], now, zone=zone).on_the_wall(times) == shown
