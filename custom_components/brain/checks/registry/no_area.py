"""Devices that are in no area, in a house that uses areas."""

from collections.abc import Iterator, Sequence
from typing import Final

from ...base.message import Message
from ...base.severity import Severity
from ...house.equipment import Equipment
from ...house.inventory import DEVICES, PLACES, EntityRecord
from ...house.snapshot import Snapshot
from ..check import Check
from ..hit import Hit, device_hit, entity_hit

MIN_AREAS: Final = 3
# An entity of these is a thing in a room, even when it has no device.
_ROOM_DOMAINS: Final = frozenset(
    {"climate", "cover", "fan", "humidifier", "light", "lock", "media_player", "switch", "valve"}
)


def _needs_no_area(entities: Sequence[EntityRecord]) -> bool:
    """Tell whether a device moves about, or its entities have been placed one by one."""
    main = [entity for entity in entities if not entity.category] or entities
    roams = any(e.domain == "device_tracker" or e.platform == "mobile_app" for e in main)
    return roams or (bool(main) and all(entity.area_id for entity in main))


def _run(snapshot: Snapshot) -> Iterator[Hit]:
    if len(snapshot[PLACES].areas) < MIN_AREAS:
        return
    equipment, detail = Equipment(snapshot), Message("registry_no_area_detail")
    for device in snapshot[DEVICES].values():
        if device.area_id or device.is_service or device.disabled or device.parent_id:
            continue
        if not _needs_no_area(equipment.on(device)):
            yield device_hit(device, Message.of("registry_no_area_title", name=device.name), detail)
    for entity in equipment.entities:
        if (
            entity.domain in _ROOM_DOMAINS
            and entity.registry_id
            and not (entity.area_id or entity.device_id or entity.category or entity.hidden)
            and "restored" not in entity.attributes
            and not equipment.is_derived(entity)
        ):
            yield entity_hit(entity, Message.of("registry_no_area_title", name=entity.name), detail)


CHECK: Final = Check(
    id="registry.no_area",
    label=Message("registry_no_area_label"),
    summary=Message("registry_no_area_summary"),
    run=_run,
    needs=(PLACES,),
    severity=Severity.INFO,
    max_rows=1,
)
