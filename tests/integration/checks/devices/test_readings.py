"""The checks on what sensors read."""

from unittest.mock import patch

from homeassistant.const import EntityCategory
from homeassistant.helpers import area_registry as ar
from homeassistant.util.unit_conversion import PressureConverter, TemperatureConverter
import pytest
from sqlalchemy.exc import OperationalError

from custom_components.brain.base.translation import render
from custom_components.brain.checks.catalogue import CATALOGUE
from custom_components.brain.checks.check import Status, run
from custom_components.brain.checks.devices import battery_low, frozen, implausible
from custom_components.brain.compat import tables
from custom_components.brain.const import DAY, HOUR
from custom_components.brain.house.snapshot import Snapshot
from custom_components.brain.house.units import from_standard, to_standard
from tests.support.checks import hits_of, result_of
from tests.support.registries import Integration, measuring

CHECKS = [check for check in CATALOGUE if check.id.startswith("devices.")]

CELSIUS, BATTERY = measuring("temperature", "°C"), measuring("battery", "%")

# Each sensor's class and unit, a reading that may be true, and one that cannot be.
RANGES = {
    "hall": ("temperature", "°C", 60, 60.1),
    "bedroom": ("temperature", "°C", 21, 85),
    "garden": ("temperature", "°C", -40, -40.1),
    "den": ("temperature", "°F", 140, 140.2),
    "lab": ("temperature", "K", 233.15, 21),
    "bath_humidity": ("humidity", "%", 100, 101),
    "door_battery": ("battery", "%", 0, -1),
    "lock_battery": ("battery", "%", 100, 255),
    "hall_pressure": ("pressure", "hPa", 800, 799),
    "porch": ("atmospheric_pressure", "inHg", 32.4, 32.6),
    "barometer": ("pressure", "psi", 14.7, 1),
    "oven": ("temperature", "°C", 480, 3276),
    "boiler_flow": ("temperature", "°C", 85, -127),
    "vorlauftemperatur": ("temperature", "°C", 75, 850),
    "cpu": ("temperature", "°C", 95, 255),
    "nozzle": ("temperature", "°F", 480, 2000),
    "sauna": ("temperature", "°C", 100, 300),
    "wind_chill": ("temperature", "°C", -52, -999),
    "front_tyre": ("pressure", "hPa", 2400, 65535),
}


def put(house, name, value, attributes):
    house.hass.states.async_set(f"sensor.{name}", str(value), attributes)


async def found(house, check):
    return {e.removeprefix("sensor.") for h in await hits_of(house, check) for e in h.entity_ids}


@pytest.mark.parametrize(
    ("converter", "standard"), [(TemperatureConverter, "°C"), (PressureConverter, "hPa")]
)
def test_units_agree_with_core(converter, standard):
    for unit in converter.VALID_UNITS:
        expected = converter.convert(5000, unit, standard)
        assert to_standard(5000, unit) == pytest.approx(expected, rel=1e-5)
        assert from_standard(expected, unit) == pytest.approx(5000, rel=1e-5)


async def test_each_kind_has_its_limits(house):
    for column, expected in ((2, set()), (3, set(RANGES))):
        for name, row in RANGES.items():
            put(house, name, row[column], measuring(*row[:2]))
        assert await found(house, implausible.CHECK) == expected
    details = {h.name: h.detail for h in await hits_of(house, implausible.CHECK)}
    assert "from -40 to 140 °F" in render(house.hass, details["den"])


async def test_implausible_look_alikes_without_a_telling_name(house):
    acme = Integration(house.hass)
    Integration(house.hass, "octoprint").entity("sensor.tool0", "215", None, CELSIUS)
    acme.entity("sensor.t1", "220", acme.device("Kitchen", model="Steam oven"), CELSIUS)
    sauna = ar.async_get(house.hass).async_create("Sauna")
    acme.entity("sensor.t2", "90", acme.device("Cabin", sauna.id), CELSIUS)
    acme.entity("sensor.t3", "72", None, CELSIUS, entity_category=EntityCategory.DIAGNOSTIC)
    put(house, "mains", 3.5, measuring("pressure", "bar"))
    put(house, "systolic", 120, measuring("pressure", "mmHg"))
    put(house, "cell", 3000, measuring("battery", "mV"))
    put(house, "daylight", 4000, {"unit_of_measurement": "K"})
    put(house, "broken", "nan", CELSIUS)
    put(house, "odd", 5, {"unit_of_measurement": ["°C"], "device_class": ["temperature"]})
    put(house, "mountain", 750, measuring("atmospheric_pressure", "hPa"))
    house.hass.config.elevation = 2600
    for check in CHECKS:
        assert await found(house, check) == set()


async def test_frozen_at_its_floor_through_restarts_and_a_purge(house):
    put(house, "hall", 20, CELSIUS)
    house.wait(HOUR)
    for _ in range(7):
        house.hass.states.async_remove("sensor.hall")
        put(house, "hall", 21.5, CELSIUS)
        house.wait(DAY)
    house.wait(-1)
    assert await found(house, frozen.CHECK) == set()
    house.wait(1)
    assert await found(house, frozen.CHECK) == {"hall"}
    await house.call("recorder.purge", keep_days=0)
    await house.recorded()
    await house.restart_brain()
    put(house, "hall", "unavailable", CELSIUS)
    assert await found(house, frozen.CHECK) == set()
    house.wait(HOUR)
    put(house, "hall", 21.5, CELSIUS)
    assert await found(house, frozen.CHECK) == {"hall"}
    failure = OperationalError("select", {}, OSError("disk I/O error"))
    with patch.object(tables, "states_at", side_effect=failure):
        assert (await result_of(house, frozen.CHECK)).status is Status.SKIPPED
    for value in (21.6, 21.5):
        house.wait(60)
        put(house, "hall", value, CELSIUS)
    assert await found(house, frozen.CHECK) == set()


async def test_frozen_look_alikes(house):
    put(house, "stuck", 48, measuring("humidity", "%"))
    put(house, "idle", 0, measuring("power", "W"))
    put(house, "standby", 4, measuring("power", "W"))
    put(house, "rated_power", 3000, measuring("power", "W"))
    put(house, "tariff", 0.3, measuring("monetary", "EUR/kWh"))
    put(house, "clients", 12, {"state_class": "measurement"})
    put(house, "door_battery", 100, BATTERY)
    put(house, "setpoint", 20, CELSIUS)
    put(house, "unplugged_probe", -127, CELSIUS)
    put(house, "gap", 20, CELSIUS)
    put(house, "fridge", 4, CELSIUS)
    put(house, "freezer", -18.3, CELSIUS)
    zwave = Integration(house.hass, "zwave_js")
    node = zwave.device("Node")
    zwave.entity("sensor.status", "dead", node, None, "1.2.node_status")
    zwave.entity("sensor.node_air", "20", node, CELSIUS)
    house.wait(DAY)
    put(house, "gap", "unavailable", CELSIUS)
    house.wait(6 * DAY)
    put(house, "gap", 20, CELSIUS)
    house.wait(2 * DAY)
    assert await found(house, frozen.CHECK) == {"stuck", "freezer"}
    sections = [section for check in CHECKS for section in check.sections]
    snapshot = await house.brain.snapshots.async_take(sections)
    decoded = Snapshot.decode(snapshot.encode(), sections)
    assert [run(check, decoded) for check in CHECKS] == [run(check, snapshot) for check in CHECKS]


async def test_battery_low(house):
    acme = Integration(house.hass)
    levels = {"door": 15, "window": 15.1, "drained": 3, "mains": 0, "iphone": 5, "ups": 5, "car": 5}
    for name, level in (levels | {"impossible": -1}).items():
        put(house, name, level, BATTERY)
    house.wait(HOUR)
    put(house, "drained", 0, BATTERY)
    put(house, "cell", 3.0, measuring("battery", "V"))
    for platform in ("mobile_app", "nut", "renault"):
        Integration(house.hass, platform).entity(f"sensor.b{len(platform)}", "5", None, BATTERY)
    cleaner, smoke, leak = map(acme.device, ("Dusty", "Smoke", "Leak"))
    acme.entity("vacuum.dusty", "docked", cleaner)
    acme.entity("sensor.dusty", "5", cleaner, BATTERY)
    acme.entity("binary_sensor.smoke", "on", smoke, {"device_class": "battery"})
    acme.entity("binary_sensor.leak", "on", leak, {"device_class": "battery"})
    acme.entity("sensor.leak", "9", leak, BATTERY)
    house.wait(HOUR)
    expected = {"door", "drained", "binary_sensor.smoke", "leak"}
    assert await found(house, battery_low.CHECK) == expected


async def test_a_name_that_only_sounds_like_a_machine(house):
    acme = Integration(house.hass)
    rooms = {"server_room_temperature", "master_bed_temperature", "pool_room_temperature"}
    for name in (*rooms, "server_room_cpu", "boiler_room_flow", "printer_bed_temperature"):
        put(house, name, 85, CELSIUS)
    acme.entity("sensor.cellar", "85", acme.device("Cellar", model="Water leak sensor"), CELSIUS)
    assert await found(house, implausible.CHECK) == {*rooms, "cellar"}

    acme.entity("sensor.bike_shed_door_battery", "5", acme.device("Bike shed door"), BATTERY)
    Integration(house.hass, "fully_kiosk").entity("sensor.front_door_battery", "5", None, BATTERY)
    house.hass.states.async_set("vacuum.dusty", "docked")
    for name in ("dusty_battery", "back_door_tablet_battery"):
        put(house, name, 5, BATTERY)
    assert await found(house, battery_low.CHECK) == {"bike_shed_door_battery"}


async def test_frozen_beyond_the_room_climate(house):
    put(house, "dust", 12, measuring("pm25", "μg/m³"))
    put(house, "purifier", 1, measuring("pm25", "μg/m³"))
    put(house, "fumes", 120, measuring("volatile_organic_compounds_parts", "ppb"))
    put(house, "fern", 33, measuring("moisture", "%"))
    put(house, "wind", 12.2, measuring("wind_speed", "km/h"))
    put(house, "bare", 21.3, {"unit_of_measurement": "°C", "state_class": "measurement"})
    put(house, "mains", 230, measuring("voltage", "V"))
    house.wait(7 * DAY)
    assert await found(house, frozen.CHECK) == {"dust", "fumes", "fern", "wind", "bare"}
