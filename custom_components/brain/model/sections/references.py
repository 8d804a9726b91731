"""What each automation, script, scene and group names, and which helpers nothing names."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

from ..snapshot import Section


class Sort(StrEnum):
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

    sort: Sort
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


@dataclass(frozen=True, slots=True, kw_only=True)
class References:
    """Each loaded thing's naming, and the names that Core answers to beside today's ids."""

    namings: Mapping[str, Naming] = field(default_factory=dict)
    aliases: Mapping[Sort, frozenset[str]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class Activity:
    """What has been seen of a helper that nothing names."""

    first_seen: float
    state: str
    # Its `last_changed` when its history was last read.
    read_at: float
    operated: float | None = None


REFERENCES: Final = Section[References]("references", References)
# The registry id that each named entity had when it was last there, by which a rename is traced.
NAMED_IDS: Final = Section[Mapping[str, str]]("named_ids", Mapping[str, str])
# The helpers that no config or dashboard names and no assistant is given.
UNNAMED_HELPERS: Final = Section[Mapping[str, Activity]]("unnamed_helpers", Mapping[str, Activity])
