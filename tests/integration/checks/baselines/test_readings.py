"""`baselines.unusual` and `forecasts.decline`, on statistics and states in the real recorder."""

from datetime import timedelta
import json
from math import pi, sin
from random import Random
from time import process_time
from unittest.mock import patch

from homeassistant.components.recorder import get_instance
from homeassistant.components.recorder.db_schema import Statistics, StatisticsMeta
from homeassistant.components.recorder.util import session_scope
from homeassistant.util import dt as dt_util
import pytest
from sqlalchemy import insert, select, text

from custom_components.brain.base import codec
from custom_components.brain.base.translation import render
from custom_components.brain.base.uptime import Uptime
from custom_components.brain.checks.baselines import decline, unusual
from custom_components.brain.checks.baselines.bands import WINDOW_HOURS
from custom_components.brain.checks.baselines.reading import hourly_means
from custom_components.brain.checks.baselines.section import BASELINES, DEPARTURES
from custom_components.brain.checks.chart import Role
from custom_components.brain.checks.check import Status, run
from custom_components.brain.checks.progress import Readiness
from custom_components.brain.const import DAY, HOUR
from custom_components.brain.history import statistics
from tests.support.checks import hits_of, result_of
from tests.support.statistics import import_hourly

CLASSES = {"°C": "temperature", "°F": "temperature", "%": "humidity", "W": "power"}


def show(house, name, value, unit="°C", **attributes):
    attributes = {
        "unit_of_measurement": unit,
        "device_class": CLASSES.get(unit),
        "state_class": "measurement",
    } | attributes
    house.hass.states.async_set(f"sensor.{name}", value, attributes)


def _insert(hass, entity_id, rows):
    with session_scope(hass=hass) as session:
        key = session.scalar(
            select(StatisticsMeta.id).where(StatisticsMeta.statistic_id == entity_id)
        )
        session.execute(insert(Statistics.__table__), [row | {"metadata_id": key} for row in rows])


async def sensor(house, name, curve, unit="°C", *, days=29, noise=0.1, **attributes):
    """Give a sensor `curve(hours ago)` as its statistics and its state. None is a gap."""
    rng, now = Random(name), dt_util.utcnow()
    rows = [
        dict.fromkeys(("mean", "min", "max"), value + rng.uniform(-noise, noise))
        | {"start_ts": now.timestamp() - ago * HOUR}
        for ago in range(days * 24, 0, -1)
        if (value := curve(ago)) is not None
    ]
    # Core's import takes a millisecond a row, so it only makes the metadata here.
    await import_hourly(house, f"sensor.{name}", unit, now, [])
    await get_instance(house.hass).async_add_executor_job(
        _insert, house.hass, f"sensor.{name}", rows
    )
    show(house, name, round(curve(0), 2), unit, **attributes)


def jump(level, by, hours=4):
    return lambda ago: level + by * (ago <= hours)


def ramp(level, per_day, days=29):
    return lambda ago: level + per_day * max(0, days - ago / 24)


async def found(house, check):
    return {hit.subject.partition(".")[2]: hit for hit in await hits_of(house, check)}


@pytest.mark.parametrize("unit", ["°C", "°F"])
async def test_both_give_the_same_findings_in_either_unit(house, unit):
    def shown(curve):
        return curve if unit == "°C" else lambda ago: curve(ago) * 1.8 + 32

    for name, curve in {
        "study": jump(20, 3.9),
        "hall": jump(20, -3.3),
        "freezer": ramp(-20, 0.08),
        "fridge": ramp(6, -0.06),
    }.items():
        await sensor(house, name, shown(curve), unit)
    odd, drifting = await found(house, unusual.CHECK), await found(house, decline.CHECK)
    assert (set(odd), set(drifting)) == ({"study"}, {"freezer"})
    chart = odd["study"].chart
    assert (chart.unit, odd["study"].detail.params["hours"]) == (unit, 4)
    assert chart.moment == dt_util.utcnow().timestamp() - 4 * HOUR
    assert chart.band[-1][1] < shown(lambda _: 20)(0) < chart.band[-1][2]
    assert chart.lines[0].points[-1][1] == pytest.approx(shown(lambda _: 23.9)(0), abs=0.2)
    fitted = next(line for line in drifting["freezer"].chart.lines if line.role is Role.MODEL)
    for time, value in fitted.points:
        ago = (dt_util.utcnow().timestamp() - time) / HOUR
        assert value == pytest.approx(shown(ramp(-20, 0.08))(ago), abs=0.15)


async def test_what_is_unusual_depends_on_the_hour_and_on_the_sensors_ways(house):
    def by_day(ago):
        return 900 if 6 <= ago % 24 < 18 else 100

    await sensor(house, "office_power", lambda ago: 900 if ago <= 3 else by_day(ago), "W")
    await sensor(house, "bathroom_humidity", jump(50, 40, hours=12), "%")
    await sensor(house, "thawed_freezer", jump(-18, 18))
    await sensor(house, "study", lambda ago: None if ago == 2 else jump(20, -8)(ago))
    assert set(await found(house, unusual.CHECK)) == {
        "office_power",
        "bathroom_humidity",
        "thawed_freezer",
        "study",
    }
    show(house, "study", 20)
    assert "study" not in await found(house, unusual.CHECK)


# Each case has a kind to itself, or it could be silent for moving with the others.
@pytest.mark.parametrize(
    "cases",
    [
        [
            ("brief", jump(20, 9, hours=2), "°C", {}),
            ("total", jump(100, 900), "W", {"state_class": "total"}),
            ("shower_humidity", jump(50, 40), "%", {}),
            ("constant", jump(230, -100), "V", {"noise": 0}),
            ("thin_fridge", jump(4, 9), "°C", {"days": 8}),
            ("living_setpoint", jump(20, 9), "°C", {}),
            ("outdoor", jump(10, 15), "°C", {}),
            ("cpu", jump(40, 30), "°C", {}),
            ("garden_humidity", jump(50, 40), "%", {}),
        ],
        [
            ("glitch", jump(20, 1628), "°C", {}),
            ("washer", jump(2, 900), "W", {}),
            ("solar", jump(100, 900), "W", {}),
            ("boiler", lambda ago: 70 if ago % 101 <= 4 else 30, "°C", {}),
            (
                "coarse",
                lambda ago: 3000 if ago <= 4 else 500 + 500 * (ago % 50 == 9),
                "ppm",
                {"noise": 0},
            ),
            ("gap_fridge", lambda ago: None if 0 < ago < 100 else 4, "°C", {}),
        ],
        [
            ("mixed_units", jump(20, 48), "°C", {}),
            ("past", lambda a: 1648 if a == 90 else 4, "°C", {}),
        ],
        [(name, jump(20, 8), "°C", {}) for name in ("hall", "study", "den")],
        [(name, ramp(18, 0.2), "°C", {}) for name in ("hall", "study", "den")],
        [("den", ramp(10, 0.2), "°C", {}), ("outdoor", ramp(2, 0.3), "°C", {})],
        [
            ("garage", ramp(10, 0.2), "°C", {}),
            ("stepped_freezer", jump(-20, 3, hours=300), "°C", {}),
            ("energy_price", ramp(100, 5), "W", {}),
            ("noisy_load", ramp(1000, 12), "W", {"noise": 400}),
            ("brief_humidity", ramp(40, 3, days=6), "%", {}),
        ],
    ],
    ids=["kinds", "ways", "units", "together", "drift together", "season", "drifts"],
)
async def test_look_alikes_are_silent(house, cases):
    for name, curve, unit, details in cases:
        await sensor(house, name, curve, unit, **details)
    assert not await found(house, unusual.CHECK)
    assert not await found(house, decline.CHECK)


async def test_a_drift_is_found_under_a_daily_shape_and_reported_once(house):
    await sensor(house, "den", lambda ago: ramp(18, 0.15)(ago) + 4 * sin(ago * pi / 12))
    await sensor(house, "boiler_pressure", ramp(1.6, -0.02), "bar", noise=0.01)
    await sensor(house, "freezer", lambda ago: ramp(-20, 0.3, 15)(ago) + 5 * (ago <= 4))
    assert set(await found(house, decline.CHECK)) == {"den", "boiler_pressure", "freezer"}
    assert not await found(house, unusual.CHECK)


async def test_advice_fits_what_drifts_and_which_way(house):
    await sensor(house, "den", ramp(18, 0.15))
    await sensor(house, "freezer", ramp(-20, 0.3, 15))
    await sensor(house, "fridge", ramp(8, -0.3, 15))
    await sensor(house, "boiler_pressure", ramp(1.6, -0.02), "bar", noise=0.01)
    await sensor(house, "tyre", ramp(2.6, -0.02), "bar", noise=0.01)
    hits = await found(house, decline.CHECK)
    assert {
        n: render(house.hass, h.detail).partition(" look for ")[2] for n, h in hits.items()
    } == {
        "den": "",
        "fridge": "",
        "freezer": "a worn door seal, ice or dusty coils.",
        "boiler_pressure": "a leak.",
        "tyre": "a slow puncture.",
    }


async def test_a_changed_unit_and_a_clock_change_give_nothing(house):
    house.go(156, "08:00")
    zone, now = dt_util.get_default_time_zone(), dt_util.utcnow()

    def heated(ago):
        return 22 if 5 <= (now - timedelta(hours=ago)).astimezone(zone).hour < 22 else 15

    await sensor(house, "den", heated)
    show(house, "den", 71.6, "°F")
    assert not await found(house, unusual.CHECK)
    assert not await found(house, decline.CHECK)


async def test_states_stand_in_for_statistics(house):
    for step in range(12 * 6):
        unit = "°F" if step > 40 else "°C"
        show(house, "den", (68 if unit == "°F" else 20) + step % 5 / 10, unit, state_class=None)
        house.wait(4 * HOUR)
    await sensor(house, "freezer", lambda _: -18)
    assert not await found(house, unusual.CHECK)
    show(house, "den", 90, "°F", state_class=None)
    show(house, "freezer", -5)
    house.wait(3 * HOUR)
    assert set(await found(house, unusual.CHECK)) == {"den", "freezer"}


async def test_a_young_house_says_when_it_will_be_ready(house):
    assert not await found(house, unusual.CHECK)
    assert house.brain.snapshots.measures["baselines"][1].readiness is Readiness.UNAVAILABLE
    await sensor(house, "den", jump(20, 9), days=5)
    for check in (unusual.CHECK, decline.CHECK):
        assert (await result_of(house, check)).status is Status.SKIPPED
    progress = house.brain.snapshots.measures["baselines"][1]
    assert progress.readiness is Readiness.COLLECTING
    assert (progress.ready_at - dt_util.utcnow().timestamp()) / DAY == pytest.approx(5.5, abs=1)


async def test_later_passes_keep_what_a_first_pass_would_learn(house):
    house.go(3, "00:00")
    for number in range(24):
        await sensor(house, f"room_{number}", ramp(18, 0.01 * number), days=12)
    house.go(0, "00:00")
    await house.add_brain()
    before = (await house.brain.snapshots.async_take([BASELINES]))[BASELINES]
    house.wait(HOUR)
    assert (await house.brain.snapshots.async_take([BASELINES]))[BASELINES] is before
    house.go(3, "00:00")
    snapshot = await house.brain.snapshots.async_take([DEPARTURES])
    house.brain.snapshots._store.put(BASELINES, None)
    assert (await house.brain.snapshots.async_take([BASELINES]))[BASELINES] == snapshot[BASELINES]
    for section in (BASELINES, DEPARTURES):
        assert codec.decode(section.kind, codec.encode(snapshot[section])) == snapshot[section]


async def test_batches_in_the_recorders_order_give_what_one_batch_gives(house, monkeypatch):
    for name, level in (("study", 18), ("hall", 20), ("den", 22)):
        await sensor(house, name, jump(level, 9), days=12)
    show(house, "bedroom", 19)
    await house.add_brain()
    whole = await house.brain.snapshots.async_take([DEPARTURES])
    assert list(whole[DEPARTURES].hours) == ["sensor.den", "sensor.hall", "sensor.study"]
    house.brain.snapshots._store.put(BASELINES, None)
    monkeypatch.setattr(hourly_means, "_HOURS_A_BATCH", 2 * WINDOW_HOURS)
    with patch.object(statistics, "async_read", wraps=statistics.async_read) as read:
        parts = await house.brain.snapshots.async_take([DEPARTURES])
    assert list(read.call_args_list[1].args[1]) == ["sensor.hall", "sensor.den"]
    assert (parts[BASELINES], parts[DEPARTURES]) == (whole[BASELINES], whole[DEPARTURES])


def _copy_only_sensor(hass, count):
    with session_scope(hass=hass) as session:
        meta = session.execute(select(StatisticsMeta.__table__)).one()._asdict()
        copies = [
            meta | {"id": meta["id"] + number, "statistic_id": f"sensor.room_{number}"}
            for number in range(1, count)
        ]
        session.execute(insert(StatisticsMeta.__table__), copies)
        session.execute(
            text(
                "INSERT INTO statistics (metadata_id, start_ts, mean, min, max) "
                "SELECT m.id, start_ts, mean, min, max FROM statistics_meta m, statistics s "
                "WHERE m.id != s.metadata_id ORDER BY start_ts"
            )
        )


@pytest.mark.slow
async def test_a_later_pass_over_800_sensors_reads_a_tenth_of_the_first(house, monkeypatch):
    await house.add_brain()
    house.wait(DAY)
    await sensor(house, "room_0", lambda ago: 20 + sin(ago * pi / 12), days=30)
    await get_instance(house.hass).async_add_executor_job(_copy_only_sensor, house.hass, 800)
    for number in range(1, 800):
        show(house, f"room_{number}", 20)
    await house.recorded()
    house.wait(-DAY)
    # Tomorrow was visited only to fill the recorder.
    house.brain.presses.clock.start(Uptime())
    read, rows, counts = statistics.async_read, [], []

    async def counted(*args):
        result = await read(*args)
        rows.extend(len(columns.means) for columns in result.values())
        return result

    monkeypatch.setattr(statistics, "async_read", counted)
    for label, wait in (("first", 6 * HOUR), ("same day", 18 * HOUR), ("next day", 0)):
        began = process_time()
        snapshot = await house.brain.snapshots.async_take(unusual.CHECK.sections)
        assert all(
            run(check, snapshot).status is Status.RAN for check in (decline.CHECK, unusual.CHECK)
        )
        print(f"\n{label}: {process_time() - began:.2f} s of CPU, {sum(rows)} rows")
        counts.append(sum(rows))
        rows.clear()
        house.wait(wait)
    print(f"kept: {len(json.dumps(codec.encode(snapshot[BASELINES]))) // 1000} kB")
    assert max(counts[1:]) <= counts[0] / 10
