"""What the entity registry remembers of the entities that were removed from it."""

from collections.abc import Container
from contextlib import suppress

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from .probe import CHANGED, reading


@callback
def was_deleted(hass: HomeAssistant, entity_id: str) -> bool:
    """Tell whether an entity is known to have been removed."""
    with suppress(*CHANGED):
        return any(e.entity_id == entity_id for e in er.async_get(hass).deleted_entities.values())
    return False


@callback
def forget(hass: HomeAssistant, platform: str, unique_ids: Container[str]) -> None:
    """Drop some removed entities of a platform, on disk too."""
    registry = er.async_get(hass)
    with reading("deleted_entities"):
        for key, entry in list(registry.deleted_entities.items()):
            if entry.platform == platform and entry.unique_id in unique_ids:
                del registry.deleted_entities[key]
                registry.async_schedule_save()
