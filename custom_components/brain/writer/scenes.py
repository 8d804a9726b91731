"""How Core validates and reloads the entries of scenes.yaml."""

from collections.abc import Mapping, Sequence
from typing import Any

from homeassistant.components.homeassistant.scene import PLATFORM_SCHEMA, STATES_SCHEMA
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, State, callback
from homeassistant.helpers.entity import Entity
from homeassistant.util import slugify
import voluptuous as vol

from ..automations.config import Config
from ..base.errors import RefusedError
from ..compat.entities import entity_of
from ..compat.scenes import Scene, async_wait_until_added, scene_of


async def async_validate(hass: HomeAssistant, entry_id: str, config: dict[str, Any]) -> None:
    """Validate as Core's editor does, and keep clear of the entity id of a snapshot."""
    PLATFORM_SCHEMA({"platform": "homeassistant", "states": [config]})
    if _snapshot(hass, f"scene.{slugify(str(config['name']))}"):
        raise RefusedError("writer_duplicate_name", name=str(config["name"]))


async def async_reload(hass: HomeAssistant, entry_ids: Sequence[str]) -> None:
    """Reload every scene, as Core cannot reload one, and put back the snapshots that this drops."""
    scenes = hass.states.async_entity_ids("scene")
    snapshots = {scene: config for scene in scenes if (config := _snapshot(hass, scene))}

    @callback
    def note(event: Event[EventStateChangedData]) -> None:
        # An automation can take one while Core reads the configuration.
        if config := _snapshot(hass, event.data["entity_id"]):
            snapshots[event.data["entity_id"]] = config

    stop = hass.bus.async_listen(EVENT_STATE_CHANGED, note)
    try:
        await hass.services.async_call("scene", "reload", blocking=True)
    finally:
        stop()
        for entity_id, config in snapshots.items():
            if _snapshot(hass, entity_id) is None:
                data = {"scene_id": config.name, "entities": _as_written(config.states)}
                await hass.services.async_call("scene", "create", data, blocking=True)
    await async_wait_until_added()


def made_from(entity: Entity, config: Config) -> bool:
    """Tell whether a scene has an entry's name and sets its states."""
    if (scene := scene_of(entity)) is None or entity.name != config.get("name"):
        return False
    try:
        states = STATES_SCHEMA(config.get("entities"))
    except vol.Invalid:
        return False
    return _as_written(scene.states) == _as_written(states)


async def async_start(hass: HomeAssistant, entity_id: str, config: Config, was: str | None) -> None:
    """Leave a scene as it is: it has no switch, and activating it would change the house."""


@callback
def _snapshot(hass: HomeAssistant, entity_id: str) -> Scene | None:
    """Return the contents of a scene that `scene.create` made."""
    scene = scene_of(entity_of(hass, entity_id))
    return scene if scene and scene.is_snapshot else None


def _as_written(states: Mapping[str, State]) -> dict[str, dict[str, Any]]:
    return {name: {**state.attributes, "state": state.state} for name, state in states.items()}
