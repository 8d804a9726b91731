"""Catches Core's and Python's complaints about brAIn: deprecated usage, and blocking calls."""

import asyncio
from functools import partial
from inspect import CO_COROUTINE
import logging
import re
import sys
import threading
import warnings

from homeassistant import block_async_io
from homeassistant.util.loop import protect_loop

_COMPLAINT = re.compile(r"deprecat|Detected (blocking call|that)|will stop working", re.IGNORECASE)
_ABOUT_BRAIN = re.compile(r"custom_components[./]brain\b|(integration|from) '?brain\b")


def complaints_in(text):
    """Return the lines of a log that complain about brAIn."""
    lines = filter(_COMPLAINT.search, text.splitlines())
    return list(filter(_ABOUT_BRAIN.search, lines))


def watch_log(found):
    """Add each complaint that is logged from now on to a list, wherever the log goes."""
    make_record = logging.getLogRecordFactory()

    def make_and_read(*args, **kwargs):
        record = make_record(*args, **kwargs)
        if record.levelno >= logging.WARNING and _COMPLAINT.search(str(record.msg)):
            message = record.getMessage()
            if complaints_in(f"[{record.name}] {message}"):
                found.append(message)
        return record

    logging.setLogRecordFactory(make_and_read)


def watch_warnings(found, patch):
    """Add each of Python's deprecation warnings that points at brAIn to a list."""
    show = warnings.showwarning

    def read_and_show(message, category, filename, lineno, *rest):
        found.extend(complaints_in(f"{filename}:{lineno}: {category.__name__}: {message}"))
        show(message, category, filename, lineno, *rest)

    patch.setattr(warnings, "showwarning", read_and_show)


def detect_blocking_calls(patch):
    """Turn on Core's own detection, most of which it leaves off in tests, for brAIn's calls."""
    # Core reports each line of code once.
    patch.setattr("homeassistant.util.loop._PREVIOUSLY_REPORTED", set())
    for call in block_async_io._BLOCKING_CALLS:
        guarded = protect_loop(
            call.original_func,
            loop_thread_id=threading.get_ident(),
            strict=False,
            strict_core=False,
            check_allowed=partial(_is_allowed, call),
        )
        patch.setattr(call.object, call.function, guarded)


def _is_allowed(call, arguments):
    if asyncio._get_running_loop() is None or not _called_by_brain():
        return True
    return bool(call.check_allowed and call.check_allowed(arguments))


def _called_by_brain():
    """Tell whether it is brAIn's doing, and not that of a fake, a log handler or the test.

    A test may call one of brAIn's blocking functions itself, which says nothing about brAIn.
    """
    frame, reached, in_brain = sys._getframe(), False, False
    while frame := frame.f_back:
        module = frame.f_globals.get("__name__", "")
        if module != __name__ and module.startswith(("tests.", "pytest_", "logging")):
            return reached and not in_brain
        in_brain = module.startswith("custom_components.brain")
        if in_brain and frame.f_code.co_flags & CO_COROUTINE:
            return True
        reached |= in_brain
    return reached
