"""Home Assistant's own health: add-ons, retries, the database, backups and the disk."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, NamedTuple

from ...house.snapshot import Section

GIGABYTE: Final = 1024**3


@dataclass(frozen=True, slots=True, kw_only=True)
class Addon:
    """An add-on, as the Supervisor last described it."""

    slug: str
    name: str
    state: str
    starts_at_boot: bool
    # It does one job and exits.
    runs_once: bool
    core_issue: tuple[str, str] | None = None


class SizeSample(NamedTuple):
    """The database's size on one day."""

    ts: float
    size: float
    # Its oldest row had reached the age at which rows are purged.
    filled: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Database:
    """The recorder's settings, and brAIn's daily samples of its size."""

    keep_days: int
    auto_purge: bool
    samples: tuple[SizeSample, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Backups:
    """The newest backup of Home Assistant in any location, and those that did not answer."""

    newest: float | None
    unreachable: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Disk:
    """The disk that holds the config folder, in bytes."""

    free: float
    total: float
    core_issue: tuple[str, str] | None = None


ADDONS: Final = Section[tuple[Addon, ...]]("addons", tuple[Addon, ...])
# Per config entry that is retrying: when brAIn first saw it so.
RETRYING_SINCE: Final = Section[Mapping[str, float]]("retrying_since", Mapping[str, float])
DATABASE: Final = Section[Database]("database", Database)
BACKUPS: Final = Section[Backups]("backups", Backups)
DISK: Final = Section[Disk]("disk", Disk)
