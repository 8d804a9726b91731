"""What the rules need to know about an entity."""

from typing import NamedTuple


class EntityInfo(NamedTuple):
    """An entity's name and kind."""

    name: str
    device_class: str | None = None
    features: int | None = None
    # For a group: the domain and device class of everything in it.
    members: tuple[tuple[str, str | None], ...] = ()
    member_ids: frozenset[str] = frozenset()
    # Its own area, or else its device's.
    area_id: str | None = None
    area_name: str | None = None
    # A status LED, a camera's infrared lamp or the like.
    is_device_lamp: bool = False
