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
    # It is on a vehicle or a detector, or is a device's own lamp, and so is not switched by habit.
    is_apart: bool = False
