"""Phrases that triggers, conditions and cards share."""

from collections.abc import Mapping, Sequence

from ...base.message import Message
from ...const import HOUR, MINUTE
from ...house.entity_info import EntityInfo

type Entities = Mapping[str, EntityInfo]


def name_of(entity_id: str, entities: Entities) -> str:
    """Return an entity's name, or its id once it is gone."""
    return info.name if (info := entities.get(entity_id)) else entity_id


def place_of(entity_ids: Sequence[str], entities: Entities) -> str:
    """Return the name of the area that some sensors watch, or else the first one's own."""
    info = entities.get(entity_ids[0])
    return (info and info.area_name) or name_of(entity_ids[0], entities)


def length(seconds: float) -> Message:
    """Name a length of time."""
    if seconds % MINUTE and seconds < 2 * MINUTE:
        return Message.of("card_seconds", count=round(seconds))
    if seconds % HOUR:
        return Message.of("card_minutes", count=round(seconds / MINUTE))
    return Message.of("card_hours", count=round(seconds / HOUR))


def percent(brightness: int) -> int:
    """Return a brightness as the dashboard shows it."""
    return max(1, round(brightness / 255 * 100))


def duration(seconds: int) -> str:
    """Return a length of time as a config gives it."""
    minutes, rest = divmod(abs(seconds), 60)
    return f"{'-' if seconds < 0 else ''}{minutes // 60:02}:{minutes % 60:02}:{rest:02}"
