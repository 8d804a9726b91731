"""Puts devices and entities into Core's registries, as integrations do."""

from homeassistant.config_entries import ConfigEntryState
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import MockConfigEntry


class Integration:
    """A config entry, and what it provides."""

    def __init__(self, hass, domain="acme", state=ConfigEntryState.NOT_LOADED):
        self.hass, self.domain = hass, domain
        self.entry = MockConfigEntry(domain=domain, title=domain.title(), state=state)
        self.entry.add_to_hass(hass)

    def device(self, name, area_id=None, **details):
        registry = dr.async_get(self.hass)
        device = registry.async_get_or_create(
            config_entry_id=self.entry.entry_id,
            identifiers={(self.domain, str(name))},
            name=name,
            **details,
        )
        return registry.async_update_device(device.id, area_id=area_id)

    def entity(self, entity_id, state, device=None, attributes=None, unique_id=None, **details):
        domain, name = entity_id.split(".")
        er.async_get(self.hass).async_get_or_create(
            domain,
            self.domain,
            unique_id or entity_id,
            suggested_object_id=name,
            config_entry=self.entry,
            device_id=device and device.id,
            **details,
        )
        self.hass.states.async_set(entity_id, state, attributes)


def measuring(device_class, unit):
    """Return the attributes of a measurement."""
    return {"device_class": device_class, "unit_of_measurement": unit, "state_class": "measurement"}
