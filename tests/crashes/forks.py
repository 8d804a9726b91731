"""Runs each Core in a process of its own, forked from one that has imported everything.

Each line of input is an order, and each line of output says how that Core ended.
"""

import asyncio
import gc
import importlib
import json
import os
from pathlib import Path
import signal
import socket
import sys
import traceback

from tests.crashes.core import Core, unplugged
from tests.crashes.steps import END, Steps

_SECONDS = 300


async def live(folder, presses, report, *, fatal=None, early=False):
    """Start, look, press, and then either stop cleanly or be killed at a step."""
    core, loop = Core(Path(folder)), asyncio.get_running_loop()
    await core.start()
    found = {"look": await core.look()} if core.hass.config_entries.async_entries("brain") else {}

    def last_words(name):
        if early and name != END:
            asyncio.run_coroutine_threadsafe(core.save_early(), loop).result()
        report({"steps": steps.taken})

    steps = Steps(core.folder, fatal, last_words)
    if fatal:
        steps.watch()
    results = []
    for press in presses:
        results.append(await getattr(core, press)())
        await core.settle()
    if fatal:
        steps.step(END)
    await core.hass.async_stop()
    report({**found, "results": results, "modules": list(sys.modules)})


def _refuse_the_network(event, args):
    if event in ("socket.bind", "socket.connect", "socket.sendto"):
        assert args[0].family == socket.AF_UNIX, (event, args)
    assert event != "socket.getaddrinfo", args


def _child(order, pipe):
    def report(value):
        print(json.dumps(value), file=pipe, flush=True)

    signal.alarm(_SECONDS)
    try:
        asyncio.run(live(report=report, **order))
    except BaseException:  # noqa: BLE001
        report({"error": traceback.format_exc()})
    finally:
        os._exit(0)


def _fork(order):
    reading, writing = os.pipe()
    if (pid := os.fork()) == 0:
        _child(order, os.fdopen(writing, "w"))
    os.close(writing)
    with os.fdopen(reading) as pipe:
        said = json.loads(pipe.readline() or "{}")
    return {**said, "exit": os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])}


def main():
    sys.addaudithook(_refuse_the_network)
    with unplugged():
        for line in sys.stdin:
            ending = _fork(json.loads(line))
            # What one Core had to import, the next is born with.
            for name in ending.pop("modules", ()):
                if name.startswith(("homeassistant.", "custom_components.")):
                    importlib.import_module(name)
            gc.freeze()
            print(json.dumps(ending), flush=True)


if __name__ == "__main__":
    main()
