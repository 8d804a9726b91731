"""What differs between the kinds of entry that brAIn writes."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Final

from homeassistant.components.automation.config import PLATFORM_SCHEMA, async_validate_config_item
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity import Entity
import voluptuous as vol

from ..automations.config import Config
from ..compat.entities import raw_config
from . import scenes


@dataclass(frozen=True, slots=True, kw_only=True)
class Domain:
    """A list file, and how Core validates, reloads and names its entries."""

    name: str
    file: str
    # The platform under which the registry keeps an entry's id.
    platform: str
    name_key: str
    validate: Callable[[HomeAssistant, str, dict[str, Any]], Awaitable[object]]
    reload: Callable[[HomeAssistant, Sequence[str]], Awaitable[None]]
    # Whether an entity was made from exactly this config.
    made_from: Callable[[Entity, Config], bool]
    # Puts a reloaded entity to work, or back in the state that it had.
    start: Callable[[HomeAssistant, str, Config, str | None], Awaitable[None]]


async def _reload_automations(hass: HomeAssistant, entry_ids: Sequence[str]) -> None:
    # By id, so that the user's other edits stay unloaded until they choose.
    for entry_id in entry_ids:
        await hass.services.async_call("automation", "reload", {"id": entry_id}, blocking=True)


def _automation_made_from(entity: Entity, config: Config) -> bool:
    loaded = raw_config(entity) or {}
    if "use_blueprint" in config:
        return all(loaded.get(key) == config[key] for key in config if key != "use_blueprint")
    if loaded == config:
        return True
    # Validation respells old keys, such as `service`, inside the config that Core keeps.
    respelled = deepcopy(config)
    with suppress(vol.Invalid):
        PLATFORM_SCHEMA(dict(respelled))
    return loaded == respelled


async def _start_automation(
    hass: HomeAssistant, entity_id: str, config: Config, was: str | None
) -> None:
    # A reload applies `initial_state`, or the state of an earlier automation with this entity id.
    wanted = was or (None if "initial_state" in config else "on")
    if wanted in ("on", "off") and not hass.states.is_state(entity_id, wanted):
        await hass.services.async_call(
            "automation", f"turn_{wanted}", {"entity_id": entity_id}, blocking=True
        )


DOMAINS: Final = {
    "automation": Domain(
        name="automation",
        file="automations.yaml",
        platform="automation",
        name_key="alias",
        validate=async_validate_config_item,
        reload=_reload_automations,
        made_from=_automation_made_from,
        start=_start_automation,
    ),
    "scene": Domain(
        name="scene",
        file="scenes.yaml",
        platform="homeassistant",
        name_key="name",
        validate=scenes.async_validate,
        reload=scenes.async_reload,
        made_from=scenes.made_from,
        start=scenes.async_start,
    ),
}
