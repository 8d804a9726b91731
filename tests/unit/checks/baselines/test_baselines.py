"""The short cuts in learning a baseline give what the long way gives."""

from random import Random
from statistics import median

import pytest

from custom_components.brain.checks.baselines.bands import MIN_DAYS, WINDOW_DAYS, band_of
from custom_components.brain.checks.baselines.gauges import FLOORS, gauge_of
from custom_components.brain.checks.baselines.section import Baseline, Gauge, pack, unpack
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
