"""One thing that a check saw, and what the hits about entities and devices have in common."""

from dataclasses import dataclass

from ..base.message import Message
from ..const import DAY, HOUR
from ..house.inventory import DeviceRecord, EntityRecord
from .chart import Chart


@dataclass(frozen=True, slots=True, kw_only=True)
class Group:
    """What several hits have in common, such as a dead device. They share one row."""

    key: str
    title: Message
    detail: Message
    link: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Hit:
    """One thing that a check saw. A number that changes belongs in the detail, not the title."""

    # Its identity within the check: a registry id where there is one, and never wording.
    subject: str
    # What it is called in a list of several.
    name: str
    title: Message
    detail: Message
    entity_ids: tuple[str, ...] = ()
    device_id: str | None = None
    # The page of Home Assistant on which to fix it.
    link: str | None = None
    group: Group | None = None
    # The domain and id of a repair in which Core would report the same thing.
    core_issue: tuple[str, str] | None = None
    chart: Chart | None = None
    # For a hit that rests on past events and not on the present state: when the latest was.
    happened: float | None = None
    # Grows as the fault gets worse. A rise of one is more than noise.
    depth: float | None = None


def entity_hit(
    entity: EntityRecord,
    title: Message,
    detail: Message,
    group: Group | None = None,
    *,
    name: str | None = None,
    chart: Chart | None = None,
) -> Hit:
    """Return a hit about an entity, which links to its device, or else to its history."""
    history = f"/history?entity_id={entity.entity_id}"
    return Hit(
        subject=entity.subject,
        name=entity.name if name is None else name,
        title=title,
        detail=detail,
        entity_ids=(entity.entity_id,),
        device_id=entity.device_id,
        link=device_page(entity.device_id) if entity.device_id else history,
        group=group,
        chart=chart,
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
