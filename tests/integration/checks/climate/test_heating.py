"""The rooms, their models, and the checks that judge a week or more."""

from dataclasses import replace

from homeassistant.helpers import area_registry as ar
import pytest

from custom_components.brain.base import codec
from custom_components.brain.base.translation import render
from custom_components.brain.checks.bedtime.rhythm import RHYTHM, Rhythm
from custom_components.brain.checks.check import run
from custom_components.brain.checks.climate import heat_loss, preheat, underheated
from custom_components.brain.checks.climate.section import ROOMS, THERMAL
from custom_components.brain.checks.progress import Readiness
from tests.support.checks import hits_of
from tests.support.heated_rooms import DAY, schedule, simulate
from tests.support.registries import Integration, measuring


async def test_rooms_and_the_outdoor_reference(house, cold):
    acme, area = Integration(house.hass), ar.async_get(house.hass).async_create("Lounge")
    valve, sensor = acme.device("Valve", area.id), acme.device("Cube", area.id)
    acme.entity("climate.valve", "heat", valve, {"current_temperature": 23})
    acme.entity("sensor.a_valve", "23", valve, measuring("temperature", "°C"))
    acme.entity("sensor.cube", "20", sensor, measuring("temperature", "°C"))
    for name in ("outdoor_dew_point", "outdoor_coil", "ambient", "manifold", "freezer", "outside"):
        cold.set(name, 3)
    house.hass.states.async_set("weather.home", "snowy", {"temperature": 1})
    await house.add_brain()
    survey = (await house.brain.snapshots.async_take([THERMAL]))[ROOMS]
    assert survey.outdoor == "sensor.outside"
    assert {(room.name, room.entity_id, room.thermostat) for room in survey.rooms} == {
        ("Lounge", "sensor.cube", "climate.valve"),
        ("Ambient", "sensor.ambient", None),
    }
    _, progress = house.brain.snapshots.measures[THERMAL.name]
    assert (progress.readiness, progress.ready_at) == (Readiness.COLLECTING, cold.now + 5 * DAY)


async def test_the_option_overrules_the_reference(house, cold):
    await cold.outdoors("north_wall")
    cold.set("outdoor", 30)
    await cold.room("study")
    await house.add_brain(outdoor_temperature_entity="sensor.north_wall")
    thermal = (await house.brain.snapshots.async_take([THERMAL]))[THERMAL]
    assert thermal.models["sensor.study"].loss == pytest.approx(0.03, rel=0.05)
    _, progress = house.brain.snapshots.measures[THERMAL.name]
    assert "1 of 1 rooms, with sensor.north_wall" in render(house.hass, progress.detail)
    assert codec.decode(THERMAL.kind, codec.encode(thermal)) == thermal
    house.wait(3600)
    assert (await house.brain.snapshots.async_take([THERMAL]))[THERMAL] is thermal


@pytest.mark.parametrize("unit", ["°C", pytest.param("°F", marks=pytest.mark.slow)])
async def test_heat_loss_needs_four_rooms_and_a_short_time_constant(house, cold, unit):
    cold.use(unit)
    await cold.outdoors()
    for name, loss in ("porch_room", 0.18), ("a", 0.04), ("b", 0.04):
        await cold.room(name, loss, 5, target=schedule(night=0))
    assert await hits_of(house, heat_loss.CHECK) == []
    for name, loss in ("c", 0.04), ("draughty", 0.155):
        await cold.room(name, loss, 5, target=schedule(night=0))
    (hit,) = await hits_of(house, heat_loss.CHECK)
    room, others = hit.chart.lines
    assert hit.entity_ids == ("sensor.porch_room",)
    assert room.points[-1][1] < others.points[-1][1]
    assert hit.chart.unit == unit
    assert "4.5 times as fast" in render(house.hass, hit.detail)


@pytest.mark.parametrize("unit", ["°C", pytest.param("°F", marks=pytest.mark.slow)])
async def test_a_weak_heater_and_a_late_start(house, cold, unit):
    cold.use(unit)
    rooms = {
        "weak": (0.05, 0.65, schedule(night=16)),
        "content": (0.05, 0.65, schedule(night=16)),
        "brief": (0.03, 1.3, schedule(on=17, off=21, night=5)),
        "late": (0.05, 3, schedule(night=16)),
        "early": (0.05, 3, schedule(on=3, night=16)),
    }
    series = {n: simulate(cold.now, 9, k, h, target=t) for n, (k, h, t) in rooms.items()}
    for index in range(0, 9 * 288, 12):
        for name, rows in series.items():
            ts, value, heats = rows[index + 6]
            action = "heating" if heats and name != "content" else "idle"
            cold.thermostat(name, value, rooms[name][2](ts), action)
        house.wait(3600)
    await cold.outdoors()

    (hit,) = await hits_of(house, underheated.CHECK)
    assert hit.name == "Weak"
    assert hit.chart.lines[1].points[-1][1] == cold.shown(21)
    snapshot = await house.brain.snapshots.async_take(preheat.CHECK.sections)
    assert run(preheat.CHECK, snapshot).reason.key == "climate_no_waking"
    waking = {RHYTHM.name: Rhythm(weekday_waking=390)}
    (hit,) = run(preheat.CHECK, replace(snapshot, data={**snapshot.data, **waking})).hits
    assert hit.name == "Late"
    assert "Start its heating at 04:00" in render(house.hass, hit.detail)

    await house.call("recorder.purge", keep_days=0)
    house.wait(DAY / 2)
    await house.restart_brain()
    assert [hit.name for hit in await hits_of(house, underheated.CHECK)] == ["Weak"]
