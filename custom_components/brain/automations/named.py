"""The names that a config needs in order to work."""

from dataclasses import dataclass
from enum import StrEnum


class NameKind(StrEnum):
    """What a name stands for."""

    ENTITY = "entity"
    SERVICE = "service"
    DEVICE = "device"
    AREA = "area"
    FLOOR = "floor"
    LABEL = "label"


@dataclass(frozen=True, slots=True, kw_only=True)
class Reference:
    """A name that has to exist for a config to work."""

    sort: NameKind
    # An id, or for an entity its registry id.
    name: str
    # `triggers`, `conditions` or `actions`, where Core rejects the config without it.
    validated_in: str | None = None
    # A template's function looks it up, and takes a place's name or alias as well as its id.
    by_name: bool = False
    # Only its shape says that it is an entity.
    presumed: bool = False
    # The script and field that it is passed to. It counts if the script takes an entity there.
    passed_to: tuple[str, str] | None = None
    file: str | None = None
    line: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Naming:
    """All that one automation, script, scene or group names."""

    references: tuple[Reference, ...] = ()
    # The entities that running it brings into being, as shell patterns.
    creates: frozenset[str] = frozenset()
    # The variables that a caller is meant to fill with entities.
    takes: frozenset[str] = frozenset()
    link: str | None = None
