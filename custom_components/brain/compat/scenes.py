"""The scenes that Core keeps itself, as against those of a hub."""

import asyncio
from collections.abc import Mapping
from typing import Any, Final, NamedTuple

from homeassistant.core import State

from .probe import reading

_ADDING: Final = "EntityPlatform async_add_entities scene.homeassistant"


class Scene(NamedTuple):
    """What a scene holds. A snapshot is one that `scene.create` made."""

    id: str | None
    name: str
    states: Mapping[str, State]
    is_snapshot: bool


def scene_of(entity: Any) -> Scene | None:
    """Return what an entity holds, if it is one of Core's own scenes."""
    platform = entity and entity.platform
    if not platform or (platform.domain, platform.platform_name) != ("scene", "homeassistant"):
        return None
    with reading("scene_config"):
        config = entity.scene_config
        return Scene(config.id, config.name, config.states, entity.from_service)


async def async_wait_until_added() -> None:
    """Wait for the tasks that add the entities, which a reload of the scenes leaves running."""
    if adding := [task for task in asyncio.all_tasks() if task.get_name() == _ADDING]:
        await asyncio.wait(adding)
