"""What stands behind a group, a scene, a script or an automation in the running house."""

from collections.abc import Iterator, Mapping
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.helpers.template import Template

from ..automations.config import Config, as_list
from ..base.states import domain_of


@callback
def entities_of(hass: HomeAssistant, domain: str) -> Iterator[Entity]:
    """Yield the loaded entities of a domain."""
    if component := hass.data.get(DATA_INSTANCES, {}).get(domain):
        yield from component.entities


@callback
def is_entity_domain(hass: HomeAssistant, domain: str) -> bool:
    """Tell whether a domain's services act on its own entities alone."""
    return (
        domain in hass.data.get(DATA_INSTANCES, {})
        or hass.states.async_entity_ids_count(domain) > 0
    )


@callback
def members_of(hass: HomeAssistant, entity_id: str) -> list[str]:
    """Return the entities to which a group, or a switch shown as something else, passes a call."""
    sources: list[Mapping[str, Any]] = []
    if state := hass.states.get(entity_id):
        sources.append(state.attributes)
    if (state is None or state.state == "unavailable") and (entity := _entity(hass, entity_id)):
        # An unavailable group's state no longer lists its members.
        sources.append(entity.extra_state_attributes or {})
    registry = er.async_get(hass)
    if entry := registry.async_get(entity_id):
        sources.append(entry.options.get("switch_as_x", {}))
    members = [
        member
        for source in sources
        for key in ("entity_id", "group_entities")
        for member in _listed(source.get(key))
        if isinstance(member, str)
    ]
    return [er.async_resolve_entity_id(registry, member) or member for member in members]


@callback
def wrappers(hass: HomeAssistant) -> dict[str, list[str]]:
    """Map each switch that is shown as something else to the entities that show it."""
    registry = er.async_get(hass)
    found: dict[str, list[str]] = {}
    for entry in registry.entities.values():
        if (shown := entry.options.get("switch_as_x")) and (source := shown.get("entity_id")):
            switch = er.async_resolve_entity_id(registry, source) or source
            found.setdefault(switch, []).append(entry.entity_id)
    return found


@callback
def template_actions(hass: HomeAssistant, entity_id: str) -> list[Any]:
    """Return every sequence that a template entity can run. Core has no public way to them."""
    scripts = getattr(_entity(hass, entity_id), "_action_scripts", {})
    return [_as_typed(script.sequence) for script in scripts.values()]


@callback
def states_in_scene(hass: HomeAssistant, entity_id: str) -> dict[str, str | None] | None:
    """Return the states that a scene sets, or None for one that a hub keeps to itself."""
    config = getattr(_entity(hass, entity_id), "scene_config", None)
    if config is None:
        return None
    return {member: state.state for member, state in config.states.items()}


@callback
def levels_in_scene(hass: HomeAssistant, entity_id: str) -> dict[str, int]:
    """Return the brightness, out of 255, of each light that a scene dims."""
    config = getattr(_entity(hass, entity_id), "scene_config", None)
    return {
        member: round(level)
        for member, state in (config.states.items() if config else ())
        if state.state == "on"
        and isinstance(level := state.attributes.get("brightness"), int | float)
    }


@callback
def config_of(hass: HomeAssistant, entity_id: str) -> Config | None:
    """Return a loaded script's or automation's config, with its blueprint expanded."""
    config: Config | None = getattr(_entity(hass, entity_id), "raw_config", None)
    return config


def _entity(hass: HomeAssistant, entity_id: str) -> Entity | None:
    component = hass.data.get(DATA_INSTANCES, {}).get(domain_of(entity_id))
    return component.get_entity(entity_id) if component else None


def _as_typed(value: Any) -> Any:
    """Give a validated config its templates back as text."""
    if isinstance(value, Mapping):
        return {_as_typed(key): _as_typed(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_typed(item) for item in value]
    return value.template if isinstance(value, Template) else value


def _listed(value: Any) -> list[Any]:
    # Some integrations list a group's members as a set.
    return sorted(value) if isinstance(value, set | frozenset) else as_list(value)
