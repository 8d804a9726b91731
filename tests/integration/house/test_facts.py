"""What the registries say of an entity."""

from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.house.facts import facts_of


async def test_a_part_of_a_device_has_its_own_name_and_the_maker_of_the_whole(hass):
    entry, devices = MockConfigEntry(domain="hub"), dr.async_get(hass)
    entry.add_to_hass(hass)
    whole = devices.async_get_or_create(
        config_entry_id=entry.entry_id,
        identifiers={("hub", "car")},
        manufacturer="Kia",
        model="EV6",
    )
    part = devices.async_get_or_create_child(
        config_entry_id=entry.entry_id,
        identifiers={("hub", "cabin")},
        name="Cabin",
        parent_device_id=whole.id,
    )
    light = er.async_get(hass).async_get_or_create(
        "light", "hub", "1", config_entry=entry, device_id=part.id
    )
    facts = facts_of(hass, light.entity_id)
    assert (facts.device_name, facts.manufacturer, facts.model) == ("Cabin", "Kia", "EV6")
