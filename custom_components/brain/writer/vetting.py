"""The questions asked of new entries before any file is touched."""

from collections.abc import Iterable, Sequence
from typing import Any

from homeassistant.const import ATTR_RESTORED
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import label_registry as lr
import voluptuous as vol

from ..automations.config import Config
from ..automations.references import scenes_created_by, services_of, targets_of
from ..automations.targets import Target
from ..base.errors import RefusedError, UnreadableError
from .domains import Domain
from .dumping import plain, storable


def plain_copy(value: Any) -> Any:
    """Return a plain copy of something to be written, or refuse what YAML cannot hold."""
    try:
        return plain(value)
    except (TypeError, ValueError) as error:
        raise RefusedError("writer_invalid", reason=str(error)) from error


def expectation(domain: Domain, entry_id: str, expected: Config) -> Config:
    """Return what a caller expects of an entry, in the form in which entries are compared."""
    entry: Config = storable(expected)
    if entry.get("id") != entry_id:
        raise RefusedError("writer_entry_changed", file=domain.file, id=entry_id)
    return entry


def new_entries(configs: Sequence[Config]) -> tuple[Config, ...]:
    """Return the entries as plain values that the caller can no longer change."""
    entries = tuple(plain_copy(configs))
    ids = [entry.get("id") if isinstance(entry, dict) else None for entry in entries]
    if not ids or not all(entry_id and isinstance(entry_id, str) for entry_id in ids):
        raise RefusedError("writer_no_id")
    return entries


async def async_require_accepted(hass: HomeAssistant, domain: Domain, config: Config) -> None:
    """Refuse what Core rejects."""
    try:
        # Core's validation renames keys in place.
        await domain.validate(hass, config["id"], plain(config))
    except (vol.Invalid, HomeAssistantError) as error:
        raise RefusedError("writer_invalid", reason=str(error)) from error
    except UnreadableError as error:
        raise RefusedError(error.message) from error


async def async_require_valid(hass: HomeAssistant, domain: Domain, config: Config) -> None:
    """Refuse what Core rejects, and what Core would load although it could never work."""
    await async_require_accepted(hass, domain, config)
    for service in services_of(config):
        owner, _, name = service.partition(".")
        if not hass.services.has_service(owner, name):
            raise RefusedError("writer_unknown_service", service=service)
    # Only a scene has this key.
    for entity_id in config.get("entities", ()):
        _require_entity(hass, entity_id)
    created = scenes_created_by(config)
    for target in targets_of(config):
        for entity_id in target.entities:
            if entity_id not in created:
                _require_entity(hass, entity_id)
        if missing := _missing_places(hass, target):
            raise RefusedError("writer_unknown_target", target=missing[0])


def require_unique(
    domain: Domain, configs: Sequence[Config], taken: Iterable[tuple[Any, Any]]
) -> None:
    """Refuse an id or a name that is among the taken pairs, or that two new entries share."""
    pairs = list(taken)
    ids = {str(entry_id) for entry_id, _ in pairs}
    names = {folded(name) for _, name in pairs if name}
    for config in configs:
        if config["id"] in ids:
            raise RefusedError("writer_duplicate_id", id=config["id"])
        ids.add(config["id"])
        if name := config.get(domain.name_key):
            if folded(name) in names:
                raise RefusedError("writer_duplicate_name", name=str(name))
            names.add(folded(name))


def folded(name: Any) -> str:
    """Return a name in the form in which two count as the same."""
    return " ".join(str(name).casefold().split())


@callback
def _require_entity(hass: HomeAssistant, entity_id: str) -> None:
    entry = er.async_get(hass).async_get(entity_id)
    state = hass.states.get(entry.entity_id if entry else entity_id)
    if state is None and (entry is None or entry.disabled):
        raise RefusedError("writer_unknown_entity", entity=entity_id)
    if state is not None and state.attributes.get(ATTR_RESTORED):
        raise RefusedError("writer_placeholder", entity=state.entity_id)


@callback
def _missing_places(hass: HomeAssistant, target: Target) -> list[str]:
    return [
        *(i for i in target.devices if dr.async_get(hass).async_get(i) is None),
        *(i for i in target.areas if ar.async_get(hass).async_get_area(i) is None),
        *(i for i in target.floors if fr.async_get(hass).async_get_floor(i) is None),
        *(i for i in target.labels if lr.async_get(hass).async_get_label(i) is None),
    ]
