from datetime import timedelta
from unittest.mock import patch

from homeassistant.helpers import area_registry as ar
from homeassistant.helpers.recorder import DATA_INSTANCE
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import (
    async_capture_events,
    async_fire_time_changed,
)

from custom_components.brain.base.translation import render
from custom_components.brain.checks.check import Status
from custom_components.brain.checks.chores.section import APPLIANCES
from custom_components.brain.checks.chores.waiting import CHECK
from custom_components.brain.checks.progress import Readiness
from custom_components.brain.compat import tables
from custom_components.brain.const import DAY, EVENT_FINDING, HOUR, MINUTE
from custom_components.brain.findings.finding import Ending
from tests.support.checks import catalogue_of, hits_of, result_of
from tests.support.power_logs import marked_cycles, programme, read_log, twice_a_week
from tests.support.registries import Integration, measuring
from tests.support.shared_data import shared_files
from tests.support.statistics import import_hourly

WASHER = "sensor.washer_power"
TODAY = 10 * DAY


@pytest.fixture(autouse=True)
def only_chores():
    with catalogue_of(CHECK):
        yield


def play(house, log, *names, unit="W"):
    for at, watts in log:
        house.go(0, "00:00", at)
        for name in names or [WASHER]:
            state = watts / 1000 if unit == "kW" else watts
            house.hass.states.async_set(name, state, measuring("power", unit))


async def until(house, at):
    house.go(0, "00:00", at)
    async_fire_time_changed(house.hass)
    await house.settle()


async def live(house, log, end, name=WASHER):
    """Let the readings arrive and the timers fire, and never ask for a pass."""
    ticks = ((at, None) for at in range(int(log[0][0]), int(end) + 1, 5 * 60))
    for at, watts in sorted([*log, *ticks], key=lambda reading: reading[0]):
        if watts is None:
            await until(house, at)
        else:
            play(house, [(at, watts)], name)


async def rows(house):
    return (await house.service("list_findings"))["findings"]


async def learned(house):
    play(house, twice_a_week())
    house.go(10, "00:00")
    await house.add_brain()
    await house.run_checks()
    return async_capture_events(house.hass, EVENT_FINDING)


async def answer(house, ending):
    (row,) = await rows(house)
    await house.brain.findings.async_end(row["id"], ending)


async def test_machines_are_known_by_name_device_and_area(house):
    plugs = Integration(house.hass)
    laundry = ar.async_get(house.hass).async_create("Waschküche")
    plugs.entity("sensor.plug_1", 0, plugs.device("Lave-vaisselle"))
    plugs.entity("sensor.plug_1_phase", 0, plugs.device("Lave-vaisselle"))
    plugs.entity("sensor.plug_2", 0, plugs.device("Plug 2", laundry.id))
    plugs.entity("sensor.iron", 0, plugs.device("Plug 3", laundry.id))
    found = {
        "sensor.plug_1": "The dishwasher has finished",
        "sensor.plug_2": "The machine on plug 2 has finished",
        "sensor.wasdroger_vermogen": "The dryer has finished",
        WASHER: "The washing machine has finished",
    }
    silent = ["plug_1_phase", "plug_4", "iron", "dryer_vent_fan", "hair_dryer", "washer_peak"]
    play(house, twice_a_week() + programme(TODAY), *found, *(f"sensor.{s}" for s in silent))
    house.go(10, "01:20")
    hits = await hits_of(house, CHECK)
    assert {hit.entity_ids[0]: render(house.hass, hit.title) for hit in hits} == found


async def test_a_change_to_kilowatts_and_the_chart(house):
    play(house, twice_a_week())
    play(house, [(9 * DAY, 4), *programme(TODAY)], unit="kW")
    house.go(10, "01:19")
    assert await hits_of(house, CHECK) == []
    house.go(10, "01:20")
    (hit,) = await hits_of(house, CHECK)
    assert "60 minutes that ended at 01:00" in render(house.hass, hit.detail)
    assert hit.chart.moment == dt_util.utcnow().timestamp() - 20 * MINUTE
    assert hit.chart.unit == "kW"
    assert {value for _, value in hit.chart.lines[0].points} == {0.004, 0.06, 2, 0.12, 0.45}


@pytest.mark.parametrize("per_hour", [1, 12])
async def test_it_learns_from_statistics(house, per_hour):
    values = [600 if hour in (48, 144) else 4 for hour in range(240) for _ in range(per_hour)]
    await import_hourly(house, WASHER, "W", dt_util.utcnow(), values, short_term=per_hour > 1)
    play(house, [(TODAY, 4), *programme(TODAY + HOUR)])
    house.go(10, "02:20")
    assert len(await hits_of(house, CHECK)) == 1


async def test_it_says_why_it_cannot_look_yet(house):
    assert await hits_of(house, CHECK) == []
    assert house.brain.snapshots.measures["appliances"][1].readiness is Readiness.UNAVAILABLE
    ready_at = dt_util.utcnow() + timedelta(days=5)
    play(house, [(0, 4), *programme(HOUR), *programme(5 * HOUR)])
    house.go(0, "07:00")
    result = await result_of(house, CHECK)
    assert result.status is Status.SKIPPED
    assert "still being learned" in render(house.hass, result.reason)
    assert house.brain.snapshots.measures["appliances"][1].ready_at == ready_at.timestamp()


async def test_the_row_comes_by_itself_survives_a_restart_and_lapses(house):
    events = await learned(house)
    await live(house, programme(TODAY), TODAY + 75 * MINUTE)
    assert await rows(house) == []
    await until(house, TODAY + 80 * MINUTE + 1)
    await until(house, TODAY + 82 * MINUTE + 2)
    (row,) = await rows(house)
    assert row["severity"] == "info"
    house.hass.states.async_remove(WASHER)
    await house.restart_brain()
    await house.run_checks()
    play(house, [(TODAY + 90 * MINUTE, 4)])
    await until(house, TODAY + 14 * HOUR)
    assert [r["id"] for r in await rows(house)] == [row["id"]]
    await until(house, TODAY + 15 * HOUR + 1)
    assert await rows(house) == []
    assert len(events) == 1


async def test_fixed_lasts_for_one_load_and_wrong_for_good(house):
    events = await learned(house)
    for number, ending in enumerate([Ending.FIXED, Ending.WRONG]):
        start = TODAY + number * 3 * HOUR
        await live(house, programme(start), start + 90 * MINUTE)
        await answer(house, ending)
        await house.run_checks()
        assert await rows(house) == []
    await live(house, programme(TODAY + DAY), TODAY + DAY + 2 * HOUR)
    assert await rows(house) == []
    assert len(events) == 2


async def test_fixed_does_not_hide_a_load_that_ran_while_brain_was_off(house):
    events = await learned(house)
    await live(house, programme(TODAY), TODAY + 90 * MINUTE)
    await answer(house, Ending.FIXED)
    await house.stop_brain()
    play(house, programme(TODAY + 3 * HOUR))
    house.go(10, "05:00")
    await house.start_brain()
    await house.run_checks()
    await until(house, TODAY + 5 * HOUR + 2)
    assert len(await rows(house)) == 1
    assert len(events) == 2


@pytest.mark.parametrize(
    ("door", "left"), [("washer_door", 0), ("contact", 0), ("laundry_door", 1), ("dryer_door", 1)]
)
async def test_only_its_own_door_clears_it(house, door, left):
    maker, name = Integration(house.hass), f"binary_sensor.{door}"
    device = maker.device("Machine")
    maker.entity(WASHER, 4, device, measuring("power", "W"))
    maker.entity(name, "off", device if door == "contact" else None, {"device_class": "door"})
    await learned(house)
    await live(house, programme(TODAY), TODAY + 90 * MINUTE)
    assert len(await rows(house)) == 1
    for state in ("on", "off"):
        house.wait(10)
        house.hass.states.async_set(name, state, {"device_class": "door"})
    await until(house, TODAY + 93 * MINUTE)
    assert len(await rows(house)) == left


async def test_a_later_pass_reads_nothing_old_and_no_other_sensor(house):
    play(house, twice_a_week(), "sensor.plug_power")
    await learned(house)
    with patch.object(tables, "state_rows", wraps=tables.state_rows) as read:
        await house.run_checks()
        assert not read.called
        play(house, [(TODAY + HOUR, 5)], WASHER, "sensor.plug_power")
        await house.run_checks()
    now = dt_util.utcnow().timestamp()
    assert {(*c.args[1], now - c.args[2]) for c in read.call_args_list} == {(WASHER, HOUR)}


@pytest.mark.slow
@pytest.mark.parametrize("path", shared_files("power", "tracebase_dishwasher_b82f81.csv"))
async def test_a_real_log_gives_one_event_after_each_cycle(house, path):
    name, log = "sensor.dishwasher_power", [r for r in read_log(path) if r[0] < 15 * DAY]
    zero = dt_util.utcnow().timestamp()
    play(house, [r for r in log if r[0] < TODAY], name)
    await house.add_brain()
    await house.run_checks()
    events = async_capture_events(house.hass, EVENT_FINDING)
    await live(house, [r for r in log if r[0] >= TODAY], 15 * DAY, name)
    ends = [end for _, end in marked_cycles(log) if end > TODAY]
    delays = [e.time_fired_timestamp - zero - end for e, end in zip(events, ends, strict=True)]
    print(f"{len(ends)} cycles, listed {min(delays) / 60:.0f} to {max(delays) / 60:.0f} minutes on")
    assert all(20 * MINUTE <= delay <= 45 * MINUTE for delay in delays)


@pytest.mark.parametrize("blind", ["no recorder", "unknown tables"])
async def test_a_door_that_opens_counts_although_its_history_cannot_be_read(house, blind):
    door = "binary_sensor.washer_door"
    play(house, twice_a_week() + programme(TODAY))
    house.hass.states.async_set(door, "off", {"device_class": "door"})
    house.go(10, "01:20")
    assert len(await hits_of(house, CHECK)) == 1
    house.wait(MINUTE)
    house.hass.states.async_set(door, "on", {"device_class": "door"})
    house.hass.states.async_set(WASHER, 3, measuring("power", "W"))
    with patch.dict(house.hass.data), patch.object(tables, "is_known", return_value=False):
        if blind == "no recorder":
            del house.hass.data[DATA_INSTANCE]
        (machine,) = (await house.brain.snapshots.async_take([APPLIANCES]))[APPLIANCES].values()
    assert (machine.had_load, machine.waiting) == (True, None)


async def test_statistics_that_are_not_of_power_are_not_learned_from(house):
    began = dt_util.utcnow().replace(minute=0, second=0, microsecond=0)
    house.go(10, "00:00")
    await import_hourly(house, WASHER, "°C", began, [2000] * 200)
    play(house, [(TODAY, 4)])
    await result_of(house, CHECK)
    (machine,) = (await house.brain.snapshots.async_take([APPLIANCES]))[APPLIANCES].values()
    assert (machine.since, machine.runs) == (dt_util.utcnow().timestamp(), ())
