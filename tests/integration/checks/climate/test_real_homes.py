"""The climate checks on two real homes, imported into the real recorder."""

from statistics import median

from homeassistant.util.dt import utc_from_timestamp
import pytest

from tests.support.climate_data import HOMES, import_stretch, load
from tests.support.heated_rooms import DAY, HOUR, cooling

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", HOMES)
async def test_a_walk_week_by_week(house, cold, name):
    data, found = load(name), {}
    weeks = int((data.end - data.start) // (7 * DAY))
    for week in range(weeks):
        end = data.day(7 * week + 7) + week * 5 % 24 * HOUR
        await import_stretch(house, data, data.day(7 * week), min(end, data.end // HOUR * HOUR))
        if house.entry is None:
            await house.add_brain()
        await house.run_checks()
        found |= await cold.rows()
    print(f"\n{name}: {len(found)} findings in {weeks} weeks", *found.items(), sep="\n  ")
    assert house.brain.snapshots.measures["thermal"][1].readiness == "ready"
    assert len(found) <= weeks * 7 / 30


@pytest.mark.parametrize("fahrenheit", [False, True])
@pytest.mark.parametrize("name", HOMES)
async def test_a_planted_fall_is_found_from_statistics_alone(house, cold, name, fahrenheit):
    data = load(name)
    end = data.day(20) + 3 * HOUR
    alter = cooling("kitchen", end - HOUR, data.value(data.outdoor, end), 0.4)
    await import_stretch(house, data, data.start, end, fahrenheit=fahrenheit, alter=alter)
    await house.add_brain()
    await house.run_checks()
    assert "Kitchen temperature: a window may be open" in await cold.rows()


async def with_thermostats(house, cold, data, rooms, days, alter=None):
    """Run a pass on some days, and return when each finding came."""
    # A room without setpoints is taken to be set to its median of the first two weeks.
    usual = {room.key: median(filter(None, room.values[: 14 * 144])) for room in rooms}
    found, sensors, done = {}, [*rooms, data.outdoor], data.day(1)
    await import_stretch(house, data, data.start, done, sensors=sensors)
    await house.add_brain()
    for end in map(data.day, days):
        for ts in range(int(done), int(end), HOUR):
            for room in rooms:
                setpoint = data.sensors.get(f"{room.key}_setpoint")
                target = data.value(setpoint, ts) if setpoint else usual[room.key]
                if target and (value := data.value(room, ts, alter)):
                    action = "heating" if value < target else "idle"
                    cold.thermostat(room.key, value, target, action)
            house.wait(HOUR)
        await import_stretch(house, data, done, end, alter=alter, sensors=sensors)
        await house.run_checks()
        done = end
        for title, detail in (await cold.rows()).items():
            if found.setdefault(title, end) == end:
                print(f"\n{data.name}, {utc_from_timestamp(end):%d %b}: {title}. {detail}")
    return found


async def test_the_flat_with_its_real_setpoints(house, cold):
    data = load("open_smart_home_flat")
    found = await with_thermostats(house, cold, data, data.rooms, range(7, 85, 7))
    print(f"\n{data.name}: {len(found)} findings in 12 weeks with thermostats")
    assert len(found) <= 84 / 30


@pytest.mark.parametrize(("name", "key"), zip(HOMES, ("room1", "kitchen"), strict=True))
async def test_a_failing_heater(house, cold, name, key):
    """From its fourteenth day, the room loses 40% of its lead over the usual outdoor air."""
    data = load(name)
    room, since = data.sensors[key], data.day(14)
    outdoor = median(filter(None, data.outdoor.values[: 28 * 144]))

    def alter(sensor, ts, value):
        lost = 0.4 * min(1, max(0, ts - since) / DAY) * (sensor is room)
        return value - lost * (value - outdoor)

    found = await with_thermostats(house, cold, data, [room], (7, 14, *range(19, 25)), alter)
    delay = (found[f"{room.name} does not reach its setpoint"] - since) / DAY
    print(f"\n{name}: failing heater found after {delay:.0f} days")
    assert delay > 0
