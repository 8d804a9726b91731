"""Entity ids and glob patterns, as the options hold them."""

from collections.abc import Iterable
from fnmatch import fnmatchcase


def matches(entity_id: str, patterns: Iterable[str]) -> bool:
    """Tell whether any id or pattern names an entity."""
    return any(fnmatchcase(entity_id, pattern) for pattern in patterns)
