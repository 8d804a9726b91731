"""Turns frozen values into JSON and back, by their type hints.

A field that stored data lacks takes its default, so a format can grow without a migration.
"""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType
from typing import Any, TypeAliasType, Union, get_args, get_origin, get_type_hints

from .message import Message


def encode(value: Any) -> Any:
    """Return a value as plain JSON."""
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Message):
        return value.encode()
    if isinstance(value, Mapping):
        return {str(key): encode(item) for key, item in value.items()}
    if is_dataclass(value):
        return {field.name: encode(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, set | frozenset):
        return sorted(map(encode, value), key=str)
    if isinstance(value, list | tuple):
        return [encode(item) for item in value]
    # A date or the like in a user's YAML or in an attribute.
    return str(value)


def decode(hint: Any, data: Any) -> Any:
    """Rebuild a value of a type. A union may only be of one type and None, or of plain JSON."""
    if isinstance(hint, TypeAliasType):
        return decode(hint.__value__, data)
    if data is None or hint is Any:
        return data
    origin, args = get_origin(hint), get_args(hint)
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
        return kind(*map(decode, _hints(kind).values(), data, strict=False))
    if hasattr(kind, "__dataclass_fields__"):
        hints = _hints(kind)
        return kind(**{k: decode(hints[k], item) for k, item in data.items() if k in hints})
    return data


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)
