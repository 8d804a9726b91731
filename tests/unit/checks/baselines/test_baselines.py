"""Bands and trends, and that the short cuts in learning them give what the long way gives."""

from random import Random
from statistics import median

import pytest

from custom_components.brain.checks.baselines import trends, unusual
from custom_components.brain.checks.baselines.bands import MIN_DAYS, WINDOW_DAYS, band_of
from custom_components.brain.checks.baselines.drifts import ongoing_drifts
from custom_components.brain.checks.baselines.gauges import FLOORS, gauge_of
from custom_components.brain.checks.baselines.section import (
    Baseline,
    Baselines,
    Departures,
    Drift,
    Gauge,
    SeenDrift,
    pack,
    unpack,
)
from custom_components.brain.checks.check import run
from custom_components.brain.const import DAY
from custom_components.brain.house.equipment import Equipment
from custom_components.brain.house.inventory import EntityRecord
from custom_components.brain.house.snapshot import Snapshot


@pytest.mark.parametrize("days", range(MIN_DAYS, WINDOW_DAYS + 1))
def test_a_spread_is_the_median_distance_or_the_floor(days):
    rng, floor = Random(days), FLOORS[Gauge.ROOM].spread
    hours = tuple(rng.gauss(20, 1) for _ in range(days * 24))
    band = band_of(hours, [*range(24)] * days, Gauge.ROOM)
    for hour in range(24):
        middle = median(hours[hour::24])
        spread = max(floor, median(abs(value - middle) for value in hours[hour::24]))
        assert (band.medians[hour], band.spreads[hour]) == (middle, spread)


def test_packed_levels_are_counted_and_extended_with_their_gaps():
    baseline = Baseline(gauge=Gauge.ROOM, levels=pack([1, None, -2.5]), medians=pack([1, None]))
    assert (baseline.days_seen, baseline.has_whole_band) == (2, False)
    assert unpack(baseline.extended((None, 4.126), 4).levels) == (None, -2.5, None, 4.13)
    assert Baseline(gauge=Gauge.ROOM).extended((3,), 4).levels == "3"


@pytest.mark.parametrize(
    ("name", "platform", "gauge"),
    [
        ("Den", None, Gauge.ROOM),
        ("Den freezer", None, Gauge.COLD_STORE),
        ("Kühlschrank", None, Gauge.COLD_STORE),
        ("Den", "vicare", Gauge.PLANT),
    ],
)
def test_a_sensor_is_judged_by_its_present_name_and_integration(name, platform, gauge):
    equipment = Equipment(Snapshot(now=0, time_zone="UTC", data={"entities": {}, "devices": {}}))
    same = {"entity_id": "sensor.probe", "attributes": {"unit_of_measurement": "°C"}}
    assert gauge_of(EntityRecord(name="Den", **same), equipment) is Gauge.ROOM
    assert gauge_of(EntityRecord(name=name, platform=platform, **same), equipment) is gauge


def test_an_hour_that_is_seldom_seen_has_no_band_and_the_others_are_still_judged():
    name, unit = "sensor.den", {"unit_of_measurement": "°C"}
    usual = [None if h % 24 == 5 else 20 + h % 7 / 10 for h in range(WINDOW_DAYS * 24 - 3)]
    data = {
        "entities": {name: EntityRecord(entity_id=name, name="Den", state="30", attributes=unit)},
        "devices": {},
        "unregistered": {},
        "baselines": Baselines(sensors={name: Baseline(gauge=Gauge.ROOM, levels=pack([20] * 28))}),
        "departures": Departures(until=100 * DAY, hours={name: (*usual, 30, 30, 30)}),
    }
    (hit,) = run(unusual.CHECK, Snapshot(now=100 * DAY, time_zone="UTC", data=data)).hits
    assert [time % DAY // 3600 for time, *_ in hit.chart.band] == [*range(5), *range(6, 24)] * 3


@pytest.mark.parametrize(("name", "days", "holds"), [("a", 14, 1), ("a", 15, 0), ("gone", 1, 0)])
def test_a_drift_that_has_paused_holds_for_a_fortnight_while_its_sensor_is_there(name, days, holds):
    sensors = {"a": Baseline(gauge=Gauge.ROOM, levels="25")}
    data = {"baselines": Baselines(until=days * DAY, sensors=sensors), "departures": Departures()}
    before = {name: SeenDrift(line=Drift(14, 0.5, 25), until=0)}
    assert len(ongoing_drifts(Snapshot(now=0, time_zone="UTC", data=data), before)) == holds


def test_a_line_whose_hours_are_gone_is_not_clear():
    assert not trends.is_clear(Drift(14, 0.5, 25), (None,) * 24 * 14, 0)


@pytest.mark.parametrize(("per_day", "follows"), [(0.5, True), (-0.5, True), (0.1, False)])
def test_humidity_follows_weather_that_moves_far_either_way(per_day, follows):
    levels, outdoor = (tuple(rate * day for day in range(14)) for rate in (2, per_day))
    assert trends.follows_weather(Drift(14, 2, 28), levels, outdoor, Gauge.HUMIDITY) is follows
