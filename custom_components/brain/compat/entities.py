"""Core's entity objects, and what those of automations, scripts, templates and groups hold."""
# ruff: noqa: SLF001

from collections.abc import Iterator
from typing import Any, Final

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.helpers.entity_platform import async_get_platforms

from ..automations.config import Config
from ..base.states import domain_of
from .probe import CHANGED, reading

# Whoever follows this step finds that it could do anything.
_ANYTHING: Final = [{"action": "{{ unknown }}"}]


@callback
def has_component(hass: HomeAssistant, domain: str) -> bool:
    """Tell whether a domain is set up to hold entities."""
    return domain in hass.data.get(DATA_INSTANCES, {})


@callback
def entities_of(hass: HomeAssistant, domain: str) -> Iterator[Entity]:
    """Yield the loaded entities of a domain."""
    if component := hass.data.get(DATA_INSTANCES, {}).get(domain):
        yield from component.entities


@callback
def entity_of(hass: HomeAssistant, entity_id: str) -> Entity | None:
    """Return a loaded entity."""
    component = hass.data.get(DATA_INSTANCES, {}).get(domain_of(entity_id))
    return component.get_entity(entity_id) if component else None


def raw_config(entity: Entity | None) -> Config | None:
    """Return an automation's or a script's config, blueprint expanded. See `require_configs`."""
    return getattr(entity, "raw_config", None)


def blueprint_of(entity: Entity) -> str | None:
    """Return the path of an automation's or a script's blueprint. See `require_configs`."""
    return getattr(entity, "referenced_blueprint", None)


@callback
def require_configs(hass: HomeAssistant) -> None:
    """Raise unless an automation or a script that gives no config really has none."""
    entity: Any
    with reading("raw_config"):
        for entity in (*entities_of(hass, "automation"), *entities_of(hass, "script")):
            _ = entity.raw_config, entity.referenced_blueprint


def named_by(script: Any) -> set[str]:
    """Return the entities that a script names."""
    with reading("referenced_entities"):
        return set(script.referenced_entities)


def is_from_action(group: Any) -> bool:
    """Tell a group that `group.set` made from one in YAML."""
    with reading("created_by_service"):
        return domain_of(group.entity_id) == "group" and bool(group.created_by_service)


def template_sequences(entity: Any) -> list[Any]:
    """Return every validated sequence that an entity can run, if it is a template's."""
    if entity is None or entity.platform.platform_name != "template":
        return []
    try:
        return [script.sequence for script in entity._action_scripts.values()]
    except CHANGED:
        return [_ANYTHING]


@callback
def template_configs(hass: HomeAssistant) -> list[Any]:
    """Return the validated config of each template entity, and of the triggers that drive it."""
    entity: Any
    configs = []
    with reading("template"):
        for platform in async_get_platforms(hass, "template"):
            for entity in platform.entities.values():
                configs.append(entity._config)
                if coordinator := getattr(entity, "coordinator", None):
                    configs.append(coordinator.config)
    return configs
