"""Brings written entries up in the running Core, and takes them down again."""

from collections.abc import Mapping, Sequence
import logging

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity import Entity

from ..automations.config import Config
from ..base.errors import FailedError, RefusedError
from ..compat.entities import entities_of
from .domains import Domain

_LOGGER = logging.getLogger(__name__)


@callback
def entity_for(hass: HomeAssistant, domain: Domain, entry_id: str) -> Entity | None:
    """Return the loaded entity with an entry's id."""
    return next((e for e in entities_of(hass, domain.name) if e.unique_id == entry_id), None)


@callback
def entity_ids(hass: HomeAssistant, domain: Domain, configs: Sequence[Config]) -> tuple[str, ...]:
    """Return the entity ids that the registry holds for some entries."""
    registry = er.async_get(hass)
    found = (registry.async_get_entity_id(domain.name, domain.platform, c["id"]) for c in configs)
    return tuple(entity_id for entity_id in found if entity_id)


@callback
def name_by_id(hass: HomeAssistant, domain: Domain, configs: Sequence[Config]) -> None:
    """Reserve entity ids that no entry has had, so that Core restores no other's state to them."""
    for config in configs:
        er.async_get(hass).async_get_or_create(
            domain.name, domain.platform, config["id"], suggested_object_id=config["id"]
        )


@callback
def states(hass: HomeAssistant, domain: Domain, configs: Sequence[Config]) -> dict[str, str]:
    """Return the state of each entry that is loaded and available, by the entry's id."""
    return {
        config["id"]: state.state
        for config in configs
        if (entity := entity_for(hass, domain, config["id"]))
        and (state := hass.states.get(entity.entity_id))
        and state.state != STATE_UNAVAILABLE
    }


@callback
def runs(hass: HomeAssistant, domain: Domain, config: Config) -> bool:
    """Tell whether an entry is available with exactly this config."""
    entity = entity_for(hass, domain, config["id"])
    return bool(entity and states(hass, domain, [config]) and domain.made_from(entity, config))


@callback
def drop_if_gone(hass: HomeAssistant, domain: Domain, entry_id: str) -> bool:
    """Tell whether Core has an entry from no file, and if so remove it from the registry."""
    registry = er.async_get(hass)
    entity_id = registry.async_get_entity_id(domain.name, domain.platform, entry_id)
    # A disabled entity is never loaded, although its entry may be in a file.
    if entity_for(hass, domain, entry_id) or (entity_id and registry.entities[entity_id].disabled):
        return False
    if entity_id:
        registry.async_remove(entity_id)
    return True


async def async_bring_up(
    hass: HomeAssistant, domain: Domain, configs: Sequence[Config], was: Mapping[str, str]
) -> None:
    """Reload, and refuse unless every entry is then available with the config that was written."""
    await _async_reload(hass, domain, configs)
    registry = er.async_get(hass)
    for entity_id in entity_ids(hass, domain, configs):
        # The registry remembers that an entry was disabled before its Undo.
        if registry.entities[entity_id].disabled:
            registry.async_update_entity(entity_id, disabled_by=None)
            await _async_reload(hass, domain, configs)
    if not all(runs(hass, domain, config) for config in configs):
        raise FailedError("writer_not_up", file=domain.file)
    await _async_start(hass, domain, configs, was)


async def async_bring_back(
    hass: HomeAssistant, domain: Domain, configs: Sequence[Config], was: Mapping[str, str]
) -> None:
    """Reload entries that are as their user had them, whether they worked then or not."""
    await _async_reload(hass, domain, configs)
    await _async_start(hass, domain, configs, was)


async def async_try_reload(hass: HomeAssistant, domain: Domain, configs: Sequence[Config]) -> bool:
    """Reload, and tell whether that worked."""
    try:
        await _async_reload(hass, domain, configs)
    except RefusedError as error:
        _LOGGER.debug("Could not reload %s: %s", domain.file, error.__cause__)
        return False
    return True


async def async_take_down(hass: HomeAssistant, domain: Domain, configs: Sequence[Config]) -> None:
    """Remove the entities and registry entries of entries that have left the file."""
    copies: list[str] = []
    reloaded = await async_try_reload(hass, domain, configs)
    for config in configs:
        if entity := entity_for(hass, domain, config["id"]):
            if reloaded or not domain.made_from(entity, config):
                # Another of the user's files holds this id, so the entity is theirs.
                copies.append(entity.entity_id)
                continue
            # A mistake elsewhere in the configuration must not keep it running.
            await entity.async_remove(force_remove=True)
        for entity_id in entity_ids(hass, domain, [config]):
            er.async_get(hass).async_remove(entity_id)
    if copies:
        raise RefusedError("writer_entry_copied", file=domain.file, entity=copies[0])


async def _async_start(
    hass: HomeAssistant, domain: Domain, configs: Sequence[Config], was: Mapping[str, str]
) -> None:
    for config in configs:
        if (entity := entity_for(hass, domain, config["id"])) and entity.available:
            await domain.start(hass, entity.entity_id, config, was.get(config["id"]))


async def _async_reload(hass: HomeAssistant, domain: Domain, configs: Sequence[Config]) -> None:
    try:
        await domain.reload(hass, [config["id"] for config in configs])
    # A reload runs other integrations' code, which can raise anything.
    except Exception as error:
        reason = " ".join(str(error).split()) or type(error).__name__
        raise FailedError("writer_reload_failed", file=domain.file, reason=reason) from error
