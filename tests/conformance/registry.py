"""The house's floor, area, label, device and blueprint."""

from pathlib import Path

from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import label_registry as lr
from pytest_homeassistant_custom_component.common import MockConfigEntry

from tests.conformance.house import ENTITIES

# Stands in the configs for the id that the device is given.
DEVICE = "the device"
LABELLED = ("binary_sensor.back", "light.desk", "light.hall")

BLUEPRINT = """
blueprint:
  name: Held
  domain: automation
  input: {sensor: {}, seconds: {default: 120}}
variables: {sensor: !input sensor}
triggers: {trigger: state, entity_id: !input sensor, to: "on", for: !input seconds}
conditions: "{{ trigger.entity_id == sensor and now().hour > 5 }}"
actions: []
"""


def furnish(hass):
    """Register every entity on one device in the hall, and return the device's id."""
    entry = MockConfigEntry(domain="test")
    entry.add_to_hass(hass)
    floor = fr.async_get(hass).async_create("Ground")
    area = ar.async_get(hass).async_create("Hall", floor_id=floor.floor_id)
    label = lr.async_get(hass).async_create("Watched")
    devices, entities = dr.async_get(hass), er.async_get(hass)
    device = devices.async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={("test", "1")}
    )
    devices.async_update_device(device.id, area_id=area.id)
    for entity_id, entity in ENTITIES.items():
        domain, name = entity_id.split(".")
        entities.async_get_or_create(
            domain,
            "test",
            name,
            suggested_object_id=name,
            config_entry=entry,
            device_id=device.id,
            original_device_class=entity.steady.get("device_class"),
            hidden_by=er.RegistryEntryHider.USER if name == "hidden" else None,
        )
    for entity_id in LABELLED:
        entities.async_update_entity(entity_id, labels={label.label_id})
    add_blueprint(hass)
    return device.id


def add_blueprint(hass):
    path = Path(hass.config.path("blueprints/automation/held.yaml"))
    path.parent.mkdir(parents=True)
    path.write_text(BLUEPRINT)


def on_device(value, device_id):
    """Return a config with the device's id filled in."""
    if isinstance(value, dict):
        return {key: on_device(item, device_id) for key, item in value.items()}
    if isinstance(value, list):
        return [on_device(item, device_id) for item in value]
    return device_id if value == DEVICE else value
