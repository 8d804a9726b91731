"""A Zigbee device that has not been heard from for a week."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Final

from ...base.message import Message
from ...const import DAY
from ...house.equipment import Equipment
from ...house.inventory import DEVICES, INTEGRATIONS, UNREGISTERED, DeviceRecord, EntityRecord
from ...house.snapshot import Snapshot
from ..check import Check
from ..hit import Group, Hit, device_hit, duration, entity_hit
from .outages import failed_entries, faults
from .section import MIN_SHARING_A_CAUSE, UNAVAILABLE_SINCE, ZHA_LAST_SEEN

SILENT_SECONDS: Final = 7 * DAY
# Routers, trackers and Z-Wave have last-seen sensors too, for things that may well be away.
_PLATFORMS: Final = frozenset({"deconz", "mqtt", "zha", "zigbee2mqtt", None})


@dataclass(frozen=True, slots=True)
class LastSeen:
    """When a device was last heard from, and the sensor that says so if there is one."""

    at: float
    source: DeviceRecord | EntityRecord
    device: DeviceRecord | None


def silent_devices(snapshot: Snapshot, equipment: Equipment) -> set[str]:
    """Return the ids of the devices that have been silent too long."""
    return {
        seen.device.device_id
        for seen in _last_seen(snapshot, equipment)
        if seen.device and snapshot.age(seen.at) >= SILENT_SECONDS
    }


def _last_seen(snapshot: Snapshot, equipment: Equipment) -> list[LastSeen]:
    found = [
        LastSeen(at, device, device)
        for device_id, at in (snapshot.get(ZHA_LAST_SEEN) or {}).items()
        if (device := snapshot[DEVICES].get(device_id)) and not device.disabled
    ]
    found += [
        LastSeen(at, entity, equipment.device_of(entity))
        for entity in equipment.entities
        if _is_last_seen(entity, equipment) and (at := _moment(entity.state, snapshot))
    ]
    # In order of time, so that a device keeps its latest.
    ordered = sorted(found, key=lambda seen: seen.at)
    return list({s.device.device_id if s.device else id(s): s for s in ordered}.values())


def _is_last_seen(entity: EntityRecord, equipment: Equipment) -> bool:
    names = f"{entity.unique_id} {entity.translation_key} {entity.entity_id}"
    return (
        entity.domain == "sensor"
        and "last_seen" in names
        and (equipment.platform_of(entity) in _PLATFORMS or "zigbee" in (entity.unique_id or ""))
    )


def _moment(state: str | None, snapshot: Snapshot) -> float | None:
    try:
        moment = datetime.fromisoformat(state or "")
        return moment.replace(tzinfo=moment.tzinfo or snapshot.zone).timestamp()
    except ValueError:
        return None


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    equipment, failed = Equipment(snapshot), failed_entries(snapshot)
    last_seen = _last_seen(snapshot, equipment)
    working = {s.source.entry_id for s in last_seen if snapshot.age(s.at) < SILENT_SECONDS}
    # A device that `unavailable` has reported since its first day is not news on its seventh.
    reported = {d.device_id for e in faults(snapshot, equipment) if (d := equipment.device_of(e))}
    silent = [
        seen
        for seen in last_seen
        if snapshot.age(seen.at) >= SILENT_SECONDS
        and seen.source.entry_id not in failed
        and not (seen.device and seen.device.device_id in reported)
    ]
    for seen in silent:
        entry_id = seen.source.entry_id
        fellows = sum(other.source.entry_id == entry_id for other in silent)
        hit = _hit(seen, snapshot.age(seen.at))
        if entry_id and fellows >= MIN_SHARING_A_CAUSE and entry_id not in working:
            title = Message("devices_zigbee_network_title")
            detail = Message("devices_zigbee_network_detail")
            hit = replace(hit, group=Group(key=entry_id, title=title, detail=detail))
        yield hit


def _hit(seen: LastSeen, silent: float) -> Hit:
    source, name = seen.source, (seen.device or seen.source).name
    title = Message.of("devices_zigbee_title", name=name)
    detail = Message.of("devices_zigbee_detail", time=duration(silent))
    if isinstance(source, DeviceRecord):
        return device_hit(source, title, detail)
    hit = entity_hit(source, title, detail)
    return replace(hit, name=name, subject=source.device_id or source.subject)


CHECK: Final = Check(
    id="devices.zigbee_silent",
    label=Message("devices_zigbee_label"),
    summary=Message("devices_zigbee_summary"),
    run=_run,
    needs=(ZHA_LAST_SEEN, UNAVAILABLE_SINCE, INTEGRATIONS, UNREGISTERED),
    waits_for_start=True,
)
