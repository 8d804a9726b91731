"""What the house is made of: entities, devices, places and integrations."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Final

from ..base.states import domain_of
from .snapshot import Section

IGNORE_LABEL: Final = "brain_ignore"


@dataclass(frozen=True, slots=True, kw_only=True)
class EntityRecord:
    """An entity's state and its registry entry. It may lack either."""

    entity_id: str
    name: str
    # The other names that it was given for Assist.
    aliases: tuple[str, ...] = ()
    state: str | None = None
    attributes: Mapping[str, Any] = field(default_factory=dict)
    last_changed: float | None = None
    last_reported: float | None = None
    registry_id: str | None = None
    unique_id: str | None = None
    platform: str | None = None
    entry_id: str | None = None
    device_id: str | None = None
    # Its own area, else its device's.
    area_id: str | None = None
    device_class: str | None = None
    category: str | None = None
    translation_key: str | None = None
    labels: frozenset[str] = frozenset()
    created: float | None = None
    disabled: bool = False
    hidden: bool = False
    # The ignore label is on it, its device or its area.
    ignored: bool = False

    @property
    def domain(self) -> str:
        """Return the entity's domain."""
        return domain_of(self.entity_id)

    @property
    def subject(self) -> str:
        """Return an identity that survives a rename, where the entity has one."""
        return self.registry_id or self.entity_id

    @property
    def unit(self) -> str | None:
        """Return the unit of its state."""
        unit = self.attributes.get("unit_of_measurement")
        return unit if isinstance(unit, str) else None


@dataclass(frozen=True, slots=True, kw_only=True)
class DeviceRecord:
    """A device's registry entry."""

    device_id: str
    name: str
    named_by_user: bool = False
    manufacturer: str | None = None
    model: str | None = None
    area_id: str | None = None
    entry_id: str | None = None
    # The hub that it is reached through, and the device that it is a part of.
    via_device_id: str | None = None
    parent_id: str | None = None
    labels: frozenset[str] = frozenset()
    created: float | None = None
    is_service: bool = False
    disabled: bool = False
    ignored: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class IntegrationRecord:
    """A config entry, without its data."""

    entry_id: str
    domain: str
    title: str
    state: str
    source: str = "user"
    reason: str | None = None
    disabled: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Places:
    """The names of areas, floors and labels, by id."""

    areas: Mapping[str, str] = field(default_factory=dict)
    floors: Mapping[str, str] = field(default_factory=dict)
    labels: Mapping[str, str] = field(default_factory=dict)
    # The other names of the areas that have any.
    aliases: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


ENTITIES: Final = Section[Mapping[str, EntityRecord]]("entities", Mapping[str, EntityRecord])
DEVICES: Final = Section[Mapping[str, DeviceRecord]]("devices", Mapping[str, DeviceRecord])
INTEGRATIONS: Final = Section[Mapping[str, IntegrationRecord]](
    "integrations", Mapping[str, IntegrationRecord]
)
PLACES: Final = Section[Places]("places", Places)
# Each as `domain.service`.
SERVICES: Final = Section[frozenset[str]]("services", frozenset[str])

# The integration behind each entity that has no registry entry to name it.
UNREGISTERED: Final = Section[Mapping[str, str]]("unregistered", Mapping[str, str])
