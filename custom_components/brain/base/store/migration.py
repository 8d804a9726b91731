"""Brings what an earlier release stored up to today's format. Blocking."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any

type Data = dict[str, Any]
# By the version that each takes to the next. It may change its argument. To find a bad row it is
# also run on each row alone, with the store's other lists and mappings empty.
type Migrations = Mapping[int, Callable[[Data], Data]]


class NewerError(ValueError):
    """A later version of brAIn wrote the file."""


def require_readable(version: int, known: int) -> None:
    """Refuse a format other than the known one."""
    if version > known:
        raise NewerError(f"version {version} is newer than {known}")
    if version != known:
        raise ValueError(f"it has version {version}")


def migrated(data: Data, version: int, known: int, migrations: Migrations) -> Data:
    """Return the data in the known format, and leave what was passed as it is."""
    while version < known and version in migrations:
        try:
            data = migrations[version](deepcopy(data))
        except Exception as error:
            raise ValueError(f"version {version} could not be migrated: {error!r}") from error
        version += 1
    require_readable(version, known)
    return data
