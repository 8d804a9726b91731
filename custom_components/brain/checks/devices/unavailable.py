"""Entities that have been unavailable for a day, in one row for each cause."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Final

from ...base.message import Message
from ...base.severity import Severity
from ...house.equipment import Equipment
from ...house.inventory import DEVICES, INTEGRATIONS, UNREGISTERED, EntityRecord
from ...house.snapshot import Snapshot
from ..check import Check
from ..hit import Group, Hit, device_group, duration, entity_hit, integration_page
from .outages import answers, faults
from .section import MIN_SHARING_A_CAUSE, PLAYERS, UNAVAILABLE_SINCE

_LEFTOVERS: Final = Group(
    key="leftovers",
    title=Message("devices_leftovers_title"),
    detail=Message("devices_leftovers_detail"),
    link="/config/entities",
)


class _Causes:
    """Finds the widest thing that is down as a whole: an integration, a hub or a device."""

    def __init__(
        self, snapshot: Snapshot, equipment: Equipment, down: Sequence[EntityRecord]
    ) -> None:
        self._snapshot, self._equipment = snapshot, equipment
        # Only what is there for its own sake shows that a thing works.
        self._working = {
            scope
            for entity in equipment.entities
            if answers(entity) and not (entity.category or equipment.is_derived(entity))
            for scope in self._scopes(entity)
        }
        self._devices: dict[str | None, set[str | None]] = defaultdict(set)
        self._latest: dict[str | None, float] = defaultdict(float)
        for entity in down:
            since = snapshot[UNAVAILABLE_SINCE][entity.entity_id]
            source, hub, device = self._scopes(entity)
            for scope in (source, hub, device):
                self._devices[scope].add(device or (None if entity.entry_id else entity.subject))
                self._latest[scope] = max(self._latest[scope], since)

    def group_of(self, entity: EntityRecord) -> Group | None:
        source, _, _ = self._scopes(entity)
        device = self._equipment.device_of(entity)
        if not device and "restored" in entity.attributes:
            return _LEFTOVERS
        if source and (self._is_down(source) or self._is_deviceless_and_down(source)):
            domain = self._equipment.platform_of(entity) or source
            entry = self._snapshot[INTEGRATIONS].get(source)
            return Group(
                key=source,
                title=Message.of("devices_source_title", name=(entry and entry.title) or domain),
                detail=Message.of("devices_source_detail", time=self._time(source), domain=domain),
                link=integration_page(domain),
            )
        if not device:
            return None
        for hub in (self._snapshot[DEVICES].get(device.via_device_id or ""), device):
            if hub and self._is_down(f"via {hub.device_id}"):
                title = "devices_source_title"
                time = self._time(f"via {hub.device_id}")
                return device_group(hub, title, Message.of("devices_hub_detail", time=time))
        time = self._time(device.device_id)
        if device.device_id in self._working:
            title = "devices_partly_title"
            return device_group(device, title, Message.of("devices_partly_detail", time=time))
        title = "devices_unavailable_title"
        return device_group(device, title, Message.of("devices_whole_detail", time=time))

    def _scopes(self, entity: EntityRecord) -> tuple[str | None, str | None, str | None]:
        """Return the keys of the entity's integration, of all behind its hub, and of its device."""
        device = self._equipment.device_of(entity)
        return (
            entity.entry_id or self._equipment.platform_of(entity),
            f"via {device.via_device_id}" if device and device.via_device_id else None,
            device.device_id if device else None,
        )

    def _is_down(self, scope: str) -> bool:
        return scope not in self._working and len(self._devices[scope]) >= MIN_SHARING_A_CAUSE

    def _is_deviceless_and_down(self, scope: str) -> bool:
        return scope not in self._working and None in self._devices[scope]

    def _time(self, scope: str) -> Message:
        return duration(self._snapshot.age(self._latest[scope]))


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    equipment = Equipment(snapshot)
    down = faults(snapshot, equipment)
    causes = _Causes(snapshot, equipment, down)
    for entity in down:
        time = duration(snapshot.age(snapshot[UNAVAILABLE_SINCE][entity.entity_id]))
        group = causes.group_of(entity)
        key = "devices_leftover_detail" if group is _LEFTOVERS else "devices_unavailable_detail"
        yield entity_hit(
            entity,
            Message.of("devices_unavailable_title", name=entity.name),
            Message.of(key, entity_id=entity.entity_id, time=time),
            group,
            name=(equipment.device_of(entity) or entity).name,
        )


CHECK: Final = Check(
    id="devices.unavailable",
    label=Message("devices_unavailable_label"),
    summary=Message("devices_unavailable_summary"),
    run=_run,
    needs=(UNAVAILABLE_SINCE, INTEGRATIONS, UNREGISTERED),
    wants=(PLAYERS,),
    severity=Severity.SERIOUS,
    waits_for_start=True,
)
