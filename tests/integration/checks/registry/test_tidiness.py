"""The checks on areas, empty devices and names."""

from homeassistant.config_entries import ConfigEntryState
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component

from custom_components.brain.checks.registry import empty_device, hardware_name, no_area
from custom_components.brain.findings.rows import arrange
from tests.support.checks import hits_of
from tests.support.registries import Integration


async def names(house, check):
    hits = await hits_of(house, check)
    assert len(arrange(check, hits, [], 0)) <= 1
    return {hit.name for hit in hits}


async def test_no_area(house):
    acme, areas = Integration(house.hass), ar.async_get(house.hass)
    hall, _ = map(areas.async_create, ("Hall", "Den"))
    acme.entity("light.lost", "on", acme.device("Lost"))
    acme.entity("light.loose", "on")
    acme.entity("sensor.price", "3")
    acme.entity("light.placed", "on", acme.device("Placed", hall.id))
    acme.entity("sensor.rain", "0", acme.device("Feed", entry_type=dr.DeviceEntryType.SERVICE))
    acme.entity("device_tracker.phone", "home", acme.device("Phone"))
    acme.entity("switch.relay", "on", acme.device("Relay"), original_name="Left")
    er.async_get(house.hass).async_update_entity("switch.relay", area_id=hall.id)
    assert await names(house, no_area.CHECK) == set()
    areas.async_create("Loft")
    assert await names(house, no_area.CHECK) == {"Lost", "loose"}


async def test_empty_device(house):
    acme = Integration(house.hass)
    for name in ("Ghost", "Old lamp", "Hue Bridge", "Hall remote"):
        acme.device(name)
    acme.entity("light.lamp", "on", acme.device("Lamp", via_device_id=acme.device("Base").id))
    acme.entity("sensor.off", "1", acme.device("Quiet"), disabled_by=er.RegistryEntryDisabler.USER)
    Integration(house.hass, "broken", ConfigEntryState.SETUP_ERROR).device("Waiting")
    cube = {"device_id": acme.device("Cube").id}
    rule = {"triggers": {"trigger": "event", "event_type": "turn", "event_data": cube}}
    config = {"automation": rule | {"actions": []}}
    assert await async_setup_component(house.hass, "automation", config)
    assert await names(house, empty_device.CHECK) == {"Ghost", "Old lamp"}


async def test_hardware_name(house):
    acme = Integration(house.hass)
    addresses = {
        "0x00158d0001234567",
        "A4:C1:38:0B:22:9F",
        "00:12:4b:00:1c:a1:b2:c3",
        "123e4567-e89b-12d3-a456-426614174000",
        "shellyplug-a8032ab12345",
    }
    plain = ("a8032ab1234", "Decade facade", "Meter 123456789012", "TS0601", "ATC 229F", None)
    for n, name in enumerate((*addresses, *plain)):
        acme.entity(f"sensor.s{n}", "1", acme.device(name), {"friendly_name": f"{name} power"})
    renamed = acme.device("0x00158d0007654321")
    dr.async_get(house.hass).async_update_device(renamed.id, name_by_user="Porch")
    acme.entity("device_tracker.guest", "home", acme.device("aa:bb:cc:00:11:22"))
    acme.entity("sensor.probe", "1", None, {"friendly_name": "28ff641d8216c3a1"})
    assert await names(house, hardware_name.CHECK) == {*addresses, "28ff641d8216c3a1"}
