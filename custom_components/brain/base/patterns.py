"""Entity ids and glob patterns, as the options hold them."""

from collections.abc import Callable, Collection, Iterable
from fnmatch import fnmatchcase


def matches(entity_id: str, patterns: Iterable[str]) -> bool:
    """Tell whether any id or pattern names an entity."""
    return any(fnmatchcase(entity_id, pattern) for pattern in patterns)


def matcher(patterns: Collection[str]) -> Callable[[str], bool]:
    """Return the same test for a long list, in which plain ids are looked up and not tried."""
    globs = [pattern for pattern in patterns if any(sign in pattern for sign in "*?[")]
    plain = frozenset(patterns).difference(globs)
    return lambda entity_id: entity_id in plain or matches(entity_id, globs)
