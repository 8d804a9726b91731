"""When a cellar that usually keeps 12 °C is said to be at risk, and for which hour."""

from dataclasses import replace
from math import log

import pytest

from custom_components.brain.checks.check import run
from custom_components.brain.checks.climate import cooling, freeze
from custom_components.brain.checks.climate.rooms import Temperature, reading_of
from custom_components.brain.checks.climate.section import (
    CURVE_STEPS,
    ROOM_CURVES,
    ROOMS,
    TEMPERATURE_DROPS,
    THERMAL,
    Room,
    RoomModel,
    Survey,
    TemperatureDrops,
    Thermal,
)
from custom_components.brain.checks.climate.temperature_series import curve
from custom_components.brain.const import DAY, HOUR
from custom_components.brain.house.inventory import EntityRecord
from custom_components.brain.house.snapshot import Snapshot

NOW, CELLAR = 100 * DAY, "sensor.cellar"
SURVEY = Survey(rooms=(Room(entity_id=CELLAR, name="Cellar", unit="°C"),), outdoor="sensor.out")
MODEL = RoomModel(usual=(12,) * 24, floor=(12,) * 24, low=12)


def cellar(start, end, outdoor, before=None):
    """Return the snapshot after four hours of an even fall."""
    unit, thermal = {"unit_of_measurement": "°C"}, Thermal(survey=SURVEY, models={CELLAR: MODEL})
    entities = {
        name: EntityRecord(entity_id=name, name=name, state=str(value), attributes=unit)
        for name, value in ((CELLAR, end), (SURVEY.outdoor, outdoor))
    }
    steps = range(CURVE_STEPS + 1)
    curves = {CELLAR: tuple(start + (end - start) * step / CURVE_STEPS for step in steps)}
    data = {"entities": entities, "devices": {}, ROOMS.name: SURVEY, THERMAL.name: thermal}
    snapshot = Snapshot(now=NOW, time_zone="UTC", data=data | {ROOM_CURVES.name: curves})
    drops = cooling.advance(before or TemperatureDrops(), snapshot, thermal, curves)
    return replace(snapshot, data=snapshot.data | {TEMPERATURE_DROPS.name: drops})


@pytest.mark.parametrize(
    ("start", "end", "outdoor", "hours"),
    [
        (4, 4, 10, 0),
        (17, 5, 10, 0),
        (12, 8, "unavailable", 3),
        (12, 8, 0, log(8 / 5) / (log(11 / 8) / 3)),
        (12, 8, 5, None),
        (10, 9, "unavailable", None),
    ],
    ids=["cold all along", "just there", "straight on", "towards outdoors", "mild", "too slow"],
)
def test_the_hours_until_a_room_is_at_five_degrees(start, end, outdoor, hours):
    drop = cellar(start, end, outdoor)[TEMPERATURE_DROPS].freezes.get(CELLAR)
    assert (drop and (drop.reaches - NOW) / HOUR) == pytest.approx(hours)


def test_a_forecast_without_the_weather_is_straight_and_a_frozen_room_has_none():
    (hit,) = run(freeze.CHECK, cellar(12, 8, "unavailable")).hits
    assert hit.chart.lines[-1].points == ((NOW, 8), (NOW + 3 * HOUR, 5))
    (hit,) = run(freeze.CHECK, cellar(4, 4, 0)).hits
    assert (hit.detail.key, len(hit.chart.lines)) == ("climate_freeze_now_detail", 2)


@pytest.mark.parametrize(("end", "again"), [(6.1, False), (6, True)])
def test_a_fall_that_has_ended_is_told_again_only_two_degrees_lower(end, again):
    first = cellar(12, 8, 0)[TEMPERATURE_DROPS].freezes[CELLAR]
    before = TemperatureDrops(freezes={CELLAR: replace(first, ended=NOW - HOUR)})
    assert len(run(freeze.CHECK, cellar(12, end, 0, before)).hits) == again


@pytest.mark.parametrize(("asked", "target"), [(4, 4), (3.9, None)])
def test_a_setpoint_that_no_thermostat_has_is_none(asked, target):
    assert reading_of("climate.a", "heat", {"temperature": asked}, "°C").target == target


def test_statistics_are_not_joined_to_a_first_state_that_has_no_reading():
    away = [(NOW - HOUR, NOW, Temperature())]
    found = curve(away, [(NOW - 3 * HOUR, 12), (NOW - 2 * HOUR, 11)], NOW, 9)
    assert (found[18], set(found[24:-1]), found[-1]) == (11.5, {None}, 9)
