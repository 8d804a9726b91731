"""Measures CPU time, event-loop stalls and memory, in ways that other processes do not inflate."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
import signal
from time import process_time
from typing import Final

_TICK: Final = 0.005


@dataclass(slots=True)
class Cost:
    """Seconds of the process's CPU time: in all, and the most between two ticks of the loop."""

    cpu: float = 0
    stall: float = 0


@contextmanager
def metered() -> Iterator[Cost]:
    """Measure what runs inside, in every thread.

    The loop is asked to tick by CPU time. On a busy machine a timer would tick, and cost, more.
    """
    loop, cost = asyncio.get_running_loop(), Cost()
    began = last = process_time()

    def tick() -> None:
        nonlocal last
        now = process_time()
        cost.cpu, cost.stall, last = now - began, max(cost.stall, now - last), now

    loop.add_signal_handler(signal.SIGPROF, tick)
    signal.setitimer(signal.ITIMER_PROF, _TICK, _TICK)
    try:
        yield cost
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        tick()
        # One signal may still be on its way, and unhandled it would end the process.
        loop.add_signal_handler(signal.SIGPROF, lambda: None)


def forget_peak() -> None:
    """Measure `VmHWM` from now on, so that it does not hold the peak of Core's own start."""
    Path("/proc/self/clear_refs").write_text("5", encoding="ascii")


def megabytes(field: str) -> float:
    """Return this process's resident memory: `VmRSS` for now, `VmHWM` for its peak."""
    lines = Path("/proc/self/status").read_text(encoding="ascii").splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6
