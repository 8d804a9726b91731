"""The benchmark's meter sees a stall, and leaves the loop its other signals."""

import asyncio
import signal
from time import process_time

from benchmarks.speed.meter import metered


async def test_work_in_the_loop_is_a_stall():
    with metered() as cost:
        end = process_time() + 0.02
        while process_time() < end:
            pass
    assert cost.cpu >= cost.stall >= 0.02


async def test_another_signal_still_reaches_the_loop():
    loop, heard = asyncio.get_running_loop(), asyncio.Event()
    loop.add_signal_handler(signal.SIGUSR1, heard.set)
    with metered():
        signal.raise_signal(signal.SIGUSR1)
        assert await asyncio.wait_for(heard.wait(), 60)
    loop.remove_signal_handler(signal.SIGUSR1)
