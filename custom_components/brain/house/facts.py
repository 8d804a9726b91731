"""Reads what the registries and the states say of an entity, for `kinds/` to judge."""

from collections.abc import Iterable

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from .entities import area_name
from .kinds.facts import Facts


@callback
def facts_in(hass: HomeAssistant, domains: Iterable[str]) -> dict[str, Facts]:
    """Return the facts of every entity of some domains that has a state."""
    return {name: facts_of(hass, name) for name in hass.states.async_entity_ids(domains)}


@callback
def facts_of(hass: HomeAssistant, entity_id: str) -> Facts:
    """Return the facts of one entity, which need have neither a state nor a registry entry."""
    registry, state = er.async_get(hass), hass.states.get(entity_id)
    name = str(state.name) if state else ""
    shown_class = state.attributes.get("device_class") if state else None
    device_class = str(shown_class) if shown_class else None
    if (entry := registry.async_get(entity_id)) is None:
        return Facts(entity_id=entity_id, name=name, device_class=device_class)
    device = dr.async_get(hass).async_get(entry.device_id) if entry.device_id else None
    others = er.async_entries_for_device(registry, device.id, True) if device else []
    # A part of a device has no maker or model of its own.
    whole = device
    if isinstance(device, dr.ChildDeviceEntry):
        whole = dr.async_get(hass).async_get(device.parent_device_id)
    return Facts(
        entity_id=entity_id,
        name=name or _text(entry.name or entry.original_name) or "",
        original_name=_text(entry.original_name),
        platform=entry.platform,
        device_class=device_class or _class_of(entry),
        entity_category=_text(entry.entity_category),
        translation_key=entry.translation_key,
        unique_id=_text(entry.unique_id),
        manufacturer=_text(getattr(whole, "manufacturer", None)),
        model=_text(getattr(whole, "model", None)),
        device_name=_text(device.name_by_user or device.name) if device else None,
        siblings=frozenset((e.domain, _class_of(e)) for e in others if e.entity_id != entity_id),
        area_name=area_name(hass, entity_id),
    )


def _class_of(entry: er.RegistryEntry) -> str | None:
    return _text(entry.device_class or entry.original_device_class)


def _text(value: object) -> str | None:
    """Integrations put numbers and enums where the registries ask for text."""
    return str(value) if value else None
