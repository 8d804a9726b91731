"""The share of each hour that something is open."""

from array import array
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from custom_components.brain.base.span import Span
from custom_components.brain.checks.bedtime import closures
from custom_components.brain.checks.bedtime.closures import Tally
from custom_components.brain.const import DAY, HOUR
from custom_components.brain.history.timeline import Timeline


def tally_of(rows, running, zone):
    line = Timeline(
        entity_id="binary_sensor.door",
        updated=array("d", [ts for ts, _ in rows]),
        states=[state for _, state in rows],
    )
    return closures.extend(Tally(), line, running, running[-1].end, zone)


def test_downtime_and_absence_count_neither_way():
    zone = ZoneInfo("Asia/Kolkata")
    start = datetime(2026, 6, 1, 23, tzinfo=zone).timestamp()
    rows = [(0, "on"), (900, "off"), (4 * DAY, "unavailable"), (6 * DAY - HOUR, "on")]
    running = [Span(start, start + 6 * DAY), Span(start + 9 * DAY - HOUR, start + 9 * DAY)]
    tally = tally_of([(start + ts, state) for ts, state in rows], running, zone)
    assert closures.share_open(tally, 23) == pytest.approx(1 / 16)


def test_the_hour_that_the_clocks_repeat_is_seen_twice():
    zone = ZoneInfo("Europe/Berlin")
    start = datetime(2026, 10, 24, 12, tzinfo=zone).timestamp()
    tally = tally_of([(start, "off")], [Span(start, start + 25 * HOUR)], zone)
    assert tally.seen == tuple(2 * HOUR if hour == 2 else HOUR for hour in range(24))
    assert closures.share_open(tally, 2) is None
