"""The battery and storage forecasts, on a real recorder."""

import asyncio
from datetime import timedelta
from math import pi, sin
from types import SimpleNamespace
from unittest.mock import patch

from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.base.translation import render
from custom_components.brain.checks import snapshots
from custom_components.brain.checks.check import Status
from custom_components.brain.checks.forecasts import battery, storage
from custom_components.brain.checks.forecasts.section import BATTERIES, FREE_SPACE
from custom_components.brain.checks.reader import Reader
from custom_components.brain.checks.system.section import GIGABYTE
from custom_components.brain.const import DAY
from custom_components.brain.history import timelines
from custom_components.brain.house.snapshot import Section
from tests.support.checks import hits_of, result_of
from tests.support.registries import measuring
from tests.support.statistics import import_hourly

BATTERY = measuring("battery", "%")


async def test_batteries_from_statistics(house):
    house.go(30, "17:00")
    # Each gives its level so many days ago.
    cases = {
        "hall": (20, lambda ago: 30 + 2 * ago),
        "porch": (20, lambda ago: 30 + 2 * ago + 4 * sin(2 * pi * ago)),
        "ten_days": (10, lambda ago: 30 + 2 * ago),
        "twenty_days_left": (20, lambda ago: 40 + 2 * ago),
        "second": (24, lambda ago: 40 + 5 * ago if ago < 12 else 5),
        "nine_days": (9, lambda ago: 30 + 2 * ago),
        "month_left": (20, lambda ago: 46 + 2 * ago),
        "already_low": (20, lambda ago: 15 + 2 * ago),
        "flat": (20, lambda _: 20),
        "stepped": (15, lambda ago: 20 + 20 * (ago // 4)),
        "replaced": (20, lambda ago: 100 if ago < 3 else 20 + 2 * ago),
        "just_replaced": (20, lambda ago: 20 + 2 * ago if ago else 100),
        "weather": (28, lambda ago: 30 + 12 * sin(2 * pi * (ago - 5) / 20)),
        "phone": (20, lambda ago: 30 + 2 * ago),
        "charged": (50, lambda ago: 30 + 5 * (ago % 13)),
    }
    for name, (days, level) in cases.items():
        values = [level(hours / 24) for hours in range(days * 24, 0, -1)]
        start = dt_util.utcnow() - timedelta(days=days)
        await import_hourly(house, f"sensor.{name}", "%", start, values)
        house.hass.states.async_set(f"sensor.{name}", level(0), BATTERY)
    hits = {hit.name: hit for hit in await hits_of(house, battery.CHECK)}
    assert set(hits) == {"hall", "porch", "ten days", "twenty days left", "second"}
    assert "in about 15 days, around 16 July" in render(house.hass, hits["hall"].detail)
    chart = hits["hall"].chart
    assert chart.lines[1].points[-1] == (round(chart.moment), 0)


async def test_a_battery_from_states_is_kept_until_it_is_replaced(house):
    async def found():
        await house.run_checks()
        rows = (await house.service("list_findings"))["findings"]
        return [row["subjects"] for row in rows if row["check"] == "forecasts.battery"]

    for day in range(13):
        house.go(day, "09:00")
        house.hass.states.async_set("sensor.hall", 70 - 3 * day, BATTERY)
        if day == 5:
            assert (await result_of(house, battery.CHECK)).status is Status.SKIPPED
    await house.restart_brain()
    assert await found() == [["sensor.hall"]]
    house.hass.states.async_set("sensor.hall", "unavailable", BATTERY)
    assert await found() == [["sensor.hall"]]
    house.hass.states.async_set("sensor.hall", 100, BATTERY)
    assert await found() == []


async def test_a_batterys_states_are_read_only_for_a_day_without_statistics(house):
    async def next_day(day):
        house.go(day, "17:00")
        with patch.object(timelines, "async_extend", wraps=timelines.async_extend) as read:
            snapshot = await house.brain.snapshots.async_take([BATTERIES])
        return [point.level for point in snapshot[BATTERIES]["sensor.hall"].points], read.called

    house.go(1, "17:00")
    await import_hourly(house, "sensor.hall", "%", dt_util.utcnow() - timedelta(days=1), [80] * 48)
    house.hass.states.async_set("sensor.hall", 70, BATTERY)
    await house.add_brain()
    assert (await next_day(1))[0] == [80]
    assert await next_day(2) == ([80, 80], False)
    assert await next_day(3) == ([80, 80, 70], True)


@pytest.fixture
def disk(house):
    usage = SimpleNamespace()
    with patch("shutil.disk_usage", return_value=usage):
        yield usage


async def test_a_filling_disk(house, disk):
    async def look(day, free, total=64):
        house.go(day, "12:00")
        disk.free, disk.total = free * GIGABYTE, total * GIGABYTE
        result = await result_of(house, storage.CHECK)
        # The clock's jump starts a pass, which must not see the next day's disk.
        await house.settle()
        return result

    for day in range(9):
        assert (await look(day, 40 - day)).status is Status.SKIPPED
    await house.restart_brain()
    for day, free, total, count in [
        (9, 31, 64, 0),
        (11, 29, 64, 1),
        (11, 50, 64, 0),
        (11, 1, 64, 0),
        (12, 28, 64, 1),
        (13, 27, 32, 0),
    ]:
        result = await look(day, free, total)
        assert (result.status, len(result.hits)) == (Status.RAN, count)
        for hit in result.hits:
            assert f"loses 1 GB a day, so it will be full in about {free} days" in render(
                house.hass, hit.detail
            )
            assert hit.chart.lines[0].points[-1][1] == free


async def test_a_slow_snapshot_does_not_undo_the_sample_of_a_later_one(house, disk):
    disk.free, disk.total = 40 * GIGABYTE, 64 * GIGABYTE
    await house.add_brain()
    take, reached, go_on = house.brain.snapshots.async_take, asyncio.Event(), asyncio.Event()

    async def held(_look):
        reached.set()
        await go_on.wait()

    gate = Reader(section=Section("gate", type(None)), read=held)
    with patch.object(snapshots, "READERS", (*snapshots.READERS, gate)):
        slow = asyncio.create_task(take([gate.section, FREE_SPACE]))
        await reached.wait()
        house.wait(DAY)
        await take([FREE_SPACE])
        go_on.set()
        await slow
    house.wait(DAY)
    assert len((await take([FREE_SPACE]))[FREE_SPACE].points) == 3
