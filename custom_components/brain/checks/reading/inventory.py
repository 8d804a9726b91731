"""Reads the states and the registries."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any, Final

from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import label_registry as lr
from homeassistant.util import slugify

from ...house.inventory import (
    DEVICES,
    ENTITIES,
    IGNORE_LABEL,
    INTEGRATIONS,
    PLACES,
    SERVICES,
    DeviceRecord,
    EntityRecord,
    IntegrationRecord,
    Places,
)
from ..reader import ReadContext, Reader

_ENTITIES_PER_TURN: Final = 250
# Shared, as each empty set would be one more object for the garbage collector to follow.
_NO_LABELS: Final[frozenset[str]] = frozenset()


class _Ignoring:
    """Finds the ignore label, on a thing itself or on its area."""

    def __init__(self, hass: HomeAssistant) -> None:
        labels = lr.async_get(hass).labels.values()
        self._labels = {IGNORE_LABEL} | {
            label.label_id for label in labels if slugify(label.name) == IGNORE_LABEL
        }
        self._areas = {a.id for a in ar.async_get(hass).areas.values() if a.labels & self._labels}

    def covers(self, labels: set[str] | frozenset[str], area_id: str | None) -> bool:
        return area_id in self._areas or not self._labels.isdisjoint(labels)


async def _devices(ctx: ReadContext[Any]) -> Mapping[str, DeviceRecord]:
    registry, ignoring = dr.async_get(ctx.hass), _Ignoring(ctx.hass)
    records = {
        device.id: replace(
            _device(device, device.area_id, ignoring),
            manufacturer=device.manufacturer,
            model=device.model,
            via_device_id=device.via_device_id,
            is_service=device.entry_type is dr.DeviceEntryType.SERVICE,
        )
        for device in registry.devices
    }
    for child in registry.child_devices:
        parent = records[child.parent_device_id]
        record = _device(child, child.area_id or parent.area_id, ignoring)
        records[child.id] = replace(
            record,
            parent_id=parent.device_id,
            is_service=parent.is_service,
            ignored=record.ignored or parent.ignored,
        )
    return records


def _device(device: dr.BaseDeviceEntry, area_id: str | None, ignoring: _Ignoring) -> DeviceRecord:
    return DeviceRecord(
        device_id=device.id,
        name=device.name_by_user or device.name or device.id,
        named_by_user=device.name_by_user is not None,
        area_id=area_id,
        entry_id=device.config_entry_id,
        labels=frozenset(device.labels) or _NO_LABELS,
        created=_created(device.created_at),
        disabled=device.disabled,
        ignored=ignoring.covers(device.labels, area_id),
    )


async def _entities(ctx: ReadContext[Any]) -> Mapping[str, EntityRecord]:
    hass, devices, ignoring = ctx.hass, ctx.snapshot[DEVICES], _Ignoring(ctx.hass)
    entries = dict(er.async_get(hass).entities)
    states = {state.entity_id: state for state in hass.states.async_all()}
    records, uptime = {}, ctx.snapshot.uptime
    for index, entity_id in enumerate(sorted(states.keys() | entries.keys()), start=1):
        fields: dict[str, Any] = {"name": entity_id}
        if entry := entries.get(entity_id):
            fields |= _from_entry(entry, devices.get(entry.device_id or ""), ignoring)
        if state := states.get(entity_id):
            fields |= _from_state(state)
            if uptime.waited is None:
                fields["last_changed"] = uptime.placed(state.last_changed_timestamp)
        records[entity_id] = EntityRecord(entity_id=entity_id, **fields)
        if index % _ENTITIES_PER_TURN == 0:
            await asyncio.sleep(0)
    return records


def _from_entry(
    entry: er.RegistryEntry, device: DeviceRecord | None, ignoring: _Ignoring
) -> dict[str, Any]:
    area_id = entry.area_id or (device.area_id if device else None)
    labels = entry.labels | device.labels if device else entry.labels
    return {
        "name": str(entry.name or entry.original_name or entry.entity_id),
        # Core keeps a marker for the entity's own name among them.
        "aliases": tuple(alias for alias in entry.aliases if isinstance(alias, str)),
        "registry_id": entry.id,
        "unique_id": str(entry.unique_id),
        "platform": entry.platform,
        "entry_id": entry.config_entry_id,
        "device_id": entry.device_id,
        "area_id": area_id,
        "device_class": entry.device_class or entry.original_device_class,
        "category": entry.entity_category and entry.entity_category.value,
        "translation_key": entry.translation_key,
        "labels": frozenset(entry.labels) or _NO_LABELS,
        "created": _created(entry.created_at),
        "disabled": entry.disabled,
        "hidden": entry.hidden,
        "ignored": ignoring.covers(labels, area_id),
    }


def _from_state(state: State) -> dict[str, Any]:
    kind = state.attributes.get("device_class")
    return {
        "name": str(state.name),
        "state": state.state,
        "attributes": state.attributes,
        "last_changed": state.last_changed_timestamp,
        "last_reported": state.last_reported_timestamp,
        "device_class": kind if isinstance(kind, str) else None,
    }


def _created(moment: datetime) -> float | None:
    # Core gives the epoch to whatever is older than its record of creation times.
    return moment.timestamp() or None


async def _integrations(ctx: ReadContext[Any]) -> Mapping[str, IntegrationRecord]:
    return {
        entry.entry_id: IntegrationRecord(
            entry_id=entry.entry_id,
            domain=entry.domain,
            title=entry.title,
            state=entry.state.value,
            source=entry.source,
            reason=entry.reason,
            disabled=entry.disabled_by is not None,
        )
        for entry in ctx.hass.config_entries.async_entries()
    }


async def _places(ctx: ReadContext[Any]) -> Places:
    hass = ctx.hass
    areas = ar.async_get(hass).areas.values()
    return Places(
        areas={area.id: area.name for area in areas},
        aliases={area.id: tuple(sorted(area.aliases)) for area in areas if area.aliases},
        floors={floor.floor_id: floor.name for floor in fr.async_get(hass).floors.values()},
        labels={label.label_id: label.name for label in lr.async_get(hass).labels.values()},
    )


async def _services(ctx: ReadContext[Any]) -> frozenset[str]:
    services = ctx.hass.services.async_services()
    return frozenset(f"{domain}.{name}" for domain, names in services.items() for name in names)


READERS: Final[tuple[Reader[Any], ...]] = (
    Reader(section=DEVICES, read=_devices),
    Reader(section=ENTITIES, read=_entities, needs=(DEVICES,)),
    Reader(section=INTEGRATIONS, read=_integrations),
    Reader(section=PLACES, read=_places),
    Reader(section=SERVICES, read=_services),
)
