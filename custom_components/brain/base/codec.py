"""Turns frozen values into JSON and back, by their type hints.

A field that stored data lacks takes its default, so a format can grow without a migration.
"""

from collections.abc import Mapping
from dataclasses import is_dataclass
from enum import Enum
from types import NoneType
from typing import Any, Final, Union

from .hints import field_hints, field_names, parts_of
from .message import Message

_PLAIN: Final = frozenset({str, int, float, bool, NoneType})


def encode(value: Any) -> Any:
    """Return a value as plain JSON."""
    kind: type = type(value)
    if kind in _PLAIN:
        return value
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, str | int | float):
        return value
    if isinstance(value, Message):
        return value.encode()
    if is_dataclass(kind):
        return {name: encode(getattr(value, name)) for name in field_names(kind)}
    if isinstance(value, set | frozenset):
        return sorted(map(encode, value), key=str)
    if isinstance(value, list | tuple):
        return [encode(item) for item in value]
    # Last, as every kind of mapping in the process remembers each type that it was asked about.
    if isinstance(value, Mapping):
        return {str(key): encode(item) for key, item in value.items()}
    # A date or the like in a user's YAML or in an attribute.
    return str(value)


def decode(hint: Any, data: Any) -> Any:
    """Rebuild a value of a type. A union may only be of one type and None, or of plain JSON."""
    hint, origin, args = parts_of(hint)
    if data is None or hint is Any or hint in _PLAIN:
        return data
    if origin is Union:
        kinds = [arg for arg in args if arg is not NoneType]
        return decode(kinds[0], data) if len(kinds) == 1 else data
    if origin is not None:
        return _container(origin, args, data)
    return _record(hint, data)


def _container(origin: type, args: tuple[Any, ...], data: Any) -> Any:
    if issubclass(origin, Mapping):
        key = int if args[0] is int else str
        return {decode(args[0], key(name)): decode(args[1], item) for name, item in data.items()}
    if origin is tuple and args[-1] is not Ellipsis:
        return tuple(decode(arg, item) for arg, item in zip(args, data, strict=True))
    kind = origin if origin in (frozenset, list) else tuple
    return kind(decode(args[0], item) for item in data)


def _record(kind: Any, data: Any) -> Any:
    if kind is Message:
        return Message.decode(data)
    if issubclass(kind, Enum):
        return kind(data)
    if issubclass(kind, tuple):
        return kind(*map(decode, field_hints(kind).values(), data, strict=False))
    if hasattr(kind, "__dataclass_fields__"):
        hints = field_hints(kind)
        return kind(**{k: decode(hints[k], item) for k, item in data.items() if k in hints})
    return data
