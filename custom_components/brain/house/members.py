"""What stands behind a group, a scene, a script or an automation in the running house."""

from collections.abc import Iterable, Mapping
from typing import Any

from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.template import Template

from ..automations.config import Config, as_list
from ..base.errors import UnreadableError
from ..compat.entities import entities_of as entities_of  # noqa: PLC0414
from ..compat.entities import entity_of, raw_config, template_sequences
from ..compat.scenes import scene_of


@callback
def resolved(hass: HomeAssistant, names: Iterable[str]) -> list[str]:
    """Return some entities' ids, where a config may give the id of a registry entry instead."""
    registry = er.async_get(hass)
    return [er.async_resolve_entity_id(registry, name) or name for name in names]


@callback
def named_in(hass: HomeAssistant, part: Config) -> list[str]:
    """Return the entities that a trigger or a condition names, itself or as its target."""
    named = as_list(part.get("entity_id") or (part.get("target") or {}).get("entity_id"))
    return resolved(hass, (name.strip().lower() for item in named for name in str(item).split(",")))


@callback
def members_of(hass: HomeAssistant, entity_id: str) -> list[str]:
    """Return the entities to which a group, or a switch shown as something else, passes a call."""
    sources: list[Mapping[str, Any]] = []
    if state := hass.states.get(entity_id):
        sources.append(state.attributes)
    if (state is None or state.state == "unavailable") and (entity := entity_of(hass, entity_id)):
        # An unavailable group's state no longer lists its members.
        sources.append(entity.extra_state_attributes or {})
    if entry := er.async_get(hass).async_get(entity_id):
        sources.append(entry.options.get("switch_as_x", {}))
    members = [
        member
        for source in sources
        for key in ("entity_id", "group_entities")
        for member in _listed(source.get(key))
        if isinstance(member, str)
    ]
    return resolved(hass, members)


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
    """Return every sequence that a template entity can run."""
    return list(map(_as_typed, template_sequences(entity_of(hass, entity_id))))


@callback
def states_in_scene(hass: HomeAssistant, entity_id: str) -> dict[str, str | None] | None:
    """Return the states that a scene sets, or None for one that is kept from brAIn."""
    states = _scene_states(hass, entity_id)
    return None if states is None else {member: state.state for member, state in states.items()}


@callback
def levels_in_scene(hass: HomeAssistant, entity_id: str) -> dict[str, int]:
    """Return the brightness, out of 255, of each light that a scene dims."""
    return {
        member: round(level)
        for member, state in (_scene_states(hass, entity_id) or {}).items()
        if state.state == "on"
        and isinstance(level := state.attributes.get("brightness"), int | float)
    }


@callback
def config_of(hass: HomeAssistant, entity_id: str) -> Config | None:
    """Return a loaded script's or automation's config, with its blueprint expanded."""
    return raw_config(entity_of(hass, entity_id))


def _scene_states(hass: HomeAssistant, entity_id: str) -> Mapping[str, State] | None:
    try:
        scene = scene_of(entity_of(hass, entity_id))
    except UnreadableError:
        return None
    return scene.states if scene else None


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
