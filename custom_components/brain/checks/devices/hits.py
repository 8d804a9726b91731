"""What the hits about entities and devices have in common."""

from typing import Final

from ...base.message import Message
from ...const import DAY, HOUR
from ...house.inventory import DeviceRecord, EntityRecord
from ..hit import Group, Hit

# Two devices may fail by chance. This many, with none left working, share a cause.
MIN_SHARING_A_CAUSE: Final = 3


def entity_hit(
    entity: EntityRecord, title: Message, detail: Message, group: Group | None = None
) -> Hit:
    """Return a hit about an entity, which links to its device, or else to its history."""
    history = f"/history?entity_id={entity.entity_id}"
    return Hit(
        subject=entity.subject,
        name=entity.name,
        title=title,
        detail=detail,
        entity_ids=(entity.entity_id,),
        device_id=entity.device_id,
        link=device_page(entity.device_id) if entity.device_id else history,
        group=group,
    )


def device_hit(device: DeviceRecord, title: Message, detail: Message) -> Hit:
    """Return a hit about a device."""
    return Hit(
        subject=device.device_id,
        name=device.name,
        title=title,
        detail=detail,
        device_id=device.device_id,
        link=device_page(device.device_id),
    )


def device_group(device: DeviceRecord | None, title: str, detail: Message) -> Group | None:
    """Return the row that a device's entities share. `title` is a key that takes its name."""
    if device is None:
        return None
    return Group(
        key=device.device_id,
        title=Message.of(title, name=device.name),
        detail=detail,
        link=device_page(device.device_id),
    )


def device_page(device_id: str) -> str:
    """Return the path of a device's page."""
    return f"/config/devices/device/{device_id}"


def integration_page(domain: str) -> str:
    """Return the path of an integration's page."""
    return f"/config/integrations/integration/{domain}"


def reading(entity: EntityRecord) -> str:
    """Return a sensor's state with its unit."""
    return f"{entity.state} {entity.unit or ''}".strip()


def duration(seconds: float) -> Message:
    """Return a day or more in whole hours, and from two days on in whole days."""
    if seconds < 2 * DAY:
        return Message.of("devices_hours", count=int(seconds // HOUR))
    return Message.of("devices_days", count=int(seconds // DAY))
