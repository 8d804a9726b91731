"""What the rules need to know about an entity."""

from typing import NamedTuple


class EntityInfo(NamedTuple):
    """An entity's name and kind."""

    name: str
    device_class: str | None = None
    features: int | None = None
