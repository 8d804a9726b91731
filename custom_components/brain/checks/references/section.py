"""What each automation, script, scene and group names, and which helpers nothing names."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

from ...automations.named import NameKind, Naming
from ...house.snapshot import Section


@dataclass(frozen=True, slots=True, kw_only=True)
class References:
    """Each loaded thing's naming, and the names that Core answers to beside today's ids."""

    namings: Mapping[str, Naming] = field(default_factory=dict)
    aliases: Mapping[NameKind, frozenset[str]] = field(default_factory=dict)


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
