"""Runs a private copy of one of Core's functions, with some of the names it uses replaced.

Core's modules are never patched, so the running house keeps its own clock and listeners.
What a copy reaches by another way is not replaced: `real_clock` and `stand_in` refuse that.
"""

from collections.abc import Callable, Coroutine, Iterator, Mapping
from functools import cache
from types import CodeType, FunctionType, ModuleType
from typing import Any

from ..base.errors import Unknowable


class Rehost:
    """Copies functions, and those that they call within some modules."""

    def __init__(self, replacements: Mapping[Any, Any], *modules: str) -> None:
        self._made = {id(old): new for old, new in replacements.items()}
        self._modules = modules

    def __call__(self, function: Any) -> Callable[..., Any]:
        """Return the copy of a function. That of a method takes `self` as an argument."""
        function = getattr(function, "__func__", function)
        names = dict(function.__globals__)
        copy = self._made[id(function)] = FunctionType(
            _own(function.__code__), names, None, function.__defaults__, function.__closure__
        )
        copy.__kwdefaults__ = function.__kwdefaults__
        for name in names.keys() & set(_names(function.__code__)):
            names[name] = self.resolve(names[name])
        return copy

    def resolve(self, value: Any) -> Any:
        """Return what a copy sees in place of a value."""
        if id(value) in self._made:
            return self._made[id(value)]
        if isinstance(value, ModuleType):
            return _Module(value, self.resolve)
        if isinstance(value, FunctionType) and value.__module__ in self._modules:
            return self(value)
        return value


class _Module:
    def __init__(self, module: ModuleType, resolve: Callable[[Any], Any]) -> None:
        self.__module, self.__resolve = module, resolve

    def __getattr__(self, name: str) -> Any:
        return self.__resolve(getattr(self.__module, name))


@cache
def _own(code: CodeType) -> CodeType:
    """Copy code, or `real_clock` would take the original's calls for as harmless as the copy's."""
    inner = (_own(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_consts=tuple(inner))


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)


def finish(coroutine: Coroutine[Any, Any, Any]) -> Any:
    """Run a coroutine that has nothing to wait for."""
    try:
        coroutine.send(None)
    except StopIteration as done:
        return done.value
    coroutine.close()
    raise Unknowable("replay_core_changed")
