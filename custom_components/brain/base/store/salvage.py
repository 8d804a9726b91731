"""Finds the rows of a store that can still be read, so that a bad one costs only itself."""

from collections.abc import Callable

from .migration import Data
from .unreadable import MISSHAPEN


def readable_part(data: Data, decode: Callable[[Data], object]) -> Data | None:
    """Return the fields and rows that decode, or None if that leaves nothing. Blocking."""
    bare = {name: type(item)() for name, item in data.items() if isinstance(item, dict | list)}

    def decodes(part: Data) -> bool:
        try:
            decode(bare | part)
        except MISSHAPEN:
            return False
        return True

    # A row may need the plain fields beside it, as in a migration.
    plain = {name: item for name, item in data.items() if name not in bare}
    if decodes(plain):
        bare |= plain

    readable: Data = {}
    for name, item in data.items():
        if isinstance(item, dict):
            readable[name] = {key: row for key, row in item.items() if decodes({name: {key: row}})}
        elif isinstance(item, list):
            readable[name] = [row for row in item if decodes({name: [row]})]
        elif decodes({name: item}):
            readable[name] = item
    return readable if any(readable.values()) and decodes(readable) else None
