"""Finds the rows of a store that can still be read, so that a bad one costs only itself."""

from collections.abc import Callable
from typing import Any

from .aside import MISSHAPEN

type _Data = dict[str, Any]


def sound_part(data: _Data, decode: Callable[[_Data], object]) -> _Data | None:
    """Return the fields and rows that decode, or None if that leaves nothing. Blocking."""
    empty = {name: type(item)() for name, item in data.items() if isinstance(item, dict | list)}

    def decodes(part: _Data) -> bool:
        try:
            decode(empty | part)
        except MISSHAPEN:
            return False
        return True

    sound: _Data = {}
    for name, item in data.items():
        if isinstance(item, dict):
            sound[name] = {key: row for key, row in item.items() if decodes({name: {key: row}})}
        elif isinstance(item, list):
            sound[name] = [row for row in item if decodes({name: [row]})]
        elif decodes({name: item}):
            sound[name] = item
    return sound if any(sound.values()) and decodes(sound) else None
