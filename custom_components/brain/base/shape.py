"""Checks that a value read from a file is what its type hints say, all the way down."""

from collections.abc import Iterable, Mapping
from typing import Any, Final, Union

from .hints import field_hints, parts_of

# JSON has one kind of number.
_PLAIN: Final[dict[Any, Any]] = {int: (int, float), float: (int, float), str: str, bool: bool}


def checked[T](hint: Any, value: T) -> T:
    """Return a value, or raise `TypeError` if any part of it has another type than its hint."""
    if not _fits(hint, value):
        raise TypeError(f"it holds something other than {getattr(hint, '__name__', hint)}")
    return value


def _fits(hint: Any, value: Any) -> bool:
    hint, origin, args = parts_of(hint)
    if plain := _PLAIN.get(hint):
        return isinstance(value, plain)
    if origin is Union:
        return any(_fits(arg, value) for arg in args)
    if origin is not None:
        return _holds(origin, args, value)
    return hint is Any or (
        isinstance(value, hint)
        and all(_fits(kind, getattr(value, name)) for name, kind in field_hints(hint).items())
    )


def _holds(origin: type, args: tuple[Any, ...], value: Any) -> bool:
    if issubclass(origin, Mapping):
        return isinstance(value, Mapping) and _all(args[0], value) and _all(args[1], value.values())
    if not isinstance(value, list | tuple | frozenset):
        return False
    if origin is tuple and args[-1] is not Ellipsis:
        return len(args) == len(value) and all(map(_fits, args, value, strict=True))
    return _all(args[0], value)


def _all(hint: Any, values: Iterable[Any]) -> bool:
    return all(_fits(hint, value) for value in values)
