"""Which entities the options name, and what protecting them has done to brAIn's own entries."""

from dataclasses import dataclass, field
from enum import StrEnum

from ...base.store.file import ValueStore


class Step(StrEnum):
    """What became of an entry that acted on a protected entity."""

    STOPPED = "stopped"
    NARROWED = "narrowed"
    # It could not be rewritten, and so still acts on the entity.
    STUCK = "stuck"


@dataclass(frozen=True, slots=True, kw_only=True)
class Taken:
    """A step that the owner is told of."""

    step: Step
    domain: str
    name: str
    entity_ids: tuple[str, ...]


@dataclass(slots=True, kw_only=True)
class ProtectionData:
    """What the file holds."""

    # Per option: the id that each entity in it had when last seen, by its id in the registry.
    pins: dict[str, dict[str, str]] = field(default_factory=dict)
    # The protected entities that the entries were last held against.
    reviewed: tuple[str, ...] | None = None
    # By the entry's id.
    taken: dict[str, Taken] = field(default_factory=dict)


class ProtectionStore(ValueStore[ProtectionData]):
    """Holds them through restarts, and while brAIn is disabled."""

    name = "protection"
    kind = ProtectionData
