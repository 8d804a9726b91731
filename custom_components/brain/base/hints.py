"""Reads type hints once each, as taking one apart costs more than handling a value of it."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, TypeAliasType, get_args, get_origin, get_type_hints


@cache
def parts_of(hint: Any) -> tuple[Any, Any, tuple[Any, ...]]:
    """Return a hint without its aliases, then its origin, if it has one, and its arguments."""
    if isinstance(hint, TypeAliasType):
        return parts_of(hint.__value__)
    return hint, get_origin(hint), get_args(hint)


@cache
def field_names(kind: type) -> tuple[str, ...]:
    """Return the fields of a dataclass or a named tuple, in order. Other types have none."""
    if is_dataclass(kind):
        return tuple(field.name for field in fields(kind))
    return getattr(kind, "_fields", ())


@cache
def field_hints(kind: type) -> Mapping[str, Any]:
    """Return the hint of each of a type's fields."""
    hints = get_type_hints(kind) if (names := field_names(kind)) else {}
    return {name: hints[name] for name in names}
