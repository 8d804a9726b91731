"""The grammar knows the aliases in Core's registries."""

from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er

from custom_components.brain.features.sentences import grammar
from tests.support.registries import Integration
from tests.support.said import meaning


async def test_aliases_of_entities_and_areas_are_understood(house, hass):
    acme = Integration(hass)
    room = ar.async_get(hass).async_create("Living room", aliases={"Snug"})
    acme.entity("light.a1", "off", acme.device("A1", room.id))
    acme.entity("binary_sensor.z9", "off", attributes={"device_class": "door"})
    er.async_get(hass).async_update_entity("binary_sensor.z9", aliases=[er.COMPUTED_NAME, "Hatch"])
    await house.add_brain()

    snapshot = await house.brain.snapshots.async_take(grammar.SECTIONS)

    found = grammar.understand("Turn on the snug light when the hatch opens", snapshot)
    assert meaning(found) == "binary_sensor.z9 on > on light.a1"
