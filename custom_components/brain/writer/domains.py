"""What differs between the kinds of entry that brAIn writes."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Final

from homeassistant.components.automation.config import async_validate_config_item
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity import Entity

from ..automations.config import Config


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
    # Puts a new entity to work.
    start: Callable[[HomeAssistant, str, Config], Awaitable[None]]


async def _reload_automations(hass: HomeAssistant, entry_ids: Sequence[str]) -> None:
    # By id, so that the user's other edits stay unloaded until they choose.
    for entry_id in entry_ids:
        await hass.services.async_call("automation", "reload", {"id": entry_id}, blocking=True)


def _automation_made_from(entity: Entity, config: Config) -> bool:
    loaded = getattr(entity, "raw_config", None) or {}
    if "use_blueprint" in config:
        return all(loaded.get(key) == config[key] for key in config if key != "use_blueprint")
    return loaded == config


async def _start_automation(hass: HomeAssistant, entity_id: str, config: Config) -> None:
    # Core restores "off" from an earlier automation that had the same entity id.
    if hass.states.is_state(entity_id, "off") and "initial_state" not in config:
        await hass.services.async_call(
            "automation", "turn_on", {"entity_id": entity_id}, blocking=True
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
}
