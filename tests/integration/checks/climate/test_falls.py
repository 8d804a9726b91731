"""`window` and `freeze` follow a room as it falls, with no pass."""

import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.brain.checks.catalogue import CATALOGUE
from custom_components.brain.checks.check import Status
from custom_components.brain.checks.climate import freeze, window
from custom_components.brain.checks.climate.thermal import cooled
from custom_components.brain.const import EVENT_FINDING
from tests.support.checks import hits_of, result_of
from tests.support.heated_rooms import HOUR, schedule

CHECKS = [check for check in CATALOGUE if check.id.startswith("climate.")]

OPEN = "Study: a window may be open"


@pytest.mark.parametrize("unit", ["°C", pytest.param("°F", marks=pytest.mark.slow)])
async def test_an_open_window_is_told_once_and_its_look_alikes_never(house, cold, unit):
    cold.use(unit)
    await cold.outdoors()
    for name in ("study", "bathroom", "moved", "glitch", "slow", "shallow", "fridge", "duct"):
        await cold.room(name)
    await house.add_brain()
    await house.run_checks()
    told = async_capture_events(house.hass, EVENT_FINDING)
    await cold.after(60, bathroom=25)
    for step in range(1, 7):
        falling = 21 - 0.4 * step
        await cold.after(
            5,
            **dict.fromkeys(("study", "fridge", "duct"), falling),
            bathroom=25 - 0.75 * step,
            moved=17,
            glitch=1648 if step == 3 else 21,
            slow=21 - 0.05 * step,
            shallow=max(falling, 19.9),
        )
        await cold.after(2)
        assert list(await cold.rows()) == ([OPEN] if step >= 3 else [])
    assert ("to 19.8 °C" if unit == "°C" else "to 67.6 °F") in (await cold.rows())[OPEN]
    (hit,) = await hits_of(house, window.CHECK)
    reading, model = hit.chart.lines
    assert hit.chart.unit == unit
    assert reading.points[-1][1] < model.points[-1][1]

    for value in (18.8, 18.5, "unavailable", 18.6, 18.7):
        await cold.after(10, study=value)
        assert list(await cold.rows()) == [OPEN]
    await house.restart_brain()
    await house.run_checks()
    assert list(await cold.rows()) == [OPEN]
    for value in (19.4, 19, 18.7):
        await cold.after(10, study=value)
        assert await cold.rows() == {}
    assert len(told) == 1


@pytest.mark.parametrize("unit", ["°C", pytest.param("°F", marks=pytest.mark.slow)])
async def test_a_freeze_is_told_once_and_not_for_a_shed_or_a_setback(house, cold, unit):
    cold.use(unit)
    await cold.outdoors()
    await cold.room("cellar", target=schedule(day=12, night=12))
    await cold.room("cabin", target=schedule(day=12, night=12))
    await cold.room("slow", target=schedule(day=12, night=12))
    await cold.room("shed", 0.2, 0.5)
    await cold.room("hall", 0.1, 3)
    cold.thermostat("cabin", 12, 8, "idle")
    await house.add_brain()
    await house.run_checks()
    told = async_capture_events(house.hass, EVENT_FINDING)
    for step in range(1, 13):
        value = 12 - 0.25 * step
        others = {"cabin": value, "shed": 7 - step / 4, "hall": 21 - step / 2}
        await cold.after(20, outdoor=-10, cellar=value, slow=12 - step / 10, **others)
        assert bool(await cold.rows()) == (step >= 7)
    assert list(await cold.rows()) == ["Cellar: risk of freezing"]
    (hit,) = await hits_of(house, freeze.CHECK)
    assert hit.chart.lines[-1].points[-1][1] == cold.shown(5)
    for value in (9.5, 9, 9.6, 4, 6.5):
        await cold.after(30, cellar=value)
        assert list(await cold.rows()) == ["Cellar: risk of freezing"]
    await cold.after(30, cellar=8)
    assert await cold.rows() == {}
    assert [event.data["severity"] for event in told] == ["critical"]


async def test_a_thermostat_and_a_weather_entity_are_enough(house, cold):
    house.hass.states.async_set("weather.home", "snowy", {"temperature": 1})
    cold.thermostat("study", 21, 21)
    house.wait(4 * 86_400)
    await house.add_brain()
    await house.run_checks()
    for step in range(1, 7):
        cold.thermostat("study", 21 - step / 2, 21)
        await cold.after(5)
    assert list(await cold.rows()) == [OPEN]


async def test_a_change_of_unit_and_a_mild_day_are_no_fall(house, cold):
    await cold.outdoors()
    await cold.room("study")
    await cold.room("den")
    cold.unit = "°F"
    await cold.after(10, den=21)
    cold.unit = "°C"
    for step in range(1, 7):
        await cold.after(5, outdoor=15.1, study=21 - step / 2, den=21 - step / 20)
    assert await hits_of(house, window.CHECK) == []
    await cold.after(0, outdoor=15)
    assert [hit.name for hit in await hits_of(house, window.CHECK)] == ["Study"]


async def test_a_leaky_room_whose_heating_stops_is_no_open_window(house, cold):
    await cold.past("outdoor", [(cold.now - hour * HOUR, 8) for hour in range(240, 0, -1)])
    for name in ("leaky", "aired"):
        await cold.room(name, 0.25, 6, outdoor=lambda ts: 8)
    await cold.room("caught", 0.25, 6, outdoor=lambda ts: 8, target=schedule(night=17))
    for step in range(1, 7):
        shut = cooled(21, 8, 0.25, step / 6)
        await cold.after(10, leaky=shut, caught=shut, aired=cooled(21, 8, 1, step / 6))
    assert [hit.name for hit in await hits_of(house, window.CHECK)] == ["Aired"]


async def test_no_rooms_is_nothing_found_and_no_past_is_not(house, cold):
    for check in CHECKS:
        assert await hits_of(house, check) == []
    cold.set("study", 20)
    assert (await result_of(house, window.CHECK)).reason.key == "climate_no_outdoor"
    result = await result_of(house, freeze.CHECK)
    assert (result.status, result.reason.key) == (Status.SKIPPED, "climate_too_new")
    assert result.watched == {"sensor.study"}
