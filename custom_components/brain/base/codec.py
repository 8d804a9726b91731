"""Turns values into JSON and back by their type hints, and refuses JSON of another type.

A dataclass is an object and a named tuple is a list. A field that stored data lacks takes its
default and an unknown one is passed over, so a format can grow without a migration.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache, partial
from operator import call
from types import NoneType
from typing import Any, Final, TypeAliasType, TypeVar, Union, get_args, get_origin, get_type_hints

from .message import Message, Param

type _Decoder = Callable[[Any], Any]

_PLAIN: Final = frozenset({str, int, float, bool, NoneType})
_LIST: Final = (list, tuple)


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
        return {"key": value.key, "params": encode(value.params)}
    if is_dataclass(kind):
        return {name: encode(getattr(value, name)) for name in _field_names(kind)}
    if isinstance(value, set | frozenset):
        return sorted(map(encode, value), key=str)
    if isinstance(value, _LIST):
        return [encode(item) for item in value]
    # Last, as every kind of mapping in the process remembers each type that it was asked about.
    if isinstance(value, Mapping):
        return {str(key): encode(item) for key, item in value.items()}
    # A date or the like in a user's YAML or in an attribute.
    return str(value)


def decode(hint: Any, data: Any) -> Any:
    """Rebuild a value, or raise `TypeError`, `ValueError` or `KeyError` if any part does not fit.

    Data for `Any` or a type variable stays as it is. A union takes its first member that fits.
    """
    return _decoder(hint)(data)


@cache
def _decoder(hint: Any) -> _Decoder:
    """Take a hint apart once, as that costs more than decoding a value of it."""
    kind, args = get_origin(hint) or hint, get_args(hint)
    if kind is Any or isinstance(kind, TypeVar):
        return lambda data: data
    if isinstance(kind, TypeAliasType):
        # Not yet taken apart, because it may name itself.
        return partial(decode, kind.__value__)
    if kind is Union:
        members = [_decoder(arg) for arg in args if arg is not NoneType]
        return partial(_union, NoneType in args, members[:-1], members[-1])
    if kind is Message:
        return _message
    if issubclass(kind, Enum):
        return partial(kind)
    if _field_names(kind):
        return partial(_record, kind)
    if args:
        return _container(kind, args)
    # JSON has one kind of number.
    return partial(_require, (int, float) if kind in (int, float) else kind)


def _container(kind: type, args: tuple[Any, ...]) -> _Decoder:
    parts = [_decoder(arg) for arg in args if arg is not Ellipsis]
    if issubclass(kind, Mapping):
        key, item = int if args[0] is int else parts[0], parts[1]
        return lambda data: {key(k): item(v) for k, v in _require(dict, data).items()}
    if kind is tuple and args[-1] is not Ellipsis:
        return lambda data: tuple(map(call, parts, _require(_LIST, data), strict=True))
    build = kind if kind in (list, set, frozenset) else tuple
    return lambda data: build(map(parts[0], _require(_LIST, data)))


def _union(optional: bool, others: list[_Decoder], last: _Decoder, data: Any) -> Any:
    if optional and data is None:
        return None
    for member in others:
        with suppress(TypeError, ValueError, KeyError):
            return member(data)
    return last(data)


def _message(data: Any) -> Message:
    key = decode(str, data["key"])
    return Message(key, decode(dict[str, Param], data["params"]), stored=True)


def _record(kind: type, data: Any) -> Any:
    parts = _field_decoders(kind)
    if issubclass(kind, tuple):
        return kind(*map(call, parts.values(), _require(_LIST, data), strict=False))
    return kind(**{k: parts[k](item) for k, item in _require(dict, data).items() if k in parts})


def _require(kind: type | tuple[type, ...], data: Any) -> Any:
    if not isinstance(data, kind):
        raise TypeError(f"it holds {type(data)} in place of {kind}")
    return data


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    if is_dataclass(kind):
        return tuple(field.name for field in fields(kind))
    return getattr(kind, "_fields", ())


@cache
def _field_decoders(kind: type) -> dict[str, _Decoder]:
    hints = get_type_hints(kind)
    return {name: _decoder(hints[name]) for name in _field_names(kind)}
