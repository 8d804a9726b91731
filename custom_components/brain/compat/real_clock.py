"""Refuses a replay in which any code, at any depth, asks for the real time or the real house.

Whatever else borrowed code reads comes through the stand-in that it is given. These two are within
reach of every function, so the interpreter is asked to report calls. A place in the code that calls
anything else is reported once and then runs at full speed. No function is replaced or interrupted.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import cache, partial
import gc
from inspect import currentframe
import logging
from sys import monitoring
from threading import Lock, get_ident
import time
from traceback import walk_stack
from types import BuiltinFunctionType, CodeType, FunctionType, MethodType
from typing import Any, Final

from homeassistant import core

from ..base.errors import Unknowable
from ..const import DOMAIN

_LOGGER = logging.getLogger(__name__)

# Python keeps its other ids for debuggers, coverage, profilers and optimisers.
_TOOL_IDS: Final = (4, 3)
ROUTINES: Final = (BuiltinFunctionType, FunctionType, MethodType)
# A log line, an import and another object's finaliser happen beside a replay, and decide nothing.
_BESIDE: Final = frozenset({"logging", "importlib._bootstrap", "__del__"})

_lock = Lock()
# The functions that have asked, for each thread that is watched.
_askers: dict[int, set[str]] = {}
# Those of the threads that are collecting garbage, which runs the whole house's finalisers.
_collecting: set[int] = set()


@contextmanager
def forbidden() -> Iterator[None]:
    """Watch this thread through a block, and refuse at its end if it has asked."""
    with _lock:
        if not _askers:
            monitoring.set_events(_tool(), monitoring.events.CALL)
            gc.callbacks.append(_on_collection)
        askers = _askers[get_ident()] = set()
    try:
        yield
    finally:
        with _lock:
            del _askers[get_ident()]
            if not _askers:
                monitoring.set_events(_tool(), monitoring.events.NO_EVENTS)
                gc.callbacks.remove(_on_collection)
        if askers:
            _LOGGER.debug("A replay read the real clock or house in %s", sorted(askers))
            raise Unknowable("replay_core_changed")


def reads_the_present(function: Any, first_argument: object = None) -> bool:
    """Tell whether calling something gives the real time, or the real house."""
    while type(function) is partial:
        function = function.func
    # Anything else may answer for its attributes with code of its own.
    if type(function) not in ROUTINES:
        return False
    if getattr(function, "__name__", None) in ("now", "utcnow", "today"):
        # The interpreter reports a method that is written in Python apart from its owner.
        owner: Any = getattr(function, "__self__", first_argument)
        return issubclass(type(owner), type) and issubclass(owner, date)
    clocks = time.time, time.time_ns, time.monotonic, time.monotonic_ns, time.localtime, time.gmtime
    return function in clocks or function is core.async_get_hass_or_none


@cache
def _tool() -> int:
    for tool in _TOOL_IDS:
        # An earlier import of this module may hold one.
        if monitoring.get_tool(tool) in (None, DOMAIN):
            monitoring.free_tool_id(tool)
            monitoring.use_tool_id(tool, DOMAIN)
            monitoring.register_callback(tool, monitoring.events.CALL, _on_call)
            return tool
    raise Unknowable("replay_core_changed")


def _on_collection(phase: str, _: object) -> None:
    if phase == "start" and get_ident() in _askers:
        _collecting.add(get_ident())
    else:
        _collecting.discard(get_ident())


def _on_call(code: CodeType, _offset: int, function: object, argument: object) -> object:
    """Note a call. This runs in every thread of the process, and must never raise."""
    if not reads_the_present(function, argument):
        return monitoring.DISABLE
    thread = get_ident()
    if (
        thread in _askers
        and thread not in _collecting
        and not any(
            frame.f_globals.get("__name__") in _BESIDE or frame.f_code.co_name in _BESIDE
            for frame, _ in walk_stack(currentframe())
        )
    ):
        _askers[thread].add(code.co_qualname)
    return None
