"""Measures CPU time, event-loop stalls and memory, in ways that other processes do not inflate."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
import os
from pathlib import Path
import signal
import socket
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
    cost = Cost()
    began = last = process_time()

    def tick() -> None:
        nonlocal last
        now = process_time()
        cost.cpu, cost.stall, last = now - began, max(cost.stall, now - last), now

    try:
        with _ticking(tick):
            yield cost
    finally:
        tick()


@contextmanager
def _ticking(tick: Callable[[], None]) -> Iterator[None]:
    """Have the loop call a function after each few milliseconds of the process's CPU time.

    The loop's own signal handling reads its socket until it is empty. Beside a busy thread each
    read waits longer for the GIL than the next signal takes, so that would itself stall the loop.
    """
    loop, (reader, writer) = asyncio.get_running_loop(), socket.socketpair()

    def read() -> None:
        others = bytes(number for number in reader.recv(4096) if number != signal.SIGPROF)
        if others and usual >= 0:
            os.write(usual, others)
        tick()

    with reader, writer:
        writer.setblocking(False)
        # It stays, as one signal may still be on its way, and unhandled it would end the process.
        signal.signal(signal.SIGPROF, lambda *_: None)
        signal.siginterrupt(signal.SIGPROF, False)
        usual = signal.set_wakeup_fd(writer.fileno(), warn_on_full_buffer=False)
        loop.add_reader(reader, read)
        signal.setitimer(signal.ITIMER_PROF, _TICK, _TICK)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
            signal.set_wakeup_fd(usual)
            loop.remove_reader(reader)


def forget_peak() -> None:
    """Measure `VmHWM` from now on, so that it does not hold the peak of Core's own start."""
    Path("/proc/self/clear_refs").write_text("5", encoding="ascii")


def megabytes(field: str) -> float:
    """Return this process's resident memory: `VmRSS` for now, `VmHWM` for its peak."""
    lines = Path("/proc/self/status").read_text(encoding="ascii").splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6
