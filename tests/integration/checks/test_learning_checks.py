"""The checks that learn, as a user meets them: through `run_checks` and `list_findings`."""

from datetime import timedelta
from math import sin, tau

from homeassistant.components.recorder import get_instance
from homeassistant.components.recorder.db_schema import RecorderRuns
from homeassistant.components.recorder.util import session_scope
from homeassistant.util import dt as dt_util

from custom_components.brain.checks.baselines import decline
from custom_components.brain.checks.bedtime.rhythm import RHYTHM
from custom_components.brain.const import DAY
from tests.support.checks import hits_of
from tests.support.household import JITTER, weekdays
from tests.support.statistics import import_hourly


async def report(house, name, curve, days=15, unit="°C", device_class="temperature"):
    """Give a sensor `curve(days from now)` as its statistics and its state."""
    values = [curve(hour / 24) + 0.1 * sin(hour) for hour in range(-days * 24, 0)]
    start = dt_util.utcnow() - timedelta(days=days)
    await import_hourly(house, f"sensor.{name}", unit, start, values)
    attributes = {"unit_of_measurement": unit, "device_class": device_class}
    house.hass.states.async_set(f"sensor.{name}", round(curve(0), 1), attributes)


async def rows(house, *checks):
    if house.entry is None:
        await house.add_brain()
    await house.run_checks()
    found = (await house.service("list_findings"))["findings"]
    return {row["title"]: row for row in found if row["check"] in checks}


async def test_names_are_read_as_the_device_checks_read_them(house):
    house.go(30, "14:00")
    await report(house, "server_room", lambda day: 22 + 12 * (day > -0.2))
    await report(house, "boiler_room", lambda day: 22 + 63 * (day > -0.2))
    house.hass.states.async_set("vacuum.rosie", "docked")
    for name in ("landing_battery", "porch", "rosie_battery"):
        await report(house, name, lambda day: 25 - 2 * day, unit="%", device_class="battery")
    found = await rows(house, "baselines.unusual", "devices.implausible", "forecasts.battery")
    assert found.keys() == {
        "server room is unusually high",
        "boiler room gives a reading that cannot be true",
        "landing battery is running down",
        "The battery of porch is running down",
    }
    assert "around 14 July." in found["landing battery is running down"]["detail"]


async def test_a_lone_rooms_uneven_drift_needs_the_weather_ruled_out(house):
    house.go(30, "17:00")
    await report(house, "study", lambda day: 25 + 0.35 * day + 0.35 * sin(day * tau / 3.5))
    await report(house, "hall", lambda day: 16 - 0.35 * day)
    assert (await rows(house, "forecasts.decline")).keys() == {"hall keeps falling"}
    await report(house, "outdoor", lambda _: 10)
    assert "study keeps rising" in await rows(house, "forecasts.decline")


async def test_a_drifts_row_stands_through_a_glitch_and_a_pause_until_it_is_back(house):
    house.go(30, "17:00")
    await report(house, "freezer", lambda day: -14 + 0.4 * day)
    first = await rows(house, "forecasts.decline")
    assert first.keys() == {"freezer keeps rising"}
    attributes = house.hass.states.get("sensor.freezer").attributes
    house.hass.states.async_set("sensor.freezer", 1648, attributes)
    assert await rows(house, "forecasts.decline") == first
    await house.stop_brain()
    house.wait(10 * DAY)
    await report(house, "freezer", lambda _: -14, days=10)
    await house.start_brain()
    later = await rows(house, "forecasts.decline")
    assert [row["first_seen"] for row in later.values()] == [
        row["first_seen"] for row in first.values()
    ]
    house.wait(DAY)
    await report(house, "freezer", lambda _: -20, days=1)
    assert not await rows(house, "forecasts.decline")


async def test_a_drifts_chart_has_a_gap_where_core_was_down_even_after_a_purge(house):
    house.hass.states.async_set("sensor.oldest", "on")
    house.go(30, "17:00")
    now = dt_util.utcnow()
    await report(house, "freezer", lambda day: -14 + 0.3 * day, days=22)

    def go_down():
        with session_scope(hass=house.hass) as session:
            session.query(RecorderRuns).update({"start": now - timedelta(days=6)})
            session.add(RecorderRuns(start=now - timedelta(days=30), end=now - timedelta(days=8)))

    def purge():
        with session_scope(hass=house.hass) as session:
            session.query(RecorderRuns).filter(RecorderRuns.end.is_not(None)).delete()

    for change in (go_down, purge):
        await get_instance(house.hass).async_add_executor_job(change)
        [hit] = await hits_of(house, decline.CHECK)
        levels = [level for _, level in hit.chart.lines[0].points]
        assert [day for day in range(-22, 0) if levels[day] is None] == [-8, -7]


async def test_a_timer_under_the_owners_token_is_neither_waking_nor_bedtime(house):
    lamp, pump = await house.device("light.hall"), await house.device("switch.pump")
    await house.add_brain()
    for day in weekdays(0, 13):
        for clock, device, action in (
            ("06:00", pump, "turn_on"),
            ("06:20", pump, "turn_off"),
            ("07:15", lamp, "turn_on"),
            ("22:30", lamp, "turn_off"),
            ("23:30", pump, "turn_on"),
            ("23:50", pump, "turn_off"),
        ):
            house.go(day, clock, JITTER[day] if device is lamp else 0)
            await house.press(f"homeassistant.{action}", device.entity_id)
    house.go(14, "12:00")
    rhythm = (await house.brain.snapshots.async_take([RHYTHM]))[RHYTHM]
    assert abs(rhythm.weekday_waking - (7 * 60 + 15)) <= 2
    assert abs(rhythm.weekday_bedtime - (22 * 60 + 30)) <= 2
